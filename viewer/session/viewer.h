/* All that a viewer holds. */
#ifndef VIEWER_SESSION_VIEWER_H
#define VIEWER_SESSION_VIEWER_H

#include "urto/viewer.h"
#include "viewer/layout/layout.h"
#include "viewer/panels/log.h"
#include "viewer/panels/profile.h"
#include "viewer/session/playback.h"
#include "viewer/session/timeline.h"
#include "viewer/tools/camera.h"
#include "viewer/tools/drag.h"
#include "viewer/tools/editor.h"
#include "viewer/tools/pointer.h"
#include "viewer/window/window.h"

struct urto_viewer {
    urto_viewer_def def; /* the user may change its `show`, `y_down` and `ui_scale` */
    viewer_host host;
    urto_world *world; /* NULL when there is none to watch */

    viewer_window *window; /* NULL when embedded */
    SDL_Renderer *renderer;
    viewer_canvas *canvas;
    viewer_ui *ui;
    uint64_t last_frame; /* by SDL's performance counter; 0 before the first */
    bool closed;
    bool bare; /* the game has hidden the interface */
    bool wants_screenshot;

    viewer_playback playback;
    viewer_timeline timeline;
    viewer_log *log;
    viewer_profile profile;

    viewer_layout layout;
    viewer_camera camera;
    viewer_pointer pointer;
    viewer_picks picks;
    viewer_drag drag;
    viewer_editor editor;
};

#endif

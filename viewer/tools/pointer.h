/* What the mouse does over the world: which tool a press goes to, and what follows from it. */
#ifndef VIEWER_TOOLS_POINTER_H
#define VIEWER_TOOLS_POINTER_H

#include "urto/viewer.h"
#include "viewer/tools/pick.h"

#include <SDL.h>

typedef enum viewer_gesture_kind {
    VIEWER_NO_GESTURE,
    VIEWER_CLICKING, /* until the pointer moves */
    VIEWER_PANNING,
    VIEWER_DRAGGING,
    VIEWER_EDITING,
    VIEWER_HOSTS_GESTURE,
} viewer_gesture_kind;

/* Places are on the screen, in points. */
typedef struct viewer_pointer {
    urto_vec2 at, pressed_at, clicked_at;
    urto_vec2 last_in_world; /* while it was over the world */
    bool over_world;
    viewer_gesture_kind gesture;
    bool has_moved;
    viewer_candidates under; /* the press */
    int button;              /* that the gesture began with */
    unsigned modifiers;      /* KMOD_ bits, as of the latest key */
} viewer_pointer;

/* For a mouse event. `for_panels` is true if the interface has taken it. True if it was used. */
bool urto_viewer_pointer_handle(urto_viewer *viewer, const SDL_Event *event, float to_points,
                                bool for_panels);
/* Lets go of whatever is held. */
void urto_viewer_pointer_cancel(urto_viewer *viewer);
urto_vec2 urto_viewer_pointer_in_world(const urto_viewer *viewer);

#endif

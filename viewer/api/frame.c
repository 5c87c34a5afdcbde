/* The calls of every frame, and the loop that is made of them. */
#include "viewer/api/life.h"
#include "viewer/session/export.h"
#include "viewer/session/viewer.h"
#include "viewer/session/watch.h"
#include "viewer/tools/input.h"
#include "viewer/window/gl.h"

#include <math.h>

/* A longer wait between frames is a breakpoint or a hitch, and not time that the user saw pass. */
#define LONGEST_FRAME 0.1

static bool draw(viewer_call *call, urto_viewer *viewer) {
    double elapsed = fmin(urto_viewer_seconds_since(&viewer->last_frame), LONGEST_FRAME);
    urto_viewer_playback_wait(viewer, elapsed);
    bool drawn = urto_viewer_layout_draw(viewer, elapsed) ||
                 urto_viewer_refuse(call, URTO_ERROR_STATE, "drawing failed", SDL_GetError());
    urto_viewer_watch_tune(viewer);
    if (viewer->wants_screenshot)
        urto_viewer_export_screenshot(viewer);
    viewer->wants_screenshot = false;
    return drawn;
}

static bool frame_in_window(viewer_call *call, urto_viewer *viewer) {
    viewer_gl gl = urto_viewer_gl_save();
    viewer_inbox *inbox = &viewer->window->inbox;
    urto_viewer_inbox_collect(inbox);
    for (SDL_Event event; urto_viewer_inbox_next(inbox, &event);)
        urto_viewer_input_handle(viewer, &event);
    bool drawn = false;
    if (!inbox->close_asked) {
        drawn = draw(call, viewer);
        SDL_RenderPresent(viewer->renderer);
    }
    urto_viewer_gl_restore(gl);
    if (inbox->close_asked)
        urto_viewer_shut(viewer);
    return drawn;
}

static bool frame(viewer_call *call, urto_viewer *viewer) {
    if (!urto_viewer_check(call, viewer) || viewer->closed)
        return false;
    return viewer->window ? frame_in_window(call, viewer) : draw(call, viewer);
}

bool urto_viewer_frame(urto_viewer *viewer) { return frame(&VIEWER_CALL(NULL), viewer); }

bool urto_viewer_event(urto_viewer *viewer, const SDL_Event *event) {
    viewer_call call = VIEWER_CALL(NULL);
    if (!urto_viewer_check(&call, viewer))
        return false;
    if (!event)
        return urto_viewer_refuse(&call, URTO_ERROR_ARGUMENT, "event is NULL", NULL);
    return !viewer->closed && !viewer->window && urto_viewer_input_handle(viewer, event);
}

double urto_viewer_time(urto_viewer *viewer, double elapsed) {
    viewer_call call = VIEWER_CALL(NULL);
    if (!urto_viewer_check(&call, viewer) || !urto_viewer_check_elapsed(&call, elapsed))
        return 0;
    return urto_viewer_playback_time(viewer, elapsed);
}

int urto_viewer_steps(urto_viewer *viewer, double elapsed) {
    viewer_call call = VIEWER_CALL(NULL);
    if (!urto_viewer_check(&call, viewer) || !urto_viewer_check_elapsed(&call, elapsed))
        return 0;
    return urto_viewer_playback_steps(viewer, elapsed);
}

/* False when the run is over. */
static bool advance(viewer_call *call, urto_viewer *viewer, double elapsed) {
    const urto_viewer_def *def = &viewer->def;
    double seconds =
        urto_viewer_playback_time(viewer, urto_viewer_playback_affordable(viewer, elapsed));
    if ((def->update && !def->update(viewer, seconds, def->context)) || !viewer->world)
        return false;
    /* The world has reported it. */
    if (urto_world_advance(viewer->world, seconds) < 0)
        call->status = URTO_ERROR_MEMORY;
    return call->status == URTO_OK;
}

urto_status urto_viewer_run(urto_world *world, const urto_viewer_def *def) {
    viewer_call call = VIEWER_CALL(world);
    urto_viewer *viewer = urto_viewer_create(&call, world, def, VIEWER_RUNS_LOOP, NULL);
    uint64_t start = 0;
    while (viewer && frame(&call, viewer) &&
           advance(&call, viewer, urto_viewer_window_pace(viewer->window, &start))) {
    }
    urto_viewer_destroy(viewer);
    return call.status;
}

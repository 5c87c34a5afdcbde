#include "viewer/api/checks.h"

#include "urto/debug.h"
#include "viewer/session/viewer.h"

#include <math.h>
#include <stdio.h>

#define MOST_POINTS 16384

bool urto_viewer_refuse(viewer_call *call, urto_status status, const char *cause,
                        const char *detail) {
    char line[320];
    snprintf(line, sizeof line, "%s: %s%s%s", call->name, cause, detail ? ": " : "",
             detail ? detail : "");
    urto_error_fn *on_error = call->world ? urto_world_on_error(call->world) : NULL;
    if (on_error)
        on_error(status, line, urto_world_error_context(call->world));
    else
        fprintf(stderr, "%s\n", line);
    call->status = status;
    return false;
}

static bool require(viewer_call *call, bool holds, const char *cause) {
    return holds || urto_viewer_refuse(call, URTO_ERROR_ARGUMENT, cause, NULL);
}

bool urto_viewer_check(viewer_call *call, const urto_viewer *viewer) {
    call->world = viewer ? viewer->world : NULL;
    return require(call, viewer != NULL, "viewer is NULL");
}

static bool is_place(urto_vec2 point) {
    return fabsf(point.x) <= URTO_MAX_LENGTH && fabsf(point.y) <= URTO_MAX_LENGTH;
}

bool urto_viewer_check_view(viewer_call *call, urto_vec2 min, urto_vec2 max) {
    return require(call, is_place(min), "view_min is not finite, or is beyond URTO_MAX_LENGTH") &&
           require(call, is_place(max), "view_max is not finite, or is beyond URTO_MAX_LENGTH") &&
           require(call, (min.x < max.x && min.y < max.y) || (min.x == max.x && min.y == max.y),
                   "view_max is neither beyond view_min on both axes nor equal to it");
}

bool urto_viewer_check_def(viewer_call *call, const urto_viewer_def *def) {
    return require(call, def->title != NULL, "title is NULL") &&
           require(call, def->width >= 1 && def->width <= MOST_POINTS, "width is not 1 to 16384") &&
           require(call, def->height >= 1 && def->height <= MOST_POINTS,
                   "height is not 1 to 16384") &&
           require(call, def->ui_scale >= VIEWER_LEAST_SCALE && def->ui_scale <= VIEWER_MOST_SCALE,
                   "ui_scale is not 0.5 to 4") &&
           require(call, !(def->show & ~URTO_DRAW_ALL),
                   "show has a bit that is no URTO_DRAW_ bit") &&
           urto_viewer_check_view(call, def->view_min, def->view_max);
}

bool urto_viewer_check_elapsed(viewer_call *call, double elapsed) {
    return require(call, isfinite(elapsed) && elapsed >= 0, "elapsed is negative or not finite");
}

bool urto_viewer_check_world(viewer_call *call, const urto_world *world,
                             const urto_viewer *viewer) {
    if (!require(call, world != NULL, "world is NULL"))
        return false;
    urto_observer other = urto_world_observer(world);
    bool observed = other.before_step || other.after_step || other.on_event || other.on_restore ||
                    other.on_destroy;
    return !observed || (viewer && other.context == viewer) ||
           urto_viewer_refuse(call, URTO_ERROR_STATE, "world has an observer or a viewer already",
                              NULL);
}

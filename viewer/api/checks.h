/* The checks of the public calls. Each that fails reports one line, "call: cause". */
#ifndef VIEWER_API_CHECKS_H
#define VIEWER_API_CHECKS_H

#include "urto/viewer.h"

typedef struct viewer_call {
    const char *name;
    const urto_world *world; /* whose on_error is told; NULL for standard error */
    urto_status status;
} viewer_call;

#define VIEWER_CALL(world) ((viewer_call){__func__, world, URTO_OK})

/* Returns false. `detail` follows the cause, unless it is NULL. */
bool urto_viewer_refuse(viewer_call *call, urto_status status, const char *cause,
                        const char *detail);
/* It also makes the viewer's world the one that is told. */
bool urto_viewer_check(viewer_call *call, const urto_viewer *viewer);
bool urto_viewer_check_def(viewer_call *call, const urto_viewer_def *def);
bool urto_viewer_check_view(viewer_call *call, urto_vec2 min, urto_vec2 max);
bool urto_viewer_check_elapsed(viewer_call *call, double elapsed);
/* That it is there, and that nobody observes it but perhaps `viewer`. */
bool urto_viewer_check_world(viewer_call *call, const urto_world *world, const urto_viewer *viewer);

#endif

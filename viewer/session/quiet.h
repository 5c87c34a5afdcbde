/* The viewer's own calls may be refused, which is the user's business and not the game's. */
#ifndef VIEWER_SESSION_QUIET_H
#define VIEWER_SESSION_QUIET_H

#include "urto/world.h"
#include "viewer/widgets/ui.h"

typedef struct viewer_quiet {
    urto_world *world;
    urto_error_fn *on_error;
    void *error_context;
    char cause[320]; /* of the latest failure, or empty */
} viewer_quiet;

/* Until the end, the world's errors go to `quiet`, which must not move. */
void urto_viewer_quiet_begin(viewer_quiet *quiet, urto_world *world);
void urto_viewer_quiet_end(const viewer_quiet *quiet);
/* The end, with a toast of `what` and the cause if anything failed. True if nothing did. */
bool urto_viewer_quiet_tell(const viewer_quiet *quiet, viewer_ui *ui, const char *what);

#endif

/* Following a world through its observer. */
#ifndef VIEWER_SESSION_WATCH_H
#define VIEWER_SESSION_WATCH_H

#include "urto/viewer.h"

/* Lets go of the world that it had and forgets it, then follows `world` unless that is NULL. */
void urto_viewer_watch(urto_viewer *viewer, urto_world *world);
/* Brings the observer into line with what the log wants. In a crowded world that is nothing,
 * unless the log is on show. */
void urto_viewer_watch_tune(urto_viewer *viewer);
/* Gives an empty timeline its first moment. It is left until the world is about to step, since a
 * game may build its level after it opens the viewer. */
void urto_viewer_watch_begin(urto_viewer *viewer);

#endif

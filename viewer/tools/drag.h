/* Holding a body with the pointer. It is pulled by impulses and not by a joint, so that the world
 * and its snapshots hold nothing of the viewer's. */
#ifndef VIEWER_TOOLS_DRAG_H
#define VIEWER_TOOLS_DRAG_H

#include "urto/viewer.h"

typedef struct viewer_drag {
    urto_collider collider;
    urto_vec2 grip; /* in the collider's frame */
} viewer_drag;

/* Notes the place that is held, and changes nothing. */
void urto_viewer_drag_grip(urto_viewer *viewer, urto_collider collider, urto_vec2 at);
/* These do nothing unless the pointer's gesture is a drag. Before each step: */
void urto_viewer_drag_pull(urto_viewer *viewer);
/* When the pointer moves, for what no step will pull: */
void urto_viewer_drag_carry(urto_viewer *viewer);
void urto_viewer_drag_draw(urto_viewer *viewer);

#endif

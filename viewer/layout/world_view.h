/* The middle of the screen. */
#ifndef VIEWER_LAYOUT_WORLD_VIEW_H
#define VIEWER_LAYOUT_WORLD_VIEW_H

#include "urto/viewer.h"
#include "viewer/paint/sketch_canvas.h"

/* The world on show, through the camera, with the tools' marks. */
void urto_viewer_world_view(urto_viewer *viewer);
/* What lies along the edges of `area`: the legend, the scale and a word on the state of things. */
void urto_viewer_world_captions(urto_viewer *viewer, viewer_rect area);
/* The view, overlays and colours with which it is drawn. */
urto_draw_def urto_viewer_world_draw_def(urto_viewer *viewer);

/* Lines at round numbers of world units. */
void urto_viewer_grid(const viewer_sketch *sketch);
/* At the right of `room`, which it cuts. */
void urto_viewer_scale_bar(const viewer_sketch *sketch, viewer_rect *room, float units_per_meter);

#endif

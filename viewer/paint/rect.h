/* Rectangles of the screen, in points with y down, and layout by cutting them up. */
#ifndef VIEWER_PAINT_RECT_H
#define VIEWER_PAINT_RECT_H

#include "urto/math.h"

typedef struct viewer_rect {
    float x, y, width, height;
} viewer_rect;

bool urto_viewer_rect_contains(viewer_rect rect, urto_vec2 point);
urto_vec2 urto_viewer_rect_center(viewer_rect rect);
/* These never give a negative size. */
viewer_rect urto_viewer_rect_inset(viewer_rect rect, float x, float y);
viewer_rect urto_viewer_rect_overlap(viewer_rect a, viewer_rect b);
viewer_rect urto_viewer_rect_around(urto_vec2 center, float width, float height);

/* Each takes a strip off `rect`, or all that is left of it, and returns the strip. */
viewer_rect urto_viewer_cut_left(viewer_rect *rect, float width);
viewer_rect urto_viewer_cut_right(viewer_rect *rect, float width);
viewer_rect urto_viewer_cut_top(viewer_rect *rect, float height);
viewer_rect urto_viewer_cut_bottom(viewer_rect *rect, float height);

#endif

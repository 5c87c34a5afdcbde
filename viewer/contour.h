/* The boundary of a rounded convex shape, flattened to corners that can be moved in and out. */
#ifndef VIEWER_CONTOUR_H
#define VIEWER_CONTOUR_H

#include "urto/math.h"

typedef struct viewer_corner {
    urto_vec2 point;
    urto_vec2 outward; /* moves both of the corner's sides out by one pixel */
} viewer_corner;

typedef struct viewer_contour {
    viewer_corner *corners; /* the caller's, with room for viewer_contour_capacity */
    int count;              /* 0 for a shape too small to have an inside */
    float depth;            /* how far the corners can move in before the contour folds over */
} viewer_contour;

size_t viewer_contour_capacity(int point_count);
/* Lengths are in pixels. */
viewer_contour viewer_contour_trace(const urto_vec2 *points, int count, float radius,
                                    viewer_corner *corners);

#endif

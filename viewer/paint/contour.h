/* The boundary of a rounded convex shape, flattened to corners that can be moved in and out.
 * Lengths are in pixels, and in doubles because a shape may be far larger than the screen. */
#ifndef VIEWER_PAINT_CONTOUR_H
#define VIEWER_PAINT_CONTOUR_H

#include "urto/math.h"

typedef struct viewer_point {
    double x, y;
} viewer_point;

typedef struct viewer_box {
    viewer_point min, max;
} viewer_box;

typedef struct viewer_corner {
    viewer_point point;
    urto_vec2 outward; /* moves both of the corner's sides out by one pixel */
} viewer_corner;

/* All zeros is empty. Its memory is kept from one shape to the next. */
typedef struct viewer_contour {
    viewer_corner *corners, *spare;
    int count, capacity;
    float depth; /* how far the corners can move in before the contour folds over */
    bool out_of_memory;
} viewer_contour;

void urto_viewer_contour_release(viewer_contour *contour);

/* Starts it as `points` times `scale`, and gives the box round them. False if any is not finite. */
bool urto_viewer_contour_load(viewer_contour *contour, const urto_vec2 *points, int count,
                              float scale, viewer_box *box);
/* Drops repeated corners, and makes the rest turn from +x towards +y. */
void urto_viewer_contour_tidy(viewer_contour *contour);
/* Of a tidy contour. Arcs are followed closely only within `view`. */
void urto_viewer_contour_thicken(viewer_contour *contour, double radius, viewer_box view);
/* Keeps what is in `view`. Two contours that share a side still do. */
void urto_viewer_contour_cut(viewer_contour *contour, viewer_box view);
/* Of a tidy contour with 3 or more corners: finds `outward` and `depth`. */
void urto_viewer_contour_measure(viewer_contour *contour);
/* The quick way to a measured contour, for a circle whose radius is less than this. */
#define VIEWER_SMALL_CIRCLE 48.0
void urto_viewer_contour_circle(viewer_contour *contour, viewer_point center, double radius);

static inline bool viewer_boxes_meet(viewer_box a, viewer_box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool viewer_box_holds(viewer_box outer, viewer_box inner) {
    return outer.min.x <= inner.min.x && inner.max.x <= outer.max.x && outer.min.y <= inner.min.y &&
           inner.max.y <= outer.max.y;
}

static inline viewer_box viewer_box_grown(viewer_box box, double margin) {
    return (viewer_box){{box.min.x - margin, box.min.y - margin},
                        {box.max.x + margin, box.max.y + margin}};
}

#endif

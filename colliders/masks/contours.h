/* The exact outlines of a mask, along the sides of its pixels, and which of their corners to keep.
 *
 * Rings have the solid on their left, with y up: islands go anticlockwise and holes clockwise.
 * Where solid pixels meet only diagonally is a *saddle*. It has two corners, and each turns around
 * one of the two empty pixels, which keeps the solid ones joined and the empty ones apart. */
#ifndef URTO_COLLIDERS_MASKS_CONTOURS_H
#define URTO_COLLIDERS_MASKS_CONTOURS_H

#include "colliders/masks/mask.h"
#include "engine/base/array.h"

typedef struct pixel_corner {
    uint16_t x, y;
    int8_t nudge_x, nudge_y; /* at a saddle, 1 or -1 towards its empty pixel; otherwise 0 */
    bool is_kept;
} pixel_corner;

/* A corner as the scan met it. */
typedef struct scanned_corner {
    pixel_corner at;
    int next;  /* around its ring */
    int wall;  /* a corner of the nearest ring to the left, in the row of pixels below; or NONE */
    int ring;  /* NONE until the rings are followed */
    int place; /* in `path`; NONE if its ring is left out */
} scanned_corner;

typedef struct contour {
    int first, count; /* in `path`. A ring that is left out has no corners */
    int parent;       /* the ring around it, or NONE */
    int next_hole;    /* of the same island; an island's is its first hole */
    bool is_hole;
} contour;

typedef struct contours {
    ARRAY_OF(scanned_corner) scanned; /* by y, then x */
    int_array line_starts;            /* by y, and one more: the first of `scanned` */
    ARRAY_OF(pixel_corner) path;      /* ring after ring */
    ARRAY_OF(uint32_t) ranks;         /* beside `path`, as room for choosing anchors */
    ARRAY_OF(contour) rings;
} contours;

/* `found` starts as zeros, and must be released even after a failure, which is reported. */
bool urto_contours_find(call *c, const urto_mask *mask, const urto_trace_def *def, contours *found);
void urto_contours_release(const urto_allocator *allocator, contours *found);

/* The corner `index` places on from a ring's first, for up to two laps. */
static inline pixel_corner *corner_of(const contours *all, const contour *ring, int index) {
    return &all->path.items[ring->first + (index < ring->count ? index : index - ring->count)];
}

/* Marks as kept the corners that cut a ring into stretches to simplify, and returns how many. */
int urto_contour_anchor(const contours *all, const contour *ring, double tolerance);
/* Sets `is_kept` along the path. */
void urto_contours_simplify(const contours *all, double tolerance);

#endif

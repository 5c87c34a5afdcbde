/* Polygons with dents and holes: checking, splitting, repairing and combining them. */
#ifndef URTO_OUTLINE_H
#define URTO_OUTLINE_H

#include "urto/math.h"

/* The rings' points end to end: the outer ring, then its holes. A ring has either winding, and
 * closes by itself. Edge i goes from point i to the next point of its ring. */
typedef struct urto_outline {
    const urto_vec2 *points;
    const int *ring_sizes;
    int ring_count;
} urto_outline;

/* Any number of outlines. For input you may fill one in yourself. */
typedef struct urto_region {
    const urto_outline *outlines;
    int count;
} urto_region;

/* For a region that a call returned. NULL is ignored. */
URTO_API void urto_region_destroy(urto_region *region);

typedef enum urto_fault_kind {
    URTO_FAULT_NONE,
    URTO_FAULT_FEW_POINTS,   /* a ring has fewer than 3 */
    URTO_FAULT_NO_AREA,      /* a ring's points are all on one line */
    URTO_FAULT_CROSSING,     /* two edges cross, or their rings do where those edges meet */
    URTO_FAULT_OVERLAP,      /* two edges share a stretch */
    URTO_FAULT_HOLE_OUTSIDE, /* rings[0] is not inside the outer ring */
    URTO_FAULT_HOLE_IN_HOLE, /* rings[0] is inside rings[1] */
} urto_fault_kind;

/* What is wrong with an outline's shape, for an editor to show. What does not apply is -1. */
typedef struct urto_outline_fault {
    urto_fault_kind kind;
    int rings[2];
    int edges[2]; /* the lower number first */
    urto_vec2 point;
} urto_outline_fault;

/* URTO_OK if the outline is valid; the test is exact. Repeated points, collinear points and rings
 * that touch at a point are valid. Otherwise one fault is reported, and stored in `fault`, which
 * may be NULL. Its kind is none unless the fault is in the shape. */
URTO_API urto_status urto_outline_check(const urto_context *context, const urto_outline *outline,
                                        urto_outline_fault *fault);

#endif

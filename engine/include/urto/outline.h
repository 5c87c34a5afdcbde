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

#endif

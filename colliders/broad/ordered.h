/* Walks of a tree that take the nearest boxes first, and leave out those past a limit. */
#ifndef URTO_COLLIDERS_BROAD_ORDERED_H
#define URTO_COLLIDERS_BROAD_ORDERED_H

#include "colliders/broad/tree.h"

/* May lower the limit. A negative one ends the walk. */
typedef void ordered_fn(void *context, int item, float *limit);

typedef struct ordered_search {
    bounds box;
    vec2 direction; /* a unit vector; only for `along` */
    float limit;
    ordered_fn *visit;
    void *context;
    /* Two arrays, by item, of cache lines that a visit will read. */
    const char *records[2];
} ordered_search;

typedef struct ordered_kernels {
    /* By how far the box must travel to meet an item's. */
    void (*along)(const tree *boxes, ordered_search *search);
    /* By the gap between the box and an item's. */
    void (*around)(const tree *boxes, ordered_search *search);
} ordered_kernels;

DECLARE_KERNELS(ordered_kernels, urto_ordered_kernels)

#endif

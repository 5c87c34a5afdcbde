/* The convex hull of points, and the smallest rectangle round it. */
#ifndef URTO_COLLIDERS_FIGURES_HULL_H
#define URTO_COLLIDERS_FIGURES_HULL_H

#include "colliders/figures/dvec2.h"
#include "engine/base/checks.h"

/* Points are added, and then wrapped. */
typedef struct hull_builder {
    uint64_t *keys; /* the points, in a form that sorts by x and then y */
    int count, capacity;
    vec2 *corners; /* once wrapped: anticlockwise from the leftmost, with none in line */
    int corner_count;
} hull_builder;

/* Reports if there is no memory. */
bool urto_hull_open(call *c, hull_builder *hull, int capacity);
void urto_hull_close(const call *c, hull_builder *hull);
void urto_hull_add(hull_builder *hull, vec2 point);
/* Exact. It takes at least one point, and leaves the builder ready for new ones. */
void urto_hull_wrap(hull_builder *hull);
/* Along a side of the rectangle of least area round the corners; of length 1. */
dvec2 urto_hull_tightest_heading(const hull_builder *hull);

#endif

/* Level ground with seams, in each of the ways that a game might build it. */
#ifndef ACCURACY_GROUND_H
#define ACCURACY_GROUND_H

#include "tests/bench/layout/layout.h"

typedef enum ground_kind {
    GROUND_BODIES,    /* a static body for each box */
    GROUND_COLLIDERS, /* boxes with no body */
    GROUND_ONE_BODY,  /* boxes on one static body */
    GROUND_TRIANGLES, /* two to a tile, so that a third polygon meets each seam at a point */
    GROUND_CHAIN,
    GROUND_KINDS,
} ground_kind;

/* Its top is y = 0, with a seam at each multiple of `tile`. It covers x from `from` to `to`. */
void add_ground(layout *plan, ground_kind kind, double tile, double from, double to);
const char *ground_name(ground_kind kind);

#endif

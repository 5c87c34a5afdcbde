/* A walk round the difference of two cores: the convex set of every a - b. The cores overlap when
 * it holds the origin, and the nearest point of its outline gives their gap or depth.
 *
 * The outline starts as four arcs, and an arc is split at its farthest point from its chord, as in
 * Quickhull. An arc searches only the corners between its ends, and a caller splits only the arcs
 * that matter to it. No step trusts the direction of a single edge, so repeated points and dents
 * from rounding do no harm. */
#ifndef URTO_COLLIDERS_FIGURES_WALK_H
#define URTO_COLLIDERS_FIGURES_WALK_H

#include "colliders/figures/core.h"

/* The farthest point of the difference in some direction. */
typedef struct extreme {
    dvec2 direction; /* of any length */
    dvec2 point;
    int corner_a, corner_b; /* b's are counted from its rightmost, so that both only grow */
} extreme;

/* Anticlockwise, through at most a quarter turn of directions. */
typedef struct walk_arc {
    extreme from, to;
    dvec2 normal; /* out of its chord, kept between the directions of its ends; of any length */
    bool is_straight;
} walk_arc;

enum {
    QUADRANTS = 4,
    /* The shorter half of an arc is taken first, so one arc waits for each halving. */
    MOST_WAITING_ARCS = QUADRANTS + 32
};

typedef struct core_walk {
    const figure_core *a, *b;
    int rightmost_b;
    walk_arc waiting[MOST_WAITING_ARCS];
    int count;
} core_walk;

/* Leaves the four quadrants waiting, in order. */
void urto_walk_begin(core_walk *walk, const figure_core *a, const figure_core *b);
/* Leaves the arc's halves waiting, or is false if its chord is an edge of the outline. */
bool urto_walk_split(core_walk *walk, const walk_arc *arc, extreme *middle);

static inline bool walk_next(core_walk *walk, walk_arc *arc) {
    if (walk->count == 0)
        return false;
    *arc = walk->waiting[--walk->count];
    return true;
}

#endif

/* Two convex shapes as one: the moves that would make a visitor overlap a target (their Minkowski
 * difference). The visitor becomes a point at the origin, so distances and casts are exact. Its
 * edges are worked out one at a time, and never stored. All is in the target's frame. */
#ifndef URTO_COLLIDERS_CASTS_DIFFERENCE_H
#define URTO_COLLIDERS_CASTS_DIFFERENCE_H

#include "colliders/shapes/convex.h"

/* It points into itself, so it cannot be copied. */
typedef struct difference {
    convex target, visitor; /* with corners; a round visitor has just one */
    transform visitor_frame;
    int first_visitor_corner;
    int edge_count;
    float radius;
    float slack; /* how far rounding may have moved any point */
    box_outline outlines[2];
} difference;

void urto_difference_init(difference *d, const convex *target, const convex *visitor,
                          transform visitor_frame, float slack);

/* Of the core, anticlockwise. An edge may have no length. */
typedef struct difference_edge {
    vec2 from, to, normal;
    int target_steps, visitor_steps;
} difference_edge;

difference_edge urto_difference_begin(const difference *d);
/* False once it has gone all the way round. */
bool urto_difference_next(const difference *d, difference_edge *edge);

/* NOLINTBEGIN(bugprone-macro-parentheses): `edge` is a name being declared. */
#define FOR_EDGES_OF(d, edge)                                                                      \
    for (difference_edge edge = urto_difference_begin(d); urto_difference_next(d, &(edge));)
/* NOLINTEND(bugprone-macro-parentheses) */

/* How far the visitor must go along a unit direction to be wholly past the target. */
float urto_difference_depth(const difference *d, vec2 direction);

typedef struct separation {
    float gap;   /* negative for overlap */
    vec2 normal; /* from the target towards the visitor */
} separation;

separation urto_difference_separation(const difference *d);

/* The middle of where the target's surface faces the visitor across `normal`, once the visitor has
 * gone by `shift`. */
vec2 urto_difference_point(const difference *d, vec2 normal, vec2 shift);

#endif

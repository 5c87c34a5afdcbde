/* The segments that a sweep line meets, from the bottom up: a list, and an AVL tree over it. */
#ifndef URTO_COLLIDERS_OUTLINES_SWEEP_FRONT_H
#define URTO_COLLIDERS_OUTLINES_SWEEP_FRONT_H

#include "colliders/outlines/exact.h"
#include "engine/base/array.h"

/* Place 0 holds nothing. It is both ends of the list, and the tree's empty subtree. */
enum {
    NO_PLACE = 0
};

typedef struct tenant {
    vec2 from, to;
    int span, end; /* the span, and the junction at `to`; NONE in an empty place */
} tenant;

typedef struct front_place {
    tenant tenant;
    int children[2], parent, height;
    int below, above;
} front_place;

typedef struct front {
    ARRAY_OF(front_place) places;
    int root, first_free;
} front;

bool urto_front_reset(const urto_allocator *allocator, front *line);
/* A new place just above `below`, in room already reserved. */
int urto_front_insert(front *line, int below);
void urto_front_remove(front *line, int place);
/* The highest place that is strictly under a point of the sweep line. */
int urto_front_find(const front *line, vec2 point);

#endif

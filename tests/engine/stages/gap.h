/* The distance between two colliders, worked out apart from the engine's own geometry. */
#ifndef URTO_TESTS_GAP_H
#define URTO_TESTS_GAP_H

#include "urto/urto.h"

/* Negative, though not the depth, when they overlap. Each may have up to 16 points. */
double gap_between(const urto_world *world, urto_collider a, urto_collider b);

#endif

/* The real limit on comparisons takes seconds to reach, so this sets a lower one from inside. */
#ifndef URTO_TESTS_COLLIDERS_SPACE_BUDGET_H
#define URTO_TESTS_COLLIDERS_SPACE_BUDGET_H

#include "urto/space.h"

/* Of a mesh with itself, or -1. */
int count_pairs_within(const urto_mesh *mesh, int most_comparisons);

#endif

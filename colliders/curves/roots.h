/* Where a polynomial in Bernstein form changes sign, from 0 to 1. */
#ifndef URTO_COLLIDERS_CURVES_ROOTS_H
#define URTO_COLLIDERS_CURVES_ROOTS_H

#include "colliders/curves/halving.h"
#include "urto/curve.h"

/* With room for the product of two curves. */
typedef struct polynomial {
    int count;
    double terms[2 * URTO_MAX_CURVE_POINTS];
} polynomial;

typedef struct root_search {
    const polynomial *whole;
    double noise;
    halving walk;
} root_search;

root_search urto_search_roots(const polynomial *whole);
/* Gives every change of sign in order, and perhaps other places where the value is all but 0. */
bool urto_next_root(root_search *search, double *t);

#endif

/* How far bodies have sunk into things, from their poses alone. */
#ifndef BENCH_PENETRATION_H
#define BENCH_PENETRATION_H

#include "tests/bench/layout/layout.h"

/* Each dynamic body has a depth: that of its deepest overlap, in metres, or 0. The very deepest
 * body of a chaotic scene is a matter of luck, so these two figures stand for them all. */
typedef struct penetration {
    double mean;
    double high; /* the 99th percentile */
} penetration;

/* `states` has one finite state for each body of the layout. */
penetration measure_penetration(const layout *plan, const body_state *states);

#endif

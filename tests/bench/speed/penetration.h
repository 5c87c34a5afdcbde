/* How far bodies have sunk into things, from their poses alone. */
#ifndef BENCH_PENETRATION_H
#define BENCH_PENETRATION_H

#include "tests/bench/layout/layout.h"
#include "tests/bench/layout/support.h"

/* Of each dynamic body's depth: that of its deepest overlap, in metres, or 0. `states` has one
 * finite state for each body of the layout. */
error_summary measure_penetration(const layout *plan, const body_state *states);

#endif

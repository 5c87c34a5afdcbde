/* How far a hinge has given, from the poses alone. */
#ifndef BENCH_HINGE_ERROR_H
#define BENCH_HINGE_ERROR_H

#include "tests/bench/layout/layout.h"

/* In metres: the gap between its two halves, plus the arc by which the second body's origin has
 * swung past a limit. */
double hinge_error(const layout *plan, const hinge *joint, const body_state *states);

#endif

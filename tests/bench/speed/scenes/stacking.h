/* What the pyramid scenes share. */
#ifndef BENCH_STACKING_H
#define BENCH_STACKING_H

#include "tests/bench/layout/layout.h"

/* Touching 1 m boxes, `base` of them in the lowest row, whose underside is centred on `foot`. */
void add_pyramid(layout *plan, vector foot, int base);
/* Whether a box of a pyramid with this base is still in its place. */
bool box_stands(body_state start, body_state now, int base);

#endif

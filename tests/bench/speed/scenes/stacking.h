/* What the pyramid scenes share. */
#ifndef BENCH_STACKING_H
#define BENCH_STACKING_H

#include "tests/bench/layout/layout.h"

#define SHELVES 20 /* in the pyramids scene, with as many pyramids on each */
#define SHELVED_BASE 10

/* Touching 1 m boxes, `base` of them in the lowest row, whose underside is centred on `foot`. */
void add_pyramid(layout *plan, vector foot, int base);
void add_shelves(layout *plan, int shelves, int pyramids_per_shelf);
/* Whether a box of a pyramid with this base is still in its place. */
bool box_stands(body_state start, body_state now, int base);

#endif

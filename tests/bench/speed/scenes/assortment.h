/* What the varied scenes are filled with. */
#ifndef BENCH_ASSORTMENT_H
#define BENCH_ASSORTMENT_H

#include "tests/bench/layout/layout.h"
#include "tests/bench/layout/random.h"

/* A circle, capsule, box or polygon of any proportions, at any angle, that just fits in a circle
 * of this diameter. */
void add_assorted_body(layout *plan, generator *random, vector place, double diameter);

#endif

/* What the level scene shares with the comparison of rays. */
#ifndef BENCH_LEVEL_H
#define BENCH_LEVEL_H

#include "tests/bench/layout/rays.h"

/* From anywhere in the level that is clear of its static boxes. */
ray level_ray(generator *random, double reach);

#endif

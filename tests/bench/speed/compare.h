/* The speed tables, one for each count of threads: every chosen scene on every chosen engine. */
#ifndef BENCH_SPEED_COMPARE_H
#define BENCH_SPEED_COMPARE_H

#include "tests/bench/options.h"

/* Returns false if Urto failed a check. */
bool compare_speed(const options *chosen);

#endif

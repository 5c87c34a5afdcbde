#ifndef BENCH_SNAPSHOTS_COMPARE_H
#define BENCH_SNAPSHOTS_COMPARE_H

#include "tests/bench/options.h"

/* Returns false if a replay was wrong. A missed target is only printed. */
bool compare_snapshots(const options *chosen);

#endif

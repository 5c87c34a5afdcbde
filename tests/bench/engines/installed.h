/* The engines that were found when the build was configured. */
#ifndef BENCH_INSTALLED_H
#define BENCH_INSTALLED_H

#include "tests/bench/engines/engine.h"

#define MAX_ENGINES 3

/* Urto is first. */
extern const engine *const installed_engines[];
extern const int installed_engine_count;

/* The peer whose errors the others must match; NULL where it is not installed. */
extern const engine *const reference_engine;

#endif

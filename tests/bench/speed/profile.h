/* Where Urto's time goes in each chosen scene, by its own timers and counters, as Markdown. */
#ifndef BENCH_PROFILE_H
#define BENCH_PROFILE_H

#include "tests/bench/options.h"

void print_profile(const options *chosen);

#endif

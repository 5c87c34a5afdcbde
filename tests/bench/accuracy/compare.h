/* The accuracy table: the plain form of every scene on every chosen engine, as Markdown. */
#ifndef BENCH_ACCURACY_COMPARE_H
#define BENCH_ACCURACY_COMPARE_H

#include "tests/bench/options.h"

/* Returns false if Urto missed a bound. */
bool compare_accuracy(const options *chosen);

#endif

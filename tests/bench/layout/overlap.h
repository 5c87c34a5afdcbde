/* The overlap of two shapes, found without the help of any engine under test. */
#ifndef BENCH_OVERLAP_H
#define BENCH_OVERLAP_H

#include "tests/bench/layout/shape.h"

/* The shortest move that parts two shapes given in one frame; minus their distance if apart. */
double overlap_depth(const shape *a, const shape *b);

#endif

/* A bar chart of how many times as fast as a peer Urto is, as SVG. */
#ifndef BENCH_CHART_H
#define BENCH_CHART_H

#include "tests/bench/options.h"

#include <stdio.h>

typedef struct chart_row {
    const char *name;
    bool is_mean;
    double ratios[MAX_THREAD_COUNTS]; /* 0 where a run failed */
} chart_row;

typedef struct chart {
    const char *peer;
    int threads[MAX_THREAD_COUNTS];
    int bars_per_row;
    chart_row rows[MAX_SPEED_SCENES + 2]; /* and the two means */
    int row_count;
} chart;

void write_chart(FILE *file, const chart *figures);

#endif

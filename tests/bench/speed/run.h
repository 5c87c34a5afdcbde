/* One timed run of one scene on one engine. */
#ifndef BENCH_RUN_H
#define BENCH_RUN_H

#include "tests/bench/engines/engine.h"
#include "tests/bench/speed/scene.h"

/* The state is checked at this many evenly spaced steps, the last included: the end alone would
 * miss what happens in an impact. A scene may ask for more, and a short run has fewer. */
#define CHECKPOINTS 10

typedef struct run_result {
    double total_seconds;     /* of the steps, a game's calls included, but no checking */
    double slow_step_seconds; /* the 99th percentile */
    double peak_bytes;        /* the growth of resident memory, from before the world was made */
    run_errors errors;        /* averaged over the checkpoints */
    char fault[80];           /* empty if the state was sound; errors are for the caller to judge */
} run_result;

/* Runs in a child process, so that it has a fresh heap, its own peak and its own crashes. */
run_result run_scene(const speed_scene *scene, const engine *physics, int threads, int steps);

#endif

/* The checks that a run must pass for its time to count. Each returns what is wrong, or NULL. */
#ifndef BENCH_CHECK_H
#define BENCH_CHECK_H

#include "tests/bench/speed/scene.h"

/* Two engines' errors count as equal within this many metres, which no one could see. Without it
 * rounding would decide a scene whose bodies barely touch. */
#define ERROR_RESOLUTION 1e-4

const char *check_state(const speed_scene *scene, const layout *plan, const body_state *states);
const char *check_events(const speed_scene *scene, event_counts events, int steps);

/* The states must have passed check_state. */
run_errors measure_errors(const layout *plan, const body_state *states);
const char *check_errors(run_errors measured, run_errors allowed);

#endif

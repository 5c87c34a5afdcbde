/* The checks that a run must pass for its time to count. Each returns what is wrong, or NULL. */
#ifndef BENCH_CHECK_H
#define BENCH_CHECK_H

#include "tests/bench/speed/scene.h"

/* Two engines' depths count as equal within this many metres, which no one could see. Without it
 * rounding would decide a scene whose bodies barely touch. */
#define PENETRATION_RESOLUTION 1e-4

const char *check_state(const speed_scene *scene, const layout *plan, const body_state *states);
const char *check_penetration(penetration measured, penetration allowed);

#endif

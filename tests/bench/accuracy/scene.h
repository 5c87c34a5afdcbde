/* The accuracy scenes. Each has an exact answer, and records how far an engine is from it. */
#ifndef BENCH_ACCURACY_SCENE_H
#define BENCH_ACCURACY_SCENE_H

#include "tests/bench/accuracy/trial.h"

accuracy_scene_fn measure_rally, measure_elastic_drop, measure_damped_drop, measure_cradle,
    measure_slope, measure_heavy_on_light, measure_column, measure_chain, measure_tiles,
    measure_bullet, measure_near_miss;

typedef struct accuracy_scene {
    accuracy_scene_fn *measure;
    const char *contents; /* of the plain form */
} accuracy_scene;

extern const accuracy_scene accuracy_scenes[];
extern const int accuracy_scene_count;

#endif

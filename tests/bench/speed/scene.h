/* The speed scenes. A new one is a file in scenes/ and a row in scene.c. */
#ifndef BENCH_SPEED_SCENE_H
#define BENCH_SPEED_SCENE_H

#include "tests/bench/speed/penetration.h"

#define MAX_SPEED_SCENES 32

typedef struct speed_scene {
    const char *name;
    const char *contents;
    int steps;
    void (*build)(layout *plan);
    /* Whether a body is where it may be, after any number of steps; and what it means if not. */
    bool (*body_is_sound)(const layout *plan, const body_state *states, int body_index);
    const char *fault;
    /* Stands in for Box2D's penetration when Box2D is not in the comparison: about a quarter more
     * than Box2D 3.2 reaches in a whole run. */
    penetration bound;
} speed_scene;

extern const speed_scene pyramid_scene, pyramids_scene, drum_scene, mixer_scene, smash_scene,
    compounds_scene;

extern const speed_scene *const speed_scenes[];
extern const int speed_scene_count;

#endif

/* The speed scenes. A new one is a file in scenes/ and a row in scene.c. */
#ifndef BENCH_SPEED_SCENE_H
#define BENCH_SPEED_SCENE_H

#include "tests/bench/engines/engine.h"
#include "tests/bench/layout/random.h"
#include "tests/bench/layout/support.h"

#define MAX_SPEED_SCENES 32
#define RAYS_PER_STEP 1000

/* How far a run strays from rigid bodies and exact joints, in metres. */
typedef struct run_errors {
    error_summary depth, joints;
} run_errors;

typedef struct speed_scene {
    const char *name;
    const char *contents;
    int steps;
    int checkpoints; /* 0 for the usual number */
    bool is_varied;  /* tests whether a lead holds elsewhere, and has no part in the main mean */
    void (*build)(layout *plan);
    /* Whether a body is where it may be, after any number of steps; and what it means if not. */
    bool (*body_is_sound)(const layout *plan, const body_state *states, int body_index);
    const char *fault;
    /* Stands in for Box2D's errors when Box2D is not in the comparison: about a quarter more than
     * Box2D 3.2 reaches in a whole run. */
    run_errors bound;

    /* The rest are for scenes that play a game's part. This is called before each step. */
    void (*drive)(const layout *plan, const engine *physics, void *world, int step);
    /* RAYS_PER_STEP of these are cast after each step. */
    ray (*draw_ray)(generator *random);
    bool (*events_are_sound)(event_counts events, int steps);
} speed_scene;

extern const speed_scene pyramid_scene, pyramids_scene, net_scene, drum_scene, mixer_scene,
    smash_scene, ragdolls_scene, compounds_scene, level_scene, small_scene, sizes_scene, row_scene,
    shaft_scene;

extern const speed_scene *const speed_scenes[];
extern const int speed_scene_count;

#endif

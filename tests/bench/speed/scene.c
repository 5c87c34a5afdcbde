#include "tests/bench/speed/scene.h"

#include "tests/bench/layout/support.h"

const speed_scene *const speed_scenes[] = {
    &pyramid_scene, &pyramids_scene, &net_scene,       &drum_scene,  &mixer_scene,
    &smash_scene,   &ragdolls_scene, &compounds_scene, &level_scene, &small_scene,
    &sizes_scene,   &row_scene,      &shaft_scene,
};
const int speed_scene_count = COUNT_OF(speed_scenes);

_Static_assert(COUNT_OF(speed_scenes) <= MAX_SPEED_SCENES, "raise MAX_SPEED_SCENES");

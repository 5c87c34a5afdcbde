/* One large island of lasting contacts: the solver's scene. */
#include "tests/bench/speed/scene.h"
#include "tests/bench/speed/scenes/stacking.h"

#define BASE 100

static void build(layout *plan) {
    plan->allow_sleep = false;
    add_collider(plan, NO_BODY, placed(box(2 * BASE, 2), (vector){0, -1}, 0));
    add_pyramid(plan, (vector){0, 0}, BASE);
}

static bool stands(const layout *plan, const body_state *states, int body_index) {
    return box_stands(plan->bodies[body_index].start, states[body_index], BASE);
}

const speed_scene pyramid_scene = {
    .name = "pyramid",
    .contents = "one pyramid of 1 m boxes, base 100 (5,050), sleep off",
    .steps = 500,
    .build = build,
    .body_is_sound = stands,
    .fault = "the pyramid fell",
    .bound.depth = {.mean = 0.015, .high = 0.025},
};

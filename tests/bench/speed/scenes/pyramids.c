/* Many small islands, more than fit in a cache. */
#include "tests/bench/speed/scene.h"
#include "tests/bench/speed/scenes/stacking.h"

static void build(layout *plan) {
    plan->allow_sleep = false;
    add_shelves(plan, SHELVES, SHELVES);
}

static bool stands(const layout *plan, const body_state *states, int body_index) {
    return box_stands(plan->bodies[body_index].start, states[body_index], SHELVED_BASE);
}

const speed_scene pyramids_scene = {
    .name = "pyramids",
    .contents = "400 pyramids of base 10 (22,000), sleep off",
    .steps = 200,
    .build = build,
    .body_is_sound = stands,
    .fault = "a pyramid fell",
    .bound.depth = {.mean = 0.0015, .high = 0.002},
};

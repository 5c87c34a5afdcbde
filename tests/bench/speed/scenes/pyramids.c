/* Many small islands, more than fit in a cache. */
#include "tests/bench/speed/scene.h"
#include "tests/bench/speed/scenes/stacking.h"

#define BASE 10
#define SHELVES 20
#define PER_SHELF 20
#define PITCH (BASE + 2.0)

static void build(layout *plan) {
    plan->allow_sleep = false;
    for (int shelf = 0; shelf < SHELVES; shelf++) {
        double y = shelf * PITCH;
        add_collider(plan, NO_BODY, placed(box(PER_SHELF * PITCH, 1), (vector){0, y - 0.5}, 0));
        for (int i = 0; i < PER_SHELF; i++) {
            add_pyramid(plan, (vector){(i - (PER_SHELF - 1) / 2.0) * PITCH, y}, BASE);
        }
    }
}

static bool stands(const layout *plan, const body_state *states, int body_index) {
    return box_stands(plan->bodies[body_index].start, states[body_index], BASE);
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

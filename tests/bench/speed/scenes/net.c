/* One large island of joints, full of loops, with no contacts. */
#include "tests/bench/speed/scene.h"

#define SIDE 100
#define DIAMETER 0.8 /* the pitch is 1 m */
/* Only the middle of the top row is held, so that the net folds and swings. */
#define HELD 10
/* No way through the net from a held circle is longer. */
#define REACH (1.5 * SIDE)

static void join(layout *plan, int first, int second, vector offset) {
    vector anchor = add(plan->bodies[second].start.position, offset);
    add_hinge(plan, (hinge){.first = first, .second = second, .anchor = anchor});
}

static void build(layout *plan) {
    plan->allow_sleep = false;
    plan->material.group = 1;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            vector place = {column - (SIDE - 1) / 2.0, -0.5 - row};
            int index = add_shaped_body(plan, BODY_DYNAMIC, (body_state){.position = place},
                                        circle(DIAMETER));
            if (column > 0) {
                join(plan, index - 1, index, (vector){-0.5, 0});
            }
            if (row > 0 || fabs(place.x) < HELD / 2.0) {
                join(plan, row > 0 ? index - SIDE : NO_BODY, index, (vector){0, 0.5});
            }
        }
    }
}

static bool hangs(const layout *plan, const body_state *states, int body_index) {
    (void)plan;
    return length(states[body_index].position) < REACH;
}

const speed_scene net_scene = {
    .name = "net",
    .contents = "100 x 100 circles hinged to their neighbours, hung from the top, sleep off",
    .steps = 500,
    .build = build,
    .body_is_sound = hangs,
    .fault = "the net fell",
    .bound.joints = {.mean = 0.019, .high = 0.1},
};

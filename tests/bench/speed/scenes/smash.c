/* Thousands of sleepers woken at once, and a heavy body among light ones. */
#include "tests/bench/speed/scene.h"

#define RAM 0 /* the first body */
#define RAM_SIZE 8.0
#define RAM_SPEED 40.0
#define COLUMNS 120
#define ROWS 80
#define SIZE 0.4
/* Falling asleep drops a little momentum, and so does rounding. */
#define MOMENTUM_TOLERANCE 0.02

static void build(layout *plan) {
    plan->gravity = (vector){0, 0};
    add_shaped_body(plan, BODY_DYNAMIC,
                    (body_state){.position = {-RAM_SIZE, 0}, .velocity = {RAM_SPEED, 0}},
                    box(RAM_SIZE, RAM_SIZE));
    for (int column = 0; column < COLUMNS; column++) {
        for (int row = 0; row < ROWS; row++) {
            vector position = {(column + 0.5) * SIZE, (row - (ROWS - 1) / 2.0) * SIZE};
            add_shaped_body(plan, BODY_DYNAMIC, (body_state){.position = position, .asleep = true},
                            box(SIZE, SIZE));
        }
    }
}

/* Once it is among the boxes the ram has slowed, and they have what it lost. */
static bool shares_momentum(const layout *plan, const body_state *states, int body_index) {
    if (body_index != RAM) {
        return true;
    }
    vector momentum = {0, 0};
    for (int i = 0; i < plan->body_count; i++) {
        double size = i == RAM ? RAM_SIZE : SIZE;
        momentum = add(momentum, scaled(states[i].velocity, size * size));
    }
    vector at_start = {RAM_SIZE * RAM_SIZE * RAM_SPEED, 0};
    bool slowed = states[RAM].velocity.x < (1 - MOMENTUM_TOLERANCE) * RAM_SPEED;
    return (slowed || states[RAM].position.x < 0) &&
           distance(momentum, at_start) < MOMENTUM_TOLERANCE * at_start.x;
}

const speed_scene smash_scene = {
    .name = "smash",
    .contents = "an 8 m box at 40 m/s into 9,600 sleeping 0.4 m boxes, no gravity",
    .steps = 300,
    .build = build,
    .body_is_sound = shares_momentum,
    .fault = "the ram's momentum did not pass to the boxes",
    .bound.depth = {.mean = 0.011, .high = 0.105},
};

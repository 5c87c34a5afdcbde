/* One long corridor of paddle wheels, laid along each axis. In the row they stir a bed of bodies;
 * in the shaft, the bodies tumble down through them. */
#include "tests/bench/speed/scene.h"
#include "tests/bench/speed/scenes/assortment.h"

#define BAYS 120 /* square, with a paddle in each */
#define WIDTH 6.0
#define LENGTH (BAYS * WIDTH)
#define WALL 2.0
#define PADDLE_LENGTH 4.4
#define PADDLE_WIDTH 0.4
#define PADDLE_SPIN (60 * DEGREE)
#define CELLS 8 /* each way, in a bay */
#define PITCH (WIDTH / CELLS)
#define SMALLEST 0.35
#define LARGEST 0.7

static void add_walls(layout *plan, double angle) {
    for (int side = -1; side <= 1; side += 2) {
        vector flank = {0, side * (WIDTH + WALL) / 2}, end = {side * (LENGTH + WALL) / 2, 0};
        add_collider(plan, NO_BODY,
                     placed(box(LENGTH + 2 * WALL, WALL), rotated(flank, angle), angle));
        add_collider(plan, NO_BODY, placed(box(WALL, WIDTH), rotated(end, angle), angle));
    }
}

static void fill_bay(layout *plan, generator *random, vector middle, double angle) {
    for (int row = 0; row < CELLS; row++) {
        for (int column = 0; column < CELLS; column++) {
            vector offset = {(column - (CELLS - 1) / 2.0) * PITCH,
                             (row - (CELLS - 1) / 2.0) * PITCH};
            if (fabs(offset.y) > (PADDLE_WIDTH + LARGEST) / 2) {
                add_assorted_body(plan, random, add(middle, rotated(offset, angle)),
                                  random_between(random, SMALLEST, LARGEST));
            }
        }
    }
}

static void build_corridor(layout *plan, double angle) {
    generator random = {1};
    add_walls(plan, angle);
    for (int bay = 0; bay < BAYS; bay++) {
        vector middle = scaled(heading(angle), (bay - (BAYS - 1) / 2.0) * WIDTH);
        body_state paddle = {middle, angle, .spin = bay % 2 ? PADDLE_SPIN : -PADDLE_SPIN};
        add_shaped_body(plan, BODY_KINEMATIC, paddle, box(PADDLE_LENGTH, PADDLE_WIDTH));
        fill_bay(plan, &random, middle, angle);
    }
}

static void build_row(layout *plan) { build_corridor(plan, 0); }
static void build_shaft(layout *plan) { build_corridor(plan, PI / 2); }

/* The first paddle starts along the corridor. */
static bool is_inside(const layout *plan, const body_state *states, int body_index) {
    vector local = rotated(states[body_index].position, -plan->bodies[0].start.angle);
    return fabs(local.x) < LENGTH / 2 && fabs(local.y) < WIDTH / 2;
}

const speed_scene row_scene = {
    .name = "row",
    .contents = "5,760 assorted bodies stirred by 120 paddles in a trough of 720 x 6 m",
    .steps = 500,
    .is_varied = true,
    .build = build_row,
    .body_is_sound = is_inside,
    .fault = "a body left the trough",
    .bound.depth = {.mean = 0.0062, .high = 0.054},
};

const speed_scene shaft_scene = {
    .name = "shaft",
    .contents = "5,760 assorted bodies falling through 120 paddles in a shaft of 6 x 720 m",
    .steps = 400,
    .is_varied = true,
    .build = build_shaft,
    .body_is_sound = is_inside,
    .fault = "a body left the shaft",
    .bound.depth = {.mean = 0.012, .high = 0.112},
};

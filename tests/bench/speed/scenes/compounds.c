/* Concave bodies that hook into each other, with several pairs between two bodies. */
#include "tests/bench/layout/random.h"
#include "tests/bench/layout/support.h"
#include "tests/bench/speed/scene.h"

#define COLUMNS 75
#define ROWS 40
#define PITCH 1.1 /* every body fits in a circle this wide */
#define BIN_WIDTH ((COLUMNS + 1) * PITCH)
#define BIN_HEIGHT ((ROWS + 1) * PITCH)
#define WALL 2.0

static void add_dart(layout *plan, int owner) {
    add_collider(plan, owner, polygon((vector[]){{0, 0.5}, {-0.4, -0.3}, {0, -0.1}}, 3));
    add_collider(plan, owner, polygon((vector[]){{0, 0.5}, {0, -0.1}, {0.4, -0.3}}, 3));
}

static void add_table(layout *plan, int owner) {
    add_collider(plan, owner, placed(box(0.8, 0.2), (vector){0, 0.2}, 0));
    add_collider(plan, owner, placed(box(0.2, 0.4), (vector){-0.3, -0.1}, 0));
    add_collider(plan, owner, placed(box(0.2, 0.4), (vector){0.3, -0.1}, 0));
}

static void add_dumbbell(layout *plan, int owner) {
    add_collider(plan, owner, box(0.4, 0.15));
    add_collider(plan, owner, placed(circle(0.36), (vector){-0.33, 0}, 0));
    add_collider(plan, owner, placed(circle(0.36), (vector){0.33, 0}, 0));
}

static void add_mallet(layout *plan, int owner) {
    add_collider(plan, owner, placed(capsule(0.6, 0.2), (vector){-0.2, 0}, 0));
    add_collider(plan, owner, placed(regular_polygon(6, 0.5), (vector){0.25, 0}, 0));
}

static void add_bin(layout *plan) {
    add_collider(plan, NO_BODY, placed(box(BIN_WIDTH + 2 * WALL, WALL), (vector){0, -WALL / 2}, 0));
    for (int side = -1; side <= 1; side += 2) {
        vector middle = {side * (BIN_WIDTH + WALL) / 2, BIN_HEIGHT / 2};
        add_collider(plan, NO_BODY, placed(box(WALL, BIN_HEIGHT), middle, 0));
    }
}

static void build(layout *plan) {
    static void (*const kinds[])(layout *, int) = {add_dart, add_table, add_dumbbell, add_mallet};
    generator random = {1};
    add_bin(plan);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            body_state start = {
                .position = {(column - (COLUMNS - 1) / 2.0) * PITCH, (row + 1) * PITCH},
                .angle = random_between(&random, -PI, PI)};
            int owner = lay_out_body(plan, BODY_DYNAMIC, start);
            kinds[random_below(&random, COUNT_OF(kinds))](plan, owner);
        }
    }
}

static bool is_inside(const layout *plan, const body_state *states, int body_index) {
    (void)plan;
    vector position = states[body_index].position;
    return fabs(position.x) < BIN_WIDTH / 2 && position.y > 0 && position.y < BIN_HEIGHT;
}

const speed_scene compounds_scene = {
    .name = "compounds",
    .contents = "3,000 bodies of two or three colliders poured into a bin",
    .steps = 500,
    .build = build,
    .body_is_sound = is_inside,
    .fault = "a body left the bin",
    .bound.depth = {.mean = 0.038, .high = 0.2},
};

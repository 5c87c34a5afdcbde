/* A heap that never settles, so contacts come and go in every step. */
#include "tests/bench/speed/scene.h"

#define DRUM 0 /* the first body */
#define INSIDE 20.0
#define WALL 1.0
#define ROWS 45
#define SIZE 0.25
#define PITCH 0.4

static void build(layout *plan) {
    lay_out_body(plan, BODY_KINEMATIC, (body_state){.spin = 25 * DEGREE});
    shape wall = placed(box(INSIDE + 2 * WALL, WALL), (vector){0, (INSIDE + WALL) / 2}, 0);
    for (int side = 0; side < 4; side++) {
        add_collider(plan, DRUM, placed(wall, (vector){0, 0}, side * PI / 2));
    }
    double middle = (ROWS - 1) / 2.0;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < ROWS; column++) {
            body_state start = {.position = {(column - middle) * PITCH, (row - middle) * PITCH}};
            add_shaped_body(plan, BODY_DYNAMIC, start, box(SIZE, SIZE));
        }
    }
}

static bool is_inside(const layout *plan, const body_state *states, int body_index) {
    (void)plan;
    vector local = rotated(states[body_index].position, -states[DRUM].angle);
    return fabs(local.x) < INSIDE / 2 && fabs(local.y) < INSIDE / 2;
}

const speed_scene drum_scene = {
    .name = "drum",
    .contents = "2,025 boxes of 0.25 m in a 20 m square drum turning at 25 degrees a second",
    .steps = 750,
    .build = build,
    .body_is_sound = is_inside,
    .fault = "a box left the drum",
    .bound.depth = {.mean = 0.02, .high = 0.08},
};

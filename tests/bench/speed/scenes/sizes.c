/* Boulders, stones and gravel, tumbled together: no one size of cell or margin suits them all. */
#include "tests/bench/speed/scene.h"
#include "tests/bench/speed/scenes/assortment.h"

#define DRUM 0  /* the first body */
#define CELLS 7 /* each way */
#define LARGEST_CELL 10.24
#define SMALLEST_CELL (LARGEST_CELL / 64)
#define SMALLEST 0.1
#define LARGEST 10.0
#define INSIDE (CELLS * LARGEST_CELL)
#define WALL 4.0
/* A boulder can press a pebble into the wall, which is for the penetration check to judge. */
#define MAX_PRESSED_IN 0.5

/* A cell holds either one body or four smaller cells, so each size is twice as common as the one
 * that is twice as large. */
static void fill_cell(layout *plan, generator *random, vector middle, double side) {
    if (random_below(random, 2)) {
        double share = random_between(random, SMALLEST / SMALLEST_CELL, LARGEST / LARGEST_CELL);
        add_assorted_body(plan, random, middle, share * side);
        return;
    }
    for (int corner = 0; side > SMALLEST_CELL && corner < 4; corner++) {
        vector offset = rotated((vector){side / 4, side / 4}, corner * PI / 2);
        fill_cell(plan, random, add(middle, offset), side / 2);
    }
}

static void build(layout *plan) {
    lay_out_body(plan, BODY_KINEMATIC, (body_state){.spin = 10 * DEGREE});
    shape wall = placed(box(INSIDE + 2 * WALL, WALL), (vector){0, (INSIDE + WALL) / 2}, 0);
    for (int side = 0; side < 4; side++) {
        add_collider(plan, DRUM, placed(wall, (vector){0, 0}, side * PI / 2));
    }
    generator random = {1};
    for (int row = 0; row < CELLS; row++) {
        for (int column = 0; column < CELLS; column++) {
            vector cell = {column - (CELLS - 1) / 2.0, row - (CELLS - 1) / 2.0};
            fill_cell(plan, &random, scaled(cell, LARGEST_CELL), LARGEST_CELL);
        }
    }
}

static bool is_inside(const layout *plan, const body_state *states, int body_index) {
    (void)plan;
    vector local = rotated(states[body_index].position, -states[DRUM].angle);
    return fmax(fabs(local.x), fabs(local.y)) < INSIDE / 2 + MAX_PRESSED_IN;
}

const speed_scene sizes_scene = {
    .name = "sizes",
    .contents = "2,768 assorted bodies from 0.1 m to 10 m in a 72 m turning drum",
    .steps = 600,
    .is_varied = true,
    .build = build,
    .body_is_sound = is_inside,
    .fault = "a body left the drum",
    .bound.depth = {.mean = 0.024, .high = 0.175},
};

#include "tests/bench/speed/scenes/stacking.h"

/* Half a box: any further, and it has left one of the two that it stood on. */
#define MAX_SHIFT 0.5
#define MAX_TILT (10 * DEGREE)
/* Soft contacts let every row settle a little, which is for the penetration check to judge. */
#define MAX_SINK_PER_ROW 0.03
#define PITCH (SHELVED_BASE + 2.0)

void add_pyramid(layout *plan, vector foot, int base) {
    for (int row = 0; row < base; row++) {
        int count = base - row;
        for (int i = 0; i < count; i++) {
            vector position = add(foot, (vector){i - (count - 1) / 2.0, row + 0.5});
            add_shaped_body(plan, BODY_DYNAMIC, (body_state){.position = position}, box(1, 1));
        }
    }
}

void add_shelves(layout *plan, int shelves, int pyramids_per_shelf) {
    for (int shelf = 0; shelf < shelves; shelf++) {
        double y = shelf * PITCH;
        add_collider(plan, NO_BODY,
                     placed(box(pyramids_per_shelf * PITCH, 1), (vector){0, y - 0.5}, 0));
        for (int i = 0; i < pyramids_per_shelf; i++) {
            add_pyramid(plan, (vector){(i - (pyramids_per_shelf - 1) / 2.0) * PITCH, y},
                        SHELVED_BASE);
        }
    }
}

bool box_stands(body_state start, body_state now, int base) {
    vector moved = subtract(now.position, start.position);
    return fabs(moved.x) < MAX_SHIFT && fabs(moved.y) < MAX_SINK_PER_ROW * base &&
           cos(now.angle) > cos(MAX_TILT);
}

#include "tests/accuracy/ground.h"

#include "tests/bench/layout/support.h"

#include <stdlib.h>

static void add_tile(layout *plan, ground_kind kind, int owner, double left, double tile) {
    vector middle = {left + tile / 2, -tile / 2};
    shape square = placed(box(tile, tile), middle, 0);
    const vector *corners = square.points;
    if (kind == GROUND_BODIES) {
        add_shaped_body(plan, BODY_STATIC, (body_state){.position = middle}, box(tile, tile));
    } else if (kind == GROUND_TRIANGLES) {
        add_collider(plan, owner, polygon((vector[]){corners[0], corners[1], corners[2]}, 3));
        add_collider(plan, owner, polygon((vector[]){corners[0], corners[2], corners[3]}, 3));
    } else {
        add_collider(plan, owner, square);
    }
}

void add_ground(layout *plan, ground_kind kind, double tile, double from, double to) {
    int first = (int)floor(from / tile);
    int count = (int)ceil(to / tile) - first;
    if (kind == GROUND_CHAIN) {
        vector *points = allocate(count + 1, sizeof *points);
        for (int i = 0; i <= count; i++) {
            points[i].x = (first + i) * tile;
        }
        add_chain(plan, points, count + 1);
        free(points);
        return;
    }
    int owner = kind == GROUND_ONE_BODY ? lay_out_body(plan, BODY_STATIC, (body_state){.angle = 0})
                                        : NO_BODY;
    for (int i = 0; i < count; i++) {
        add_tile(plan, kind, owner, (first + i) * tile, tile);
    }
}

const char *ground_name(ground_kind kind) {
    static const char *const names[] = {"separate bodies", "bodiless boxes", "one body's boxes",
                                        "triangles", "an edge chain"};
    return names[kind];
}

#include "tests/bench/speed/scenes/assortment.h"

#define THINNEST 0.3 /* of its length */

static shape draw_shape(generator *random, double diameter) {
    double thickness = random_between(random, THINNEST, 0.9);
    double box_length = diameter / sqrt(1 + thickness * thickness);
    switch (random_below(random, 4)) {
    case 0:
        return circle(diameter);
    case 1:
        return capsule(diameter, thickness * diameter);
    case 2:
        return box(box_length, thickness * box_length);
    default:
        return regular_polygon(3 + random_below(random, SHAPE_MAX_POINTS - 2), diameter);
    }
}

void add_assorted_body(layout *plan, generator *random, vector place, double diameter) {
    body_state start = {.position = place, .angle = random_between(random, -PI, PI)};
    add_shaped_body(plan, BODY_DYNAMIC, start, draw_shape(random, diameter));
}

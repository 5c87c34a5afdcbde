#include "tests/bench/layout/shape.h"

#include "tests/bench/layout/support.h"

shape box(double width, double height) {
    double x = width / 2;
    double y = height / 2;
    return (shape){.kind = SHAPE_BOX,
                   .count = 4,
                   .points = {{-x, -y}, {x, -y}, {x, y}, {-x, y}},
                   .size = {width, height}};
}

shape circle(double diameter) {
    return (shape){.kind = SHAPE_CIRCLE, .count = 1, .radius = diameter / 2};
}

shape capsule(double width, double height) {
    double x = (width - height) / 2;
    return (shape){.kind = SHAPE_CAPSULE,
                   .count = 2,
                   .points = {{-x, 0}, {x, 0}},
                   .radius = height / 2,
                   .size = {width, height}};
}

shape polygon(const vector *points, int count) {
    if (count < 3 || count > SHAPE_MAX_POINTS) {
        give_up("a scene's polygon has too few or too many points");
    }
    shape result = {.kind = SHAPE_POLYGON, .count = count};
    for (int i = 0; i < count; i++) {
        result.points[i] = points[i];
    }
    return result;
}

shape regular_polygon(int sides, double diameter) {
    vector points[SHAPE_MAX_POINTS] = {{0, 0}};
    for (int i = 0; i < sides && i < SHAPE_MAX_POINTS; i++) {
        points[i] = scaled(heading((2 * i + 1) * PI / sides - PI / 2), diameter / 2);
    }
    return polygon(points, sides);
}

shape segment(vector from, vector to) {
    return (shape){.kind = SHAPE_CAPSULE, .count = 2, .points = {from, to}};
}

shape placed(shape local, vector offset, double angle) {
    for (int i = 0; i < local.count; i++) {
        local.points[i] = add(offset, rotated(local.points[i], angle));
    }
    local.offset = add(offset, rotated(local.offset, angle));
    local.angle += angle;
    return local;
}

double shape_reach(const shape *convex, vector direction) {
    double reach = dot(convex->points[0], direction);
    for (int i = 1; i < convex->count; i++) {
        reach = fmax(reach, dot(convex->points[i], direction));
    }
    return reach + convex->radius;
}

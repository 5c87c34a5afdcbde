#include "colliders/shapes/convex.h"

convex urto_convex_outlined(const convex *shape, box_outline *outline) {
    convex outlined = *shape;
    if (shape->kind == CONVEX_POLYGON)
        return outlined;
    float x = shape->half.x, y = shape->half.y;
    *outline = (box_outline){
        {{{-x, -y}, {0, -1}}, {{x, -y}, {1, 0}}, {{x, y}, {0, 1}}, {{-x, y}, {-1, 0}}}};
    outlined.corners = outline->corners;
    outlined.count = 4;
    return outlined;
}

float urto_convex_support(const convex *shape, vec2 direction) {
    if (shape->kind != CONVEX_POLYGON)
        return shape->half.x * fabsf(direction.x) + shape->half.y * fabsf(direction.y);
    float support = -FLT_MAX;
    for (int i = 0; i < shape->count; i++)
        support = max_float(support, vec2_dot(shape->corners[i].vertex, direction));
    return support;
}

float urto_convex_reach(const convex *shape, vec2 point) {
    if (shape->kind != CONVEX_POLYGON)
        return vec2_length(vec2_add(shape->half, (vec2){fabsf(point.x), fabsf(point.y)}));
    float squared = 0;
    for (int i = 0; i < shape->count; i++) {
        vec2 arm = vec2_sub(shape->corners[i].vertex, point);
        squared = max_float(squared, vec2_dot(arm, arm));
    }
    return sqrtf(squared);
}

/* A cross of two rectangles, and a quarter disc at each corner. */
static area_moments rounded_box_moments(const convex *shape) {
    double x = (double)shape->half.x, y = (double)shape->half.y, r = (double)shape->radius;
    double wide = 4 * (x + r) * y, tall = 4 * x * (y + r), shared = 4 * x * y;
    double discs = TWO_PI / 2 * r * r;
    double rectangles = (wide * ((x + r) * (x + r) + y * y) + tall * (x * x + (y + r) * (y + r)) -
                         shared * (x * x + y * y)) /
                        3;
    double corners = discs * (r * r / 2 + x * x + y * y) + 8 * r * r * r * (x + y) / 3;
    return (area_moments){wide + tall - shared + discs, {0, 0}, rectangles + corners};
}

/* A fan of triangles about the origin. */
static area_moments polygon_moments(const convex *shape) {
    double area = 0, first_x = 0, first_y = 0, second = 0;
    for (int i = 0; i < shape->count; i++) {
        vec2 from = shape->corners[i].vertex, to = shape->corners[(i + 1) % shape->count].vertex;
        double ax = (double)from.x, ay = (double)from.y, bx = (double)to.x, by = (double)to.y;
        double triangle = (ax * by - ay * bx) / 2;
        area += triangle;
        first_x += triangle * (ax + bx) / 3;
        first_y += triangle * (ay + by) / 3;
        second += triangle * (ax * ax + ay * ay + ax * bx + ay * by + bx * bx + by * by) / 6;
    }
    double x = first_x / area, y = first_y / area;
    return (area_moments){area, {(float)x, (float)y}, second - area * (x * x + y * y)};
}

area_moments urto_convex_moments(const convex *shape) {
    return shape->kind == CONVEX_POLYGON ? polygon_moments(shape) : rounded_box_moments(shape);
}

float urto_convex_thickness(const convex *shape) {
    if (shape->kind != CONVEX_POLYGON)
        return min_float(shape->half.x, shape->half.y) + shape->radius;
    vec2 centroid = polygon_moments(shape).centroid;
    float nearest = FLT_MAX;
    for (int i = 0; i < shape->count; i++)
        nearest = min_float(nearest, vec2_dot(shape->corners[i].normal,
                                              vec2_sub(shape->corners[i].vertex, centroid)));
    return nearest + shape->radius;
}

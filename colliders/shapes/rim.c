#include "colliders/shapes/rim.h"

#include "colliders/shapes/polygon.h"

/* About the ring's first point. */
typedef struct moment_sums {
    double area, x, y, second;
} moment_sums;

/* A patch whose first and second moments are given about `anchor`. */
static void add_patch(moment_sums *sums, vec2 anchor, moment_sums patch) {
    double x = (double)anchor.x, y = (double)anchor.y;
    sums->area += patch.area;
    sums->x += patch.x + patch.area * x;
    sums->y += patch.y + patch.area * y;
    sums->second += patch.second + 2 * (patch.x * x + patch.y * y) + patch.area * (x * x + y * y);
}

static moment_sums strip(double length, vec2 normal, double r) {
    double area = length * r;
    return (moment_sums){area, area * r / 2 * (double)normal.x, area * r / 2 * (double)normal.y,
                         area * (length * length / 12 + r * r / 3)};
}

/* At a dent it is negative, and takes away what two strips share. */
static moment_sums sector(vec2 from, vec2 to, double r) {
    double angle = (double)urto_atan2(vec2_cross(from, to), vec2_dot(from, to)),
           third = r * r * r / 3;
    return (moment_sums){r * r * angle / 2, third * (double)(to.y - from.y),
                         third * (double)(from.x - to.x), r * r * r * r * angle / 4};
}

area_moments urto_rim_moments(const vec2 *points, int count, vec2 scale, float radius,
                              bool is_hole) {
    bool backwards =
        (urto_signed_area(points, count) * (double)scale.x * (double)scale.y < 0) != is_hole;
    moment_sums sums = {0};
    vec2 from = {0, 0}, first_normal = {0, 0}, last_normal = {0, 0};
    for (int i = 1; i <= count; i++) {
        vec2 to =
            vec2_stretch(vec2_sub(points[(backwards ? count - i : i) % count], points[0]), scale);
        vec2 edge = vec2_sub(to, from), normal = urto_vec2_normalize((vec2){edge.y, -edge.x});
        if (vec2_is_zero(edge))
            continue;
        add_patch(&sums, vec2_add_scaled(from, edge, 0.5f),
                  strip((double)urto_vec2_length(edge), normal, (double)radius));
        if (vec2_is_zero(first_normal))
            first_normal = normal;
        else
            add_patch(&sums, from, sector(last_normal, normal, (double)radius));
        last_normal = normal;
        from = to;
    }
    add_patch(&sums, from, sector(last_normal, first_normal, (double)radius));
    if (!(sums.area > 0))
        return (area_moments){0};
    double x = sums.x / sums.area, y = sums.y / sums.area,
           inertia = sums.second - sums.area * (x * x + y * y);
    return (area_moments){sums.area,
                          vec2_add(vec2_stretch(points[0], scale), (vec2){(float)x, (float)y}),
                          inertia > 0 ? inertia : 0};
}

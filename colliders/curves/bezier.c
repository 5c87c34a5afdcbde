#include "colliders/curves/bezier.h"

/* A sum under this share of the size of its terms is taken for rounding. */
#define CANCELLED 1e-13

void urto_bezier_load(bezier *to, urto_curve curve, axes seen) {
    to->count = curve.count;
    for (int i = 0; i < curve.count; i++)
        to->points[i] = seen_in(seen, dvec3_of(control_point(curve, i)));
}

void urto_bezier_copy(bezier *to, const bezier *from, axes seen) {
    to->count = from->count;
    to->points[0] = seen_in(seen, from->points[0]);
    for (int i = 1; i < from->count; i++)
        to->points[i] = seen_in(seen, from->points[i]);
}

void urto_bezier_derive(bezier *to, const bezier *from) {
    int degree = from->count - 1;
    if (degree < 1)
        to->points[0] = dvec3_all(0);
    for (int i = 0; i < degree; i++)
        to->points[i] = dvec3_scale(dvec3_sub(from->points[i + 1], from->points[i]), degree);
    to->count = max_int(degree, 1);
}

static void keep_before(bezier *curve, double t) {
    for (int level = 1; level < curve->count; level++)
        for (int i = curve->count - 1; i >= level; i--)
            curve->points[i] = dvec3_blend(curve->points[i - 1], curve->points[i], t);
}

static void keep_after(bezier *curve, double t) {
    for (int last = curve->count - 1; last > 0; last--)
        for (int i = 0; i < last; i++)
            curve->points[i] = dvec3_blend(curve->points[i], curve->points[i + 1], t);
}

void urto_bezier_section(bezier *to, const bezier *from, double start, double end) {
    urto_bezier_copy(to, from, IN_SPACE);
    if (end < 1)
        keep_before(to, end);
    if (start > 0)
        keep_after(to, start / end);
}

dvec3 urto_bezier_point_of_any_degree(const bezier *curve, double t) {
    bezier rest;
    urto_bezier_copy(&rest, curve, IN_SPACE);
    keep_after(&rest, t);
    return rest.points[0];
}

/* How large the terms are that add up to the curve's point. */
static double size_of_terms(const bezier *curve, double t) {
    bezier sizes;
    urto_bezier_copy(&sizes, curve, IN_SPACE);
    for (int i = 0; i < sizes.count; i++)
        sizes.points[i] = dvec3_abs(sizes.points[i]);
    return dvec3_greatest(bezier_point(&sizes, t));
}

/* `v` is not zero, but its square may be. */
static motion motion_of(dvec3 v) {
    double reach = dvec3_reach(v);
    dvec3 scaled = {v.x / reach, v.y / reach, v.z / reach};
    double length = dvec3_length(scaled);
    return (motion){dvec3_scale(scaled, 1 / length), length * reach};
}

/* Beside a stop the curve runs along its first derivative that is not zero: forwards after it, and
 * before it backwards if that derivative's order is even. */
static dvec3 heading_at_stop(const bezier *velocity, double t, bool is_arriving) {
    bezier higher;
    urto_bezier_copy(&higher, velocity, IN_SPACE);
    for (int order = 2; higher.count > 1; order++) {
        urto_bezier_derive(&higher, &higher);
        dvec3 v = bezier_point(&higher, t);
        if (dvec3_reach(v) > CANCELLED * size_of_terms(&higher, t))
            return dvec3_scale(motion_of(v).heading, is_arriving && order % 2 == 0 ? -1 : 1);
    }
    return dvec3_all(0);
}

motion urto_bezier_motion(const bezier *velocity, double t) {
    dvec3 v = bezier_point(velocity, t);
    double terms = size_of_terms(velocity, t);
    if (dvec3_reach(v) > CANCELLED * terms)
        return motion_of(v);
    /* The terms themselves vanish only at an end. */
    return (motion){heading_at_stop(velocity, t, terms == 0 && t > 0.5), 0};
}

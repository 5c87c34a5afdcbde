#include "colliders/curves/extremes.h"

#include "colliders/curves/roots.h"

#include <string.h>

static double next_binomial(double binomial, int degree, int index) {
    return binomial * (degree - index) / (index + 1);
}

static void multiply(polynomial *product, const bezier *a, const bezier *b) {
    product->count = a->count + b->count - 1;
    memset(product->terms, 0, (size_t)product->count * sizeof product->terms[0]);
    double weight_a = 1;
    for (int i = 0; i < a->count; i++) {
        double weight = weight_a;
        for (int j = 0; j < b->count; j++) {
            product->terms[i + j] += weight * dvec3_dot(a->points[i], b->points[j]);
            weight = next_binomial(weight, b->count - 1, j);
        }
        weight_a = next_binomial(weight_a, a->count - 1, i);
    }
    double divisor = 1;
    for (int i = 0; i < product->count; i++) {
        product->terms[i] /= divisor;
        divisor = next_binomial(divisor, product->count - 1, i);
    }
}

static approach nearer(approach best, const bezier *offset, double t) {
    dvec3 gap = bezier_point(offset, t);
    return dvec3_dot(gap, gap) < best.squared_distance ? (approach){t, dvec3_dot(gap, gap)} : best;
}

approach urto_bezier_approach(const bezier *curve, dvec3 point, double start, double end) {
    bezier offset, velocity;
    urto_bezier_section(&offset, curve, start, end);
    urto_bezier_derive(&velocity, &offset);
    for (int i = 0; i < offset.count; i++)
        offset.points[i] = dvec3_sub(offset.points[i], point);
    polynomial receding;
    multiply(&receding, &offset, &velocity);

    approach best = nearer(nearer((approach){0, HUGE_VAL}, &offset, 0), &offset, 1);
    root_search search = urto_search_roots(&receding);
    for (double t; urto_next_root(&search, &t);)
        best = nearer(best, &offset, t);
    best.t = best.t == 1 ? end : start + (end - start) * best.t;
    return best;
}

extent3 urto_bezier_enclose(const bezier *curve, extent3 box) {
    static const dvec3 units[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    extent3 hull = NO_EXTENT3;
    for (int i = 0; i < curve->count; i++)
        hull = extent3_with(hull, curve->points[i]);
    box = extent3_with(extent3_with(box, curve->points[0]), curve->points[curve->count - 1]);

    bezier velocity;
    urto_bezier_derive(&velocity, curve);
    for (int axis = 0; axis < 3; axis++) {
        polynomial rate;
        rate.count = velocity.count;
        for (int i = 0; i < velocity.count; i++)
            rate.terms[i] = dvec3_dot(velocity.points[i], units[axis]);
        root_search search = urto_search_roots(&rate);
        /* Rounding must not give a level curve any thickness. */
        for (double t; urto_next_root(&search, &t);)
            box =
                extent3_with(box, dvec3_max(hull.min, dvec3_min(hull.max, bezier_point(curve, t))));
    }
    return box;
}

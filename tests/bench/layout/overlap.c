/* By the separating axis theorem. The best axis is normal to a side or, where two corners are the
 * nearest parts, the line through them. Trying them all is slow, and plainly right. */
#include "tests/bench/layout/overlap.h"

static double depth_along(const shape *a, const shape *b, vector axis) {
    double size = length(axis);
    if (size == 0) {
        return HUGE_VAL;
    }
    vector forward = scaled(axis, 1 / size);
    vector backward = scaled(forward, -1);
    return fmin(shape_reach(a, forward) + shape_reach(b, backward),
                shape_reach(a, backward) + shape_reach(b, forward));
}

static double depth_across_sides(const shape *a, const shape *b) {
    double depth = HUGE_VAL;
    for (int i = 0; i < a->count; i++) {
        vector side = subtract(a->points[(i + 1) % a->count], a->points[i]);
        depth = fmin(depth, depth_along(a, b, (vector){side.y, -side.x}));
    }
    return depth;
}

double overlap_depth(const shape *a, const shape *b) {
    /* Concentric circles offer no axis of their own. */
    double depth = depth_along(a, b, (vector){1, 0});
    depth = fmin(depth, fmin(depth_across_sides(a, b), depth_across_sides(b, a)));
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            depth = fmin(depth, depth_along(a, b, subtract(b->points[j], a->points[i])));
        }
    }
    return depth;
}

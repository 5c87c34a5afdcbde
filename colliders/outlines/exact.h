/* Questions about float points that are answered exactly. Each tries plain doubles first, and sums
 * without rounding only when their error could matter (Shewchuk 1997). */
#ifndef URTO_COLLIDERS_OUTLINES_EXACT_H
#define URTO_COLLIDERS_OUTLINES_EXACT_H

#include "engine/base/vector.h"

/* Bounds the error of a few double operations, as a share of the terms' magnitudes. */
#define DOUBLE_ERROR_SHARE 0x1p-49

static inline int sign_of(double value) { return (value > 0) - (value < 0); }

/* Twice a triangle's signed area, and the magnitude that its error is a share of. */
typedef struct rough_turn {
    double value, magnitude;
} rough_turn;

static inline rough_turn estimate_turn(vec2 a, vec2 b, vec2 c) {
    double first = ((double)b.x - (double)a.x) * ((double)c.y - (double)a.y);
    double second = ((double)b.y - (double)a.y) * ((double)c.x - (double)a.x);
    return (rough_turn){first - second, fabs(first) + fabs(second)};
}

/* Twice the signed area, with the true sign and nearly all its digits. */
double urto_exact_turn(vec2 a, vec2 b, vec2 c);

/* Likewise, six times the signed volume of four points in 3D, each given as its x and y and its z.
 */
double urto_exact_volume(const vec2 points[4], const float heights[4]);

/* 1 if `point` is left of the line from `from` to `to`, -1 if right, 0 if on it. */
static inline int side_of(vec2 from, vec2 to, vec2 point) {
    rough_turn turn = estimate_turn(from, to, point);
    if (fabs(turn.value) >= DOUBLE_ERROR_SHARE * turn.magnitude)
        return sign_of(turn.value);
    return sign_of(urto_exact_turn(from, to, point));
}

/* No float lies between a coordinate of `point` and the true one, so these few numbers compare a
 * crossing with any float point exactly. */
typedef struct crossing {
    vec2 point;
    int excess_x, excess_y; /* the sign of the true coordinate less the rounded one */
} crossing;

/* Where segment a-b crosses the line through c and d, which must have its ends on either side. */
crossing urto_crossing_of(vec2 a, vec2 b, vec2 c, vec2 d);

static inline bool crossing_sweeps_before(crossing at, vec2 point) {
    if (at.point.x != point.x)
        return at.point.x < point.x;
    if (at.excess_x != 0)
        return at.excess_x < 0;
    return at.point.y != point.y ? at.point.y < point.y : at.excess_y < 0;
}

#endif

/* Vectors of doubles. The difference of two floats of like size is exact in one, and so is the
 * product of two such differences, and no product of a few floats overflows or vanishes. */
#ifndef URTO_COLLIDERS_FIGURES_DVEC2_H
#define URTO_COLLIDERS_FIGURES_DVEC2_H

#include "engine/base/vector.h"

typedef struct dvec2 {
    double x, y;
} dvec2;

static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }

static inline dvec2 dvec2_of(vec2 v) { return (dvec2){(double)v.x, (double)v.y}; }
static inline vec2 dvec2_rounded(dvec2 v) { return (vec2){(float)v.x, (float)v.y}; }
static inline dvec2 dvec2_add(dvec2 a, dvec2 b) { return (dvec2){a.x + b.x, a.y + b.y}; }
static inline dvec2 dvec2_sub(dvec2 a, dvec2 b) { return (dvec2){a.x - b.x, a.y - b.y}; }
static inline dvec2 dvec2_negate(dvec2 v) { return (dvec2){-v.x, -v.y}; }
static inline dvec2 dvec2_scale(dvec2 v, double factor) {
    return (dvec2){v.x * factor, v.y * factor};
}
static inline dvec2 dvec2_add_scaled(dvec2 a, dvec2 b, double factor) {
    return dvec2_add(a, dvec2_scale(b, factor));
}
static inline dvec2 dvec2_lerp(dvec2 a, dvec2 b, double fraction) {
    return dvec2_add_scaled(a, dvec2_sub(b, a), fraction);
}
static inline double dvec2_dot(dvec2 a, dvec2 b) { return a.x * b.x + a.y * b.y; }
static inline double dvec2_cross(dvec2 a, dvec2 b) { return a.x * b.y - a.y * b.x; }
static inline dvec2 dvec2_left(dvec2 v) { return (dvec2){-v.y, v.x}; }
/* Out of an anticlockwise ring, from one of its edges. */
static inline dvec2 dvec2_right(dvec2 v) { return (dvec2){v.y, -v.x}; }
static inline double dvec2_length(dvec2 v) { return sqrt(dvec2_dot(v, v)); }
static inline double dvec2_distance(dvec2 a, dvec2 b) { return dvec2_length(dvec2_sub(a, b)); }
static inline bool dvec2_is_zero(dvec2 v) { return v.x == 0 && v.y == 0; }
/* `v` is not zero. */
static inline dvec2 dvec2_unit(dvec2 v) {
    double length = dvec2_length(v);
    return (dvec2){v.x / length, v.y / length};
}
/* By x, then by y. */
static inline bool dvec2_precedes(dvec2 a, dvec2 b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

#endif

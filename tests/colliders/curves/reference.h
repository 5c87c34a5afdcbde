/* Curves by the book: the Bernstein sum in long double, sharing nothing with the library. */
#ifndef URTO_TESTS_COLLIDERS_CURVES_REFERENCE_H
#define URTO_TESTS_COLLIDERS_CURVES_REFERENCE_H

#include "tests/support/fixture.h"
#include "tests/support/random.h"

#include <float.h>
#include <math.h>

typedef long double real;
typedef struct triple {
    real x, y, z;
} triple;

extern const urto_context reporting;

static inline triple wide(urto_vec3 v) { return (triple){(real)v.x, (real)v.y, (real)v.z}; }
static inline triple level(urto_vec2 v) { return (triple){(real)v.x, (real)v.y, 0}; }
static inline triple plus(triple a, triple b, real times) {
    return (triple){a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
}
static inline triple minus(triple a, triple b) { return plus(a, b, -1); }
static inline triple times(triple v, real factor) { return plus((triple){0}, v, factor); }
static inline real inner(triple a, triple b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline triple outer(triple a, triple b) {
    return (triple){a.y * b.z - b.y * a.z, b.x * a.z - a.x * b.z, a.x * b.y - b.x * a.y};
}
static inline real norm(triple v) { return sqrtl(inner(v, v)); }
static inline real apart(triple a, triple b) { return norm(minus(a, b)); }

triple bernstein(urto_curve curve, real t);
/* Of the chords between `steps` + 1 points, from t = 0 to `end`. */
real chord_length(urto_curve curve, real end, int steps);
real distance_to_segment(triple point, triple a, triple b);
/* How far rounding to a float can move a point that lies among the curve's control points. */
real rounding_of(urto_curve curve);

urto_vec3 random_point(generator *source, float reach);
/* Control points within 10 of each other. Some repeat, some are in line, and some are far away. */
urto_curve random_curve(generator *source, urto_vec3 *room, int count);
/* It crosses itself at the origin: at its start at height 1, and half way round at height -1. */
urto_spline *make_eight(void);

#endif

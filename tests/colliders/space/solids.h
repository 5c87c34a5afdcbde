/* Random 3D input, and arithmetic for the oracles. */
#ifndef URTO_TESTS_COLLIDERS_SPACE_SOLIDS_H
#define URTO_TESTS_COLLIDERS_SPACE_SOLIDS_H

#include "tests/support/fixture.h"
#include "tests/support/random.h"

#include <math.h>

#define REPORTED (&(urto_context){.on_error = collect_report})

static inline urto_vec3 vec3(float x, float y, float z) { return (urto_vec3){x, y, z}; }

static inline urto_vec3 random_vec3(generator *source, float reach) {
    urto_vec2 flat = random_vector(source, reach);
    return vec3(flat.x, flat.y, random_between(source, -reach, reach));
}

static inline urto_vec3 random_grid_vec3(generator *source, float reach) {
    urto_vec3 v = random_vec3(source, reach + 0.49f);
    return vec3(roundf(v.x), roundf(v.y), roundf(v.z));
}

static inline urto_pose3 random_pose3(generator *source, float reach) {
    urto_vec3 position = random_vec3(source, reach), axis = random_vec3(source, 1);
    return urto_pose3_from_axis_angle(position, axis, random_between(source, -4, 4));
}

typedef struct triple {
    double x, y, z;
} triple;

static inline triple triple_of(urto_vec3 v) {
    return (triple){(double)v.x, (double)v.y, (double)v.z};
}
static inline triple triple_step(triple a, triple b, double t) {
    return (triple){a.x + b.x * t, a.y + b.y * t, a.z + b.z * t};
}
static inline triple triple_minus(triple a, triple b) { return triple_step(a, b, -1); }
static inline double triple_dot(triple a, triple b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline triple triple_cross(triple a, triple b) {
    return (triple){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline double triple_distance(triple a, triple b) {
    return sqrt(triple_dot(triple_minus(a, b), triple_minus(a, b)));
}

/* How far all of `b` is beyond all of `a`, or the other way round, times the axis's length. */
static inline double gap_along(triple axis, const triple *a, const triple *b, int count) {
    double ahead = HUGE_VAL, behind = HUGE_VAL;
    for (int i = 0; i < count * count; i++) {
        double step = triple_dot(axis, triple_minus(b[i / count], a[i % count]));
        ahead = step < ahead ? step : ahead;
        behind = -step < behind ? -step : behind;
    }
    return ahead > behind ? ahead : behind;
}

#endif

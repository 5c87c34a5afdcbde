/* A Bezier curve of any degree, in 3D and in doubles. A 2D curve is one at height 0. */
#ifndef URTO_COLLIDERS_CURVES_BEZIER_H
#define URTO_COLLIDERS_CURVES_BEZIER_H

#include "colliders/space/frame.h"
#include "urto/curve.h"

/* It is large, and a cubic uses little of it, so it is never cleared or assigned whole. */
typedef struct bezier {
    int count;
    dvec3 points[URTO_MAX_CURVE_POINTS];
} bezier;

/* What a call that has a 2D and a 3D form looks at. */
typedef enum axes {
    IN_PLAN,
    IN_SPACE,
} axes;

static inline dvec3 seen_in(axes seen, dvec3 v) {
    return seen == IN_PLAN ? (dvec3){v.x, v.y, 0} : v;
}
static inline urto_vec3 at_height(vec2 v, float z) { return (urto_vec3){v.x, v.y, z}; }
static inline vec2 plan_of(urto_vec3 v) { return (vec2){v.x, v.y}; }
static inline bool vec3_equal(urto_vec3 a, urto_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}
static inline double dvec3_reach(dvec3 v) { return dvec3_greatest(dvec3_abs(v)); }
/* Exact at both ends. */
static inline dvec3 dvec3_blend(dvec3 a, dvec3 b, double t) {
    return dvec3_add_scaled(dvec3_scale(a, 1 - t), b, t);
}

static inline urto_vec3 control_point(urto_curve curve, int index) {
    return curve.points ? at_height(curve.points[index], 0) : curve.points3[index];
}

void urto_bezier_load(bezier *to, urto_curve curve, axes seen);
void urto_bezier_copy(bezier *to, const bezier *from, axes seen);
/* `to` may be `from`. A single point's derivative is a single zero. */
void urto_bezier_derive(bezier *to, const bezier *from);
/* The part between two values of t, where `start` <= `end`. */
void urto_bezier_section(bezier *to, const bezier *from, double start, double end);

dvec3 urto_bezier_point_of_any_degree(const bezier *curve, double t);

/* By de Casteljau. A cubic's velocity is spelt out, because measuring splines is little else. */
static inline dvec3 bezier_point(const bezier *curve, double t) {
    const dvec3 *p = curve->points;
    return curve->count == 3
               ? dvec3_blend(dvec3_blend(p[0], p[1], t), dvec3_blend(p[1], p[2], t), t)
               : urto_bezier_point_of_any_degree(curve, t);
}

typedef struct motion {
    dvec3 heading; /* of length 1, or zero on a curve that never moves */
    double speed;  /* 0 where the velocity is no more than rounding */
} motion;

motion urto_bezier_motion(const bezier *velocity, double t);

#endif

/* The nearest and the outermost places of a curve. Each is an end, or the root of a derivative. */
#ifndef URTO_COLLIDERS_CURVES_EXTREMES_H
#define URTO_COLLIDERS_CURVES_EXTREMES_H

#include "colliders/curves/bezier.h"

typedef struct approach {
    double t, squared_distance;
} approach;

/* The nearest place with t from `start` to `end`. */
approach urto_bezier_approach(const bezier *curve, dvec3 point, double start, double end);

/* Grows `box` to hold the curve. */
extent3 urto_bezier_enclose(const bezier *curve, extent3 box);

#endif

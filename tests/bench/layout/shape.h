/* Convex shapes as plain data: some points, thickened by a radius. Sizes are full sizes. */
#ifndef BENCH_SHAPE_H
#define BENCH_SHAPE_H

#include "tests/bench/layout/vector.h"

/* The most that every engine takes. */
#define SHAPE_MAX_POINTS 8

typedef enum shape_kind {
    SHAPE_BOX,
    SHAPE_CIRCLE,
    SHAPE_CAPSULE,
    SHAPE_POLYGON,
} shape_kind;

typedef struct shape {
    shape_kind kind;
    int count;
    vector points[SHAPE_MAX_POINTS]; /* anticlockwise */
    double radius;
    /* How it was made, for an engine that takes a size and a place rather than points. */
    vector size, offset;
    double angle;
} shape;

shape box(double width, double height);
shape circle(double diameter);
/* It lies along x, so `width` must be the greater. */
shape capsule(double width, double height);
shape polygon(const vector *points, int count);
/* It stands on a flat side. `diameter` is that of the circle through its corners. */
shape regular_polygon(int sides, double diameter);
/* A capsule with no thickness: one stretch of an edge chain. */
shape segment(vector from, vector to);

/* The shape turned about the origin, then moved. */
shape placed(shape local, vector offset, double angle);
/* How far it extends from the origin along a unit direction. */
double shape_reach(const shape *convex, vector direction);

#endif

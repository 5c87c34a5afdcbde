/* Plane vectors in double precision, so that measuring adds no error of its own. */
#ifndef BENCH_VECTOR_H
#define BENCH_VECTOR_H

#include <math.h>

#define PI 3.14159265358979323846
#define DEGREE (PI / 180)

typedef struct vector {
    double x, y;
} vector;

static inline vector add(vector a, vector b) { return (vector){a.x + b.x, a.y + b.y}; }
static inline vector subtract(vector a, vector b) { return (vector){a.x - b.x, a.y - b.y}; }
static inline vector scaled(vector v, double by) { return (vector){v.x * by, v.y * by}; }
static inline double dot(vector a, vector b) { return a.x * b.x + a.y * b.y; }
static inline double cross(vector a, vector b) { return a.x * b.y - a.y * b.x; }
static inline double length(vector v) { return sqrt(dot(v, v)); }
static inline double distance(vector a, vector b) { return length(subtract(a, b)); }
static inline vector heading(double angle) { return (vector){cos(angle), sin(angle)}; }

static inline vector rotated(vector v, double angle) {
    vector turn = heading(angle);
    return (vector){turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y};
}

#endif

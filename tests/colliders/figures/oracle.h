/* Random figures, and slow answers about them that share no code with the library. */
#ifndef URTO_TESTS_COLLIDERS_FIGURES_ORACLE_H
#define URTO_TESTS_COLLIDERS_FIGURES_ORACLE_H

#include "tests/support/fixture.h"
#include "tests/support/random.h"

#include <math.h>

#define REPORTED (&(urto_context){.on_error = collect_report})

enum {
    KIND_COUNT = URTO_FIGURE_POLYGON + 1,
    MOST_POINTS = 48
};

typedef struct spot {
    double x, y;
} spot;

static inline spot spot_of(urto_vec2 v) { return (spot){(double)v.x, (double)v.y}; }
static inline spot spot_minus(spot a, spot b) { return (spot){a.x - b.x, a.y - b.y}; }
static inline spot spot_step(spot a, spot b, double t) {
    return (spot){a.x + b.x * t, a.y + b.y * t};
}
static inline double spot_dot(spot a, spot b) { return a.x * b.x + a.y * b.y; }
static inline double spot_cross(spot a, spot b) { return a.x * b.y - a.y * b.x; }
static inline double spot_length(spot v) { return sqrt(spot_dot(v, v)); }

/* A polygon points into its own specimen, so do not copy one. */
typedef struct specimen {
    urto_figure figure;
    urto_vec2 points[MOST_POINTS];
} specimen;

/* Within about 4 of the origin. Some have a radius, and some a size of zero. Polygons have either
 * winding, and some have repeated, collinear and slightly shaken points. */
void random_figure(generator *source, urto_figure_kind kind, specimen *made);
/* On whole numbers, so that many touch exactly. */
void random_grid_figure(generator *source, urto_figure_kind kind, specimen *made);
/* Scales about the origin, then moves. */
void transform_figure(specimen *made, float scale, urto_vec2 move);

/* A line is given as a very long segment. Returns the count. */
int corners_of(const urto_figure *figure, spot corners[MOST_POINTS]);
/* The greatest dot product with a point of the figure. `axis` has length 1. */
double reach_along(const urto_figure *figure, spot axis);
/* The gap, or minus the depth, by trying every axis that could matter. */
double slow_gap(const urto_figure *a, const urto_figure *b);
/* Negative inside. */
double distance_to(const urto_figure *figure, spot point);
bool has_area(const urto_figure *figure);

#endif

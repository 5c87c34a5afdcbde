/* Geometry by brute force, in doubles and apart from the engine, and levels to try it on. */
#ifndef URTO_TESTS_QUERIES_ORACLE_H
#define URTO_TESTS_QUERIES_ORACLE_H

#include "tests/support/fixture.h"
#include "tests/support/random.h"

enum {
    MOST_STROKES = 160,
    LEVEL_SIZE = 48
};

typedef struct spot {
    double x, y;
} spot;

/* Strokes thickened by a radius. If it is filled, they are its whole outline. */
typedef struct drawing {
    spot strokes[MOST_STROKES][2];
    int count;
    double radius;
    bool is_filled;
} drawing;

static inline spot spot_of(urto_vec2 v) { return (spot){(double)v.x, (double)v.y}; }

drawing draw_point(urto_vec2 point);
/* To the nearest stroke, less the radius; negative inside. */
double distance_to(const drawing *shape, spot point);
/* Not positive when they overlap. */
double gap_between(const drawing *a, const drawing *b);
/* A quick bound, by circles: the gap is at least this all the way along `travel`. */
double least_gap(const drawing *a, urto_vec2 travel, const drawing *b);
/* How far `mover`, which starts clear, goes along `travel` until the gap is `gap`; or infinity. */
double distance_until(const drawing *mover, urto_vec2 travel, const drawing *target, double gap);

/* Every kind of collider, on every kind of body, in a square `2 * LEVEL_REACH` wide. */
#define LEVEL_REACH 15.0f
typedef struct level {
    urto_world *world;
    urto_collider colliders[LEVEL_SIZE];
    drawing drawings[LEVEL_SIZE];
} level;

void make_level(level *made, generator *source);
/* Steps the level, moves some of it by hand, and draws it anew. */
void stir_level(level *made, generator *source);
int place_in_level(const level *made, urto_collider collider);

typedef struct sample {
    urto_figure figure;
    urto_vec2 points[5], center;
    drawing drawn;
} sample;

void make_sample(sample *made, generator *source);

#endif

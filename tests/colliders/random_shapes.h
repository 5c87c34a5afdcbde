/* Seeded shapes of every kind, and slow, plain answers about them. */
#ifndef URTO_TESTS_COLLIDERS_RANDOM_SHAPES_H
#define URTO_TESTS_COLLIDERS_RANDOM_SHAPES_H

#include "colliders/shapes/convex.h"
#include "tests/support/random.h"

enum {
    MOST_SAMPLE_CORNERS = 40
};

/* `shape` points into `corners`, so a sample is not to be copied. */
typedef struct sample {
    convex shape;
    corner corners[2 * MOST_SAMPLE_CORNERS];
} sample;

/* A circle, capsule, edge, box or polygon, up to about 1 from its origin. */
void random_sample(generator *source, sample *made);
void random_polygon(generator *source, int count, sample *made);
transform random_frame(generator *source, float reach);

/* The distance between two shapes, or less than zero by the shortest push that parts them. */
double true_separation(const convex *a, transform frame_a, const convex *b, transform frame_b);
double point_separation(const convex *shape, transform frame, vec2 point);

#endif

/* Outlines for tests: written as text, random, or from a family that comes in any size. */
#ifndef URTO_TESTS_OUTLINES_SKETCH_H
#define URTO_TESTS_OUTLINES_SKETCH_H

#include "tests/support/check.h"
#include "tests/support/random.h"

/* Reports go to the test's collector. */
extern const urto_context reporting;
/* Reports go nowhere. */
extern const urto_context quiet;

/* It lasts until the test ends, or until forget_sketches. */
typedef struct sketch {
    urto_outline outline;
    urto_region region; /* of that one outline */
    urto_vec2 *points;
    int *sizes;
    int count;
    urto_region *owned;
    struct sketch *older;
} sketch;

#define OUTLINE_RULE(name) cmocka_unit_test_teardown(name, end_outline_test)
int end_outline_test(void **state);
void forget_sketches(void);

/* Destroys the region along with the sketches. */
const urto_region *kept(urto_region *region);

sketch *new_sketch(int most_points);
void begin_ring(sketch *drawn);
void add_point(sketch *drawn, float x, float y);
void add_rectangle(sketch *drawn, float left, float bottom, float right, float top);
/* From text such as "0 0, 4 0, 0 4; 1 1, 2 1, 1 2". */
sketch *written(const char *text);

/* Rings of whole coordinates below `grid`, so that they often touch, overlap and cross. */
sketch *grid_scribble(generator *source, int grid, int rings, int most_points);
/* Rings of any coordinates within 1 of the origin. */
sketch *free_scribble(generator *source, int rings, int most_points);

/* Valid outlines of about `count` points. */
typedef sketch *family(generator *source, int count);
family noisy_star, comb, spiral, terrain, sieve, pinwheel, dented_disc;
enum {
    FAMILY_COUNT = 7
};
extern family *const families[FAMILY_COUNT];

/* A scale by a power of two, then a shift. Small whole coordinates come through exactly. */
typedef struct setting {
    float scale, shift;
} setting;
enum {
    SETTING_COUNT = 5
};
/* Plain, tiny, denormal, huge and far off. */
extern const setting settings[SETTING_COUNT];
urto_vec2 point_in_setting(setting where, urto_vec2 point);
sketch *in_setting(setting where, const sketch *original);

#endif

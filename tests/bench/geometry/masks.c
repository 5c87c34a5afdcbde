/* The overlap of two masks, against a loop over their pixels. */
#include "tests/bench/clock.h"
#include "tests/bench/geometry/pixel_loops.h"
#include "tests/bench/race.h"

#include <stdio.h>
#include <stdlib.h>
#include <urto/mask.h>

#define LEAST_TIMES 30
#define OFFSETS 64
/* A run repeats its offsets until it has covered about this many pixels. */
#define PIXELS_PER_RUN 100000000

typedef struct sprite {
    uint8_t *bytes;
    urto_mask *mask;
} sprite;

typedef struct overlap_case {
    int side, tests;
    sprite a, b;
    urto_pixel offsets[OFFSETS];
    int areas[OFFSETS];
} overlap_case;

typedef struct overlap_job {
    const overlap_case *pair;
    bool wants_area;
    pixel_loop *loop; /* NULL for Urto */
} overlap_job;

/* Of a square from (-1, -1) to (1, 1). */
typedef bool picture_fn(vector point);

static bool disc(vector point) { return length(point) < 1; }
static bool left_triangle(vector point) { return point.x < point.y; }
static bool right_triangle(vector point) { return point.x >= point.y; }

static sprite paint(picture_fn *picture, int side) {
    uint8_t *bytes = allocate(side * side, 1);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            bytes[y * side + x] =
                picture((vector){(2.0 * x + 1) / side - 1, (2.0 * y + 1) / side - 1});
        }
    }
    urto_image image = {bytes, side, side, .stride = side, .bytes_per_pixel = 1};
    return (sprite){bytes, urto_mask_from_alpha(NULL, &image, 1)};
}

/* The offsets are odd, so never a whole byte, and they part the two triangles by a little. */
static overlap_case prepare(const report *table, picture_fn *a, picture_fn *b, int side) {
    overlap_case pair = {.side = side, .a = paint(a, side), .b = paint(b, side)};
    pair.tests =
        OFFSETS + PIXELS_PER_RUN / (side * side) / table->chosen->shrink / table->chosen->shrink;
    generator random = {1};
    for (int i = 0; i < OFFSETS; i++) {
        urto_pixel *at = &pair.offsets[i];
        at->x = 2 * random_below(&random, side / 8) + 1;
        at->y = at->x - random_below(&random, side / 4);
        pair.areas[i] = sum_shared_pixels(pair.a.bytes, pair.b.bytes, side, at->x, at->y);
    }
    return pair;
}

static void release(overlap_case *pair) {
    urto_mask_destroy(pair->a.mask);
    urto_mask_destroy(pair->b.mask);
    free(pair->a.bytes);
    free(pair->b.bytes);
}

static int answer(const overlap_job *job, urto_pixel at) {
    const overlap_case *pair = job->pair;
    const urto_pixel origin = {0, 0};
    if (job->loop) {
        return job->loop(pair->a.bytes, pair->b.bytes, pair->side, at.x, at.y);
    }
    return job->wants_area ? urto_masks_overlap_area(pair->a.mask, origin, pair->b.mask, at)
                           : urto_masks_overlap(pair->a.mask, origin, pair->b.mask, at, NULL);
}

static bool test_overlaps(void *context, double laps[MAX_LAPS]) {
    const overlap_job *job = context;
    const overlap_case *pair = job->pair;
    int wrong = 0;
    double start = seconds_now();
    for (int i = 0; i < pair->tests; i++) {
        wrong += answer(job, pair->offsets[i % OFFSETS]) != pair->areas[i % OFFSETS];
    }
    laps[0] = (seconds_now() - start) / pair->tests;
    return wrong == 0;
}

static void measure_area(report *table, int side) {
    overlap_case pair = prepare(table, disc, disc, side);
    overlap_job jobs[] = {
        {&pair, true, NULL}, {&pair, true, count_shared_pixels}, {&pair, true, sum_shared_pixels}};
    entrant ways[] = {{test_overlaps, &jobs[0], {0}},
                      {test_overlaps, &jobs[1], {0}},
                      {test_overlaps, &jobs[2], {0}}};
    race(table->chosen, ways, COUNT_OF(ways));
    report_lead(table, "area, against a pixel loop", ways[0].laps[0], ways[1].laps[0], LEAST_TIMES);
    report_lead(table, "area, against a vector loop", ways[0].laps[0], ways[2].laps[0], NO_TARGET);
    release(&pair);
}

static void measure_miss(report *table, int side) {
    overlap_case pair = prepare(table, left_triangle, right_triangle, side);
    overlap_job jobs[] = {{&pair, false, NULL}, {&pair, false, any_shared_pixel}};
    entrant ways[] = {{test_overlaps, &jobs[0], {0}}, {test_overlaps, &jobs[1], {0}}};
    race(table->chosen, ways, COUNT_OF(ways));
    report_lead(table, "a miss, against a pixel loop", ways[0].laps[0], ways[1].laps[0],
                LEAST_TIMES);
    release(&pair);
}

void measure_masks(report *table) {
    static const int sides[] = {64, 128, 512};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        name_subject(table, "Two masks, %d x %d", sides[i], sides[i]);
        measure_area(table, sides[i]);
        measure_miss(table, sides[i]);
    }
}

#include "colliders/contact/sweep.h"
#include "tests/colliders/random_shapes.h"
#include "tests/support/check.h"

enum {
    TRIALS = 600,
    SAMPLES = 100
};

#define STEP (1.0f / 60)
#define PRECISION 5e-5f

typedef struct trial {
    sample shapes[2];
    moving_convex movers[2];
} trial;

static double separation_at(const trial *t, float time) {
    return true_separation(&t->movers[0].shape, urto_moving_frame(&t->movers[0], time),
                           &t->movers[1].shape, urto_moving_frame(&t->movers[1], time));
}

/* They start apart, and fly roughly at each other at up to 300 m/s and 200 radians a second. */
static void draw(generator *source, trial *t) {
    for (int side = 0; side < 2; side++) {
        moving_convex *mover = &t->movers[side];
        random_sample(source, &t->shapes[side]);
        mover->shape = t->shapes[side].shape;
        mover->local = random_one_in(source, 2) ? IDENTITY : random_frame(source, 0.3f);
        mover->reach =
            urto_convex_reach(&mover->shape, transform_relative(mover->local, IDENTITY).origin);
        mover->route = (trajectory){.center = {side ? 2 : -2, random_between(source, -1, 1)}};
        mover->route.velocity = random_vector(source, 40);
        mover->route.velocity.x += random_between(source, 0, side ? -260 : 260);
        mover->route.acceleration = random_vector(source, 500);
        mover->route.angle = random_between(source, -3, 3);
        mover->route.spin = random_one_in(source, 3) ? 0 : random_between(source, -200, 200);
    }
}

static void assert_clear_until(const trial *t, float until, double depth) {
    for (int i = 0; i <= SAMPLES; i++)
        assert_true(separation_at(t, until * (float)i / SAMPLES) > -depth);
}

static void a_solid_sweep_stops_at_the_first_touch(void **state) {
    (void)state;
    generator source = {1};
    const sweep_rules rules = {
        .until = STEP, .precision = PRECISION, .graze = PRECISION, .hopeless_depth = 1};
    int hits = 0;
    for (int i = 0; i < TRIALS; i++) {
        trial t;
        sweep_hit hit;
        draw(&source, &t);
        sweep_outcome outcome = urto_sweep_solids(&t.movers[0], &t.movers[1], &rules, &hit);
        assert_int_not_equal(outcome, SWEEP_UNSURE);
        assert_clear_until(&t, outcome == SWEEP_HIT ? hit.time : STEP, 1e-3);
        if (outcome == SWEEP_HIT)
            assert_near(separation_at(&t, hit.time), 0, 1e-3);
        hits += outcome == SWEEP_HIT;
    }
    assert_in_range(hits, TRIALS / 4, 3 * TRIALS / 4);
}

static void an_overlap_sweep_stops_at_the_first_overlap(void **state) {
    (void)state;
    generator source = {2};
    const sweep_rules rules = {.until = STEP, .precision = PRECISION};
    int hits = 0;
    for (int i = 0; i < TRIALS; i++) {
        trial t;
        sweep_hit hit;
        draw(&source, &t);
        bool met = urto_sweep_overlap(&t.movers[0], &t.movers[1], &rules, &hit);
        assert_clear_until(&t, met ? hit.time : STEP, 1e-3);
        if (met)
            assert_near(separation_at(&t, hit.time), 0, 1e-3);
        hits += met;
    }
    assert_in_range(hits, TRIALS / 4, 3 * TRIALS / 4);
}

static void swept_bounds_hold_the_shape_all_the_way(void **state) {
    (void)state;
    generator source = {3};
    for (int i = 0; i < TRIALS; i++) {
        trial t;
        draw(&source, &t);
        const moving_convex *mover = &t.movers[0];
        bounds box = bounds_grown(urto_swept_bounds(mover, STEP), 1e-5f - mover->shape.radius);
        box_outline outline;
        convex core = urto_convex_outlined(&mover->shape, &outline);
        for (int k = 0; k <= SAMPLES; k++) {
            transform frame = urto_moving_frame(mover, STEP * (float)k / SAMPLES);
            vec2 vertex = transform_point(frame, core.corners[k % core.count].vertex);
            assert_true(bounds_overlap(box, (bounds){vertex, vertex}));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solid_sweep_stops_at_the_first_touch),
        cmocka_unit_test(an_overlap_sweep_stops_at_the_first_overlap),
        cmocka_unit_test(swept_bounds_hold_the_shape_all_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "colliders/contact/manifold.h"
#include "colliders/contact/outline_lanes.h"
#include "tests/colliders/random_shapes.h"
#include "tests/support/check.h"

enum {
    TRIALS = 20000
};

typedef struct trial {
    sample a, b;
    transform frame_a, frame_b;
    double truth;
    /* An edge within 2 degrees of lying flat on a face is measured along the normal of that face.
     */
    double tolerance;
} trial;

/* Deep overlaps have no one right manifold, so it draws again until there is none. */
static void draw(generator *source, trial *t) {
    do {
        random_sample(source, &t->a);
        random_sample(source, &t->b);
        t->frame_a = random_frame(source, 1.2f);
        t->frame_b = random_frame(source, 1.2f);
        t->truth = true_separation(&t->a.shape, t->frame_a, &t->b.shape, t->frame_b);
    } while (t->truth < -0.01);
    t->tolerance = 2e-5 + 0.001 * fabs(t->truth + (double)(t->a.shape.radius + t->b.shape.radius));
}

static void the_separation_is_the_distance_between_the_shapes(void **state) {
    (void)state;
    generator source = {1};
    for (int i = 0; i < TRIALS; i++) {
        trial t;
        draw(&source, &t);
        manifold m = collide(&t.a.shape, t.frame_a, &t.b.shape, t.frame_b);
        assert_near(manifold_gap(&m), t.truth, t.tolerance);
        assert_near(vec2_length(m.normal), 1, 1e-5);
    }
}

static void the_normal_separates_the_shapes_by_that_much(void **state) {
    (void)state;
    generator source = {2};
    for (int i = 0; i < TRIALS; i++) {
        trial t;
        draw(&source, &t);
        manifold m = collide(&t.a.shape, t.frame_a, &t.b.shape, t.frame_b);
        float gap =
            vec2_dot(m.normal, vec2_sub(t.frame_b.origin, t.frame_a.origin)) - t.a.shape.radius -
            t.b.shape.radius -
            urto_convex_support(&t.a.shape, vec2_unrotate(m.normal, t.frame_a.axis)) -
            urto_convex_support(&t.b.shape, vec2_unrotate(vec2_negate(m.normal), t.frame_b.axis));
        assert_near(gap, t.truth, t.tolerance + 1e-4);
    }
}

static void the_nearest_point_lies_on_both_surfaces(void **state) {
    (void)state;
    generator source = {3};
    for (int i = 0; i < TRIALS; i++) {
        trial t;
        draw(&source, &t);
        if (t.truth < 0)
            continue;
        manifold m = collide(&t.a.shape, t.frame_a, &t.b.shape, t.frame_b);
        vec2 on_a = manifold_point(&m, m.separation[1] < m.separation[0]);
        /* A point that is that little past a face's end is moved onto the face. */
        double tolerance = 1e-4 + 0.05 * (t.truth + (double)(t.a.shape.radius + t.b.shape.radius));
        assert_near(point_separation(&t.a.shape, t.frame_a, on_a), 0, tolerance);
        assert_near(point_separation(&t.b.shape, t.frame_b,
                                     vec2_add_scaled(on_a, m.normal, manifold_gap(&m))),
                    0, tolerance);
    }
}

static void a_box_on_a_box_touches_at_both_ends_of_what_they_share(void **state) {
    (void)state;
    convex box = {.kind = CONVEX_BOX, .half = {0.5f, 0.5f}};
    manifold m = collide(&box, IDENTITY, &box, (transform){{0.25f, 0.99f}, {1, 0}});
    assert_near(m.normal.y, 1, 0);
    assert_near(m.point.x, 0.5, 1e-6);
    assert_near(manifold_point(&m, 1).x, -0.25, 1e-6);
    assert_near(m.separation[0], -0.01, 1e-6);
    assert_near(m.separation[1], -0.01, 1e-6);
}

static lane_box as_box(const convex *shape, transform frame) {
    return (lane_box){{frame.origin.x, frame.origin.y},
                      {frame.axis.x, frame.axis.y},
                      {shape->half.x, shape->half.y},
                      shape->radius};
}

static void outline_of(const convex *shape, lane_outline *outline) {
    const int first = 0;
    if (shape->kind == CONVEX_POLYGON)
        outline_polygons(shape->corners, &first, &shape->count, outline);
    else
        outline_box((lane_vec2){shape->half.x, shape->half.y}, outline);
}

static void polygons_in_lanes_agree_with_polygons_one_at_a_time(void **state) {
    (void)state;
    generator source = {4};
    for (int compared = 0; compared < TRIALS / 4;) {
        trial t;
        draw(&source, &t);
        if (t.a.shape.kind != CONVEX_POLYGON ||
            max_int(t.a.shape.count, t.b.shape.count) > MOST_LANE_CORNERS)
            continue;
        lane_box a = as_box(&t.a.shape, t.frame_a), b = as_box(&t.b.shape, t.frame_b);
        lane_outline outline_a, outline_b;
        outline_of(&t.a.shape, &outline_a);
        outline_of(&t.b.shape, &outline_b);
        carry_outline(&b, &a, &outline_b);
        lane_manifold m = collide_outlines(&a, &outline_a, &b, &outline_b, 0);
        assert_near(least_separation(&m), t.truth, t.tolerance);

        vec2 travel = random_vector(&source, 1);
        assert_near(
            outlines_passing_gap(&a, &outline_a, &b, &outline_b, (lane_vec2){travel.x, travel.y}),
            urto_passing_gap(&t.a.shape, t.frame_a, &t.b.shape, t.frame_b, travel), 1e-4);
        compared++;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_separation_is_the_distance_between_the_shapes),
        cmocka_unit_test(the_normal_separates_the_shapes_by_that_much),
        cmocka_unit_test(the_nearest_point_lies_on_both_surfaces),
        cmocka_unit_test(a_box_on_a_box_touches_at_both_ends_of_what_they_share),
        cmocka_unit_test(polygons_in_lanes_agree_with_polygons_one_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Slices, circles and measures. */
#include "colliders/outlines/exact.h"
#include "tests/colliders/outlines/oracle.h"
#include "tests/colliders/outlines/sketch.h"
#include "tests/support/reports.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

typedef struct halves {
    const urto_region *left, *right;
} halves;

static halves sliced(const urto_region *region, vec2 from, vec2 to) {
    urto_region *left, *right;
    assert_ok(urto_region_slice(&reporting, region, from, to, &left, &right));
    assert_tidy(kept(left));
    assert_tidy(kept(right));
    return (halves){left, right};
}

TEST(each_connected_part_of_a_side_is_an_outline) {
    const sketch *cup = written("0 0, 3 0, 3 4, 2 4, 2 1, 1 1, 1 4, 0 4");
    halves parts = sliced(&cup->region, (vec2){1, 2}, (vec2){1.5f, 2});
    assert_int_equal(parts.left->count, 2);
    assert_int_equal(parts.right->count, 1);
    assert_exactly(plain_region_area(parts.left), 4);
    assert_exactly(plain_region_area(parts.right), 5);
}

TEST(a_line_that_misses_or_runs_along_an_edge_leaves_one_side_empty) {
    const sketch *wedge = written("0 0, 3 1, 0 2");
    const vec2 lines[][2] = {{{0, 0}, {3, 1}},   {{0, 9}, {0, 8}},         {{3, 0}, {3, 5}},
                             {{0, -1}, {5, -1}}, {{0, -9e8f}, {9e8f, -1}}, {{9e8f, 0}, {9e8f, 1}}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        halves parts = sliced(&wedge->region, lines[i][0], lines[i][1]);
        assert_exactly(plain_region_area(parts.left), 3);
        assert_int_equal(parts.right->count, 0);
        assert_int_equal(sliced(&wedge->region, lines[i][1], lines[i][0]).left->count, 0);
    }
    assert_int_equal(sliced(&(urto_region){0}, lines[0][0], lines[0][1]).left->count, 0);
}

TEST(a_cut_through_corners_to_within_rounding_leaves_no_crumbs) {
    const sketch *box = written("0.1 0.3, 0.7 0.3, 0.7 1.2, 0.1 1.2");
    halves parts = sliced(&box->region, (vec2){0.3f, 0.6f}, (vec2){0.5f, 0.9f});
    assert_int_equal(parts.left->outlines[0].ring_sizes[0], 3);
    assert_int_equal(parts.right->outlines[0].ring_sizes[0], 3);
}

static void assert_sides_hold_their_points(generator *source, const sketch *drawn, float scale,
                                           const vec2 line[2]) {
    halves parts = sliced(&drawn->region, line[0], line[1]);
    double blur = 0.02 * (double)scale;
    double length = hypot((double)(line[1].x - line[0].x), (double)(line[1].y - line[0].y));
    for (int i = 0; i < 20; i++) {
        vec2 probe =
            vec2_add_scaled(drawn->points[i % drawn->count], random_vector(source, 1), scale);
        double offset = estimate_turn(line[0], line[1], probe).value / length;
        if (fabs(offset) < blur || distance_to_edges(&drawn->outline, probe) < blur)
            continue;
        bool is_inside = outline_holds(&drawn->outline, probe);
        assert_int_equal(region_depth_at(parts.left, probe), is_inside && offset > 0);
        assert_int_equal(region_depth_at(parts.right, probe), is_inside && offset < 0);
    }
}

TEST(slices_agree_with_sampling) {
    generator source = {1};
    for (int trial = 0; trial < 2000; trial++, forget_sketches()) {
        setting where = settings[trial % SETTING_COUNT];
        const sketch *drawn = grid_scribble(&source, 7, 1 + trial % 2, 8);
        const sketch *line =
            trial % 3 ? grid_scribble(&source, 7, 1, 3) : free_scribble(&source, 1, 3);
        line = in_setting(where, line);
        if (!vec2_equal(line->points[0], line->points[1]))
            assert_sides_hold_their_points(&source, in_setting(where, drawn), where.scale,
                                           line->points);
    }
}

TEST(slicing_again_and_again_keeps_the_area_and_the_same_cut_changes_nothing) {
    generator source = {2};
    const sketch *star = noisy_star(&source, 30);
    enum {
        CUTS = 500
    };
    static const urto_outline *shards[16 * CUTS];
    int count = 0;
    shards[count++] = &star->outline;
    for (int cut = 0; cut < CUTS; cut++) {
        int chosen = random_index(&source, count);
        urto_region shard = {shards[chosen], 1};
        shards[chosen] = shards[--count];
        vec2 from = urto_region_centroid(&reporting, &shard);
        vec2 to = vec2_add(from, random_vector(&source, 5));
        halves parts = sliced(&shard, from, to);
        assert_int_equal(sliced(parts.left, from, to).right->count, 0);
        for (int i = 0; i < parts.left->count; i++)
            shards[count++] = &parts.left->outlines[i];
        for (int i = 0; i < parts.right->count; i++)
            shards[count++] = &parts.right->outlines[i];
    }
    double area = 0;
    for (int i = 0; i < count; i++)
        area += plain_area(shards[i]);
    assert_true(count > CUTS);
    assert_near(area, plain_area(&star->outline), 1e-4);
}

TEST(a_caller_that_flushes_denormals_gets_the_same_slice) {
#ifdef __SSE__
    const sketch *speck = in_setting(settings[2], written("0 0, 4 0, 4 4, 0 4"));
    urto_region *left, *right;
    unsigned mode = _mm_getcsr(), flush_bits = 0x8040;
    _mm_setcsr(mode | flush_bits);
    urto_status status = urto_region_slice(&reporting, &speck->region, speck->points[0],
                                           speck->points[2], &left, &right);
    _mm_setcsr(mode);
    assert_ok(status);
    assert_exactly(plain_region_area(kept(left)), plain_area(&speck->outline) / 2);
    assert_exactly(plain_region_area(kept(right)), plain_area(&speck->outline) / 2);
#else
    skip();
#endif
}

static urto_region *left_slice(const urto_context *context, const urto_region *input) {
    urto_region *left, *right;
    urto_status status =
        urto_region_slice(context, input, (vec2){0, 1}, (vec2){3, 2}, &left, &right);
    assert_int_equal(right != NULL, status == URTO_OK);
    urto_region_destroy(right);
    return left;
}

static urto_region *fine_circle(const urto_context *context, const urto_region *input) {
    return urto_region_from_circle(context, input->outlines->points[0], 1, 1e-4f);
}

TEST(slices_and_circles_survive_lack_of_memory) {
    generator source = {3};
    const sketch *star = noisy_star(&source, 600);
    assert_survives_lack_of_memory(left_slice, &star->region);
    assert_survives_lack_of_memory(fine_circle, &star->region);
}

TEST(a_circle_keeps_to_its_tolerance_with_few_sides) {
    const vec2 center = {3, -2};
    const float tolerances[] = {9, 0.1f, 0.01f, 0.001f};
    const int most_sides[] = {8, 12, 32, 100};
    for (int i = 0; i < COUNT_OF(tolerances); i++) {
        const urto_outline *disc =
            kept(urto_region_from_circle(&reporting, center, 2, tolerances[i]))->outlines;
        assert_between(disc->ring_sizes[0], 8, most_sides[i]);
        assert_between(distance_to_edges(disc, center), 2 - tolerances[i], 2);
        for (int j = 0; j < disc->ring_sizes[0]; j++)
            assert_near(urto_vec2_distance(disc->points[j], center), 2, 2e-6);
    }
    assert_tidy(kept(urto_region_from_circle(&reporting, (vec2){1e5f, 1e5f}, 0.1f, 1e-30f)));
}

TEST(measures_take_either_winding_and_keep_their_digits_far_away) {
    const sketch *frame = written("0 0, 0 4, 4 4, 4 0; 1 1, 1 3, 2 3, 2 1");
    const sketch *far = in_setting((setting){1, 1e6f}, frame);
    assert_exactly(urto_outline_area(&reporting, &frame->outline), 14);
    assert_exactly(urto_outline_area(&reporting, &far->outline), 14);
    assert_vec2_near(urto_outline_centroid(&reporting, &frame->outline), 29.0 / 14, 2, 2e-7);
    assert_vec2_near(urto_outline_centroid(&reporting, &far->outline), 1e6 + 1.0 / 14 + 2, 1e6 + 2,
                     0.04);

    urto_outline pair[] = {frame->outline, written("10 0, 12 0, 12 1, 10 1")->outline};
    urto_region both = {pair, 2};
    assert_exactly(urto_region_area(&reporting, &both), 16);
    assert_vec2_exactly(urto_region_centroid(&reporting, &both), 51.0 / 16, 29.0 / 16);
    assert_true(urto_region_contains(&reporting, &both, (vec2){11, 0.5f}));
    assert_true(urto_region_contains(&reporting, &both, (vec2){1, 3.5f}));
    const vec2 outside[] = {{1.5f, 2}, {0, 0}, {4, 2}, {2, 2}, {3, 0}, {3, 4}, {7, 0.5f}};
    for (int i = 0; i < COUNT_OF(outside); i++)
        assert_false(urto_region_contains(&reporting, &both, outside[i]));
}

TEST(bad_arguments_are_refused) {
    const urto_region *good = &written("0 0, 1 0, 0 1")->region, none = {0};
    const urto_status status = URTO_ERROR_ARGUMENT;
    const vec2 a = {0, 0}, b = {1, 1}, bad = {NAN, 0};
    urto_region *left, *right;
    assert_refused(urto_region_slice(&reporting, good, a, a, &left, &right), status, "from and to");
    assert_true(!left && !right);
    assert_refused(urto_region_slice(&reporting, good, a, bad, &left, &right), status, "to.x");
    assert_refused(urto_region_slice(&reporting, NULL, a, b, &left, &right), status, "region");
    assert_refused(urto_region_slice(&reporting, good, a, b, &left, NULL), status, "right");
    assert_fails(!urto_region_from_circle(&reporting, bad, 1, 1), status, "center.x");
    assert_fails(!urto_region_from_circle(&reporting, a, 0, 1), status, "radius");
    assert_fails(!urto_region_from_circle(&reporting, (vec2){9e8f, 0}, 2e8f, 1), status, "radius");
    assert_fails(!urto_region_from_circle(&reporting, a, 1, 0), status, "tolerance");
    assert_fails(urto_outline_area(&reporting, NULL) == 0, status, "outline");
    assert_fails(urto_region_area(&reporting, NULL) == 0, status, "region");
    assert_fails(urto_outline_centroid(&reporting, NULL).x == 0, status, "outline");
    assert_fails(urto_region_centroid(&reporting, &none).x == 0, status, "region has no area");
    assert_fails(!urto_outline_contains(&reporting, good->outlines, bad), status, "point.x");
    assert_fails(!urto_region_contains(&reporting, NULL, a), status, "region");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OUTLINE_RULE(each_connected_part_of_a_side_is_an_outline),
        OUTLINE_RULE(a_line_that_misses_or_runs_along_an_edge_leaves_one_side_empty),
        OUTLINE_RULE(a_cut_through_corners_to_within_rounding_leaves_no_crumbs),
        OUTLINE_RULE(slices_agree_with_sampling),
        OUTLINE_RULE(slicing_again_and_again_keeps_the_area_and_the_same_cut_changes_nothing),
        OUTLINE_RULE(a_caller_that_flushes_denormals_gets_the_same_slice),
        OUTLINE_RULE(slices_and_circles_survive_lack_of_memory),
        OUTLINE_RULE(a_circle_keeps_to_its_tolerance_with_few_sides),
        OUTLINE_RULE(measures_take_either_winding_and_keep_their_digits_far_away),
        OUTLINE_RULE(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

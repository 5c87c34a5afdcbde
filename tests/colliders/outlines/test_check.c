#include "colliders/outlines/exact.h"
#include "tests/colliders/outlines/oracle.h"
#include "tests/colliders/outlines/sketch.h"
#include "tests/support/reports.h"

static urto_outline_fault fault_in(const char *text) {
    urto_outline_fault fault;
    urto_status status = urto_outline_check(&quiet, &written(text)->outline, &fault);
    assert_int_equal(status, fault.kind == URTO_FAULT_NONE ? URTO_OK : URTO_ERROR_ARGUMENT);
    return fault;
}

#define assert_outline_refused(outline, words)                                                     \
    assert_refused(urto_outline_check(&reporting, outline, NULL), URTO_ERROR_ARGUMENT, words)
#define assert_text_refused(text, words) assert_outline_refused(&written(text)->outline, words)

/* With the first point a few floats off the diagonal, the true side is plain to see. */
TEST(the_side_of_a_line_is_exact_across_any_range_of_sizes) {
    generator source = {1};
    for (int trial = 0; trial < 20000; trial++) {
        float near = ldexpf(random_between(&source, 1, 2), -random_index(&source, 120));
        float middle = random_between(&source, 10, 1000), far = random_between(&source, 1e4f, 1e9f);
        int side = random_index(&source, 3) - 1;
        vec2 point = {near, nextafterf(near, near + (float)side)};
        assert_int_equal(side_of(point, (vec2){middle, middle}, (vec2){far, far}), side);
    }
}

static vec2 whole_point(generator *source, int reach) {
    int x = random_index(source, reach), y = random_index(source, reach);
    return (vec2){(float)x, (float)y};
}

/* These products are small enough to be exact in a double. */
static void assert_rounds(double numerator, double denominator, float rounded, int excess) {
    assert_exactly(rounded, (float)(numerator / denominator));
    assert_int_equal(excess, sign_of((numerator - (double)rounded * denominator) * denominator));
}

TEST(a_crossing_is_the_nearest_float_and_knows_which_way_it_was_rounded) {
    generator source = {2};
    for (int trial = 0; trial < 20000; trial++) {
        vec2 ends[4];
        for (int i = 0; i < 4; i++)
            ends[i] = whole_point(&source, trial % 2 ? 8 : 4000);
        vec2 a = ends[0], b = ends[1], c = ends[2], d = ends[3];
        if (side_of(a, b, c) * side_of(a, b, d) >= 0 || side_of(c, d, a) * side_of(c, d, b) >= 0)
            continue;
        crossing at = urto_crossing_of(a, b, c, d);
        double of_a = estimate_turn(c, d, b).value, of_b = -estimate_turn(c, d, a).value;
        assert_rounds((double)a.x * of_a + (double)b.x * of_b, of_a + of_b, at.point.x,
                      at.excess_x);
        assert_rounds((double)a.y * of_a + (double)b.y * of_b, of_a + of_b, at.point.y,
                      at.excess_y);
    }
}

TEST(ordinary_mess_and_touches_are_valid) {
    const char *const valid[] = {
        "0 0, 0 4, 2 1, 4 4, 4 0, 0 0",                      /* clockwise and closed */
        "0 0, 0 0, 1 0, 2 0, 2 0, 4 0, 4 4, 2 1, 0 4, -0 0", /* repeats and runs */
        "0 0, 4 0, 4 4, 2 0, 0 4",                           /* a corner on its own edge */
        "0 0, 2 0, 2 2, 4 2, 4 4, 2 4, 2 2, 0 2",            /* an hourglass */
        "0 0, 4 0, 4 4, 0 4; 0 0, 2 1, 1 2",                 /* corner to corner */
        "0 0, 4 0, 4 4, 0 4; 2 0, 4 2, 2 4, 0 2",            /* cut into four */
        "0 0, 9 0, 9 9, 0 9; 1 1, 4 1, 4 4; 4 2, 7 1, 7 4",  /* hole to hole */
        "0 0, 6 0, 6 6, 3 6, 4 3, 2 3, 3 6, 0 6",            /* a pocket */
    };
    for (int i = 0; i < COUNT_OF(valid); i++) {
        assert_int_equal(fault_in(valid[i]).kind, URTO_FAULT_NONE);
        assert_splits_exactly(&written(valid[i])->outline, 8);
    }
}

TEST(a_crossing_names_its_own_edges_among_repeated_and_collinear_points) {
    const char *bow = "0 0, 0 0, 1 1, 4 4, 4 0, 3 1, 3 1, 0 4";
    urto_outline_fault fault = fault_in(bow);
    assert_int_equal(fault.kind, URTO_FAULT_CROSSING);
    assert_int_equal(fault.edges[0], 2);
    assert_int_equal(fault.edges[1], 6);
    assert_vec2_exactly(fault.point, 2, 2);
    assert_text_refused(bow, "edges 2 and 6 that cross at about (2, 2); urto_outline_repair");
}

TEST(each_fault_of_shape_is_refused_with_its_cause) {
    assert_text_refused("0 0, 1 1", "too few points: ring 0 has 2");
    assert_text_refused("0 0, 9 0, 0 9; 1 1, 2 2, 3 3", "no area in ring 1");
    assert_text_refused("1 1, 1 1, 1 1", "no area in ring 0");
    assert_text_refused("0 0, 6 0, 4 0, 4 4", "edges 0 and 1 that overlap along a stretch from (4");
    assert_text_refused("0 0, 2 1, 4 3, 4 0, 2 1, 0 4", "that cross at about (2, 1)");
    assert_text_refused("0 0, 4 0, 4 4, 0 4; 4 1, 5 2, 4 3, 3 2", "that cross at about (4, 1)");
    assert_text_refused("0 0, 4 0, 0 4; 4 0, 5 5, 0 4, 4 4", "ring 1, outside its outer ring");
    assert_text_refused("0 0, 9 0, 9 9, 0 9; 2 2, 3 2, 2 3; 1 1, 8 1, 1 8",
                        "ring 1, inside another hole, ring 2");
}

TEST(bad_arguments_are_refused_by_name) {
    const vec2 points[] = {{0, 0}, {1, 0}, {0, 1}};
    assert_outline_refused(NULL, "outline is");
    assert_outline_refused((&(urto_outline){NULL, (int[]){3}, 1}), "outline.points");
    assert_outline_refused((&(urto_outline){points, NULL, 1}), "outline.ring_sizes");
    assert_outline_refused((&(urto_outline){points, (int[]){3}, 0}), "outline.ring_count");
    assert_outline_refused((&(urto_outline){points, (int[]){3, -1}, 2}), "outline.ring_sizes[1]");
    assert_text_refused("0 0, 1 nan, 0 1", "outline.points[1].y");
    assert_text_refused("0 0, 1 0, 2e9 1", "outline.points[2].x");
    urto_outline vast = {points, (int[]){3, INT32_MAX}, 2};
    assert_refused(urto_outline_check(&reporting, &vast, NULL), URTO_ERROR_LIMIT, "1000000 points");
}

static void assert_fault_is_true(const urto_outline *outline, urto_outline_fault fault) {
    if (fault.kind == URTO_FAULT_OVERLAP)
        assert_int_equal(clash_of(outline, fault.edges[0], fault.edges[1]), URTO_FAULT_OVERLAP);
    for (int i = 0; i < 2 && fault.kind == URTO_FAULT_CROSSING; i++) {
        vec2 ends[] = {outline->points[fault.edges[i]], edge_end(outline, fault.edges[i])};
        assert_near(distance_to_edges(&(urto_outline){ends, (int[]){2}, 1}, fault.point), 0, 1e-6);
    }
}

/* Half have a frame for their outer ring, or their holes would hardly ever be inside. */
static sketch *likely_outline(generator *source) {
    int grid = 3 + random_index(source, 5), rings = 1 + random_index(source, 3);
    sketch *drawn = grid_scribble(source, grid, rings, rings == 1 ? 9 : 4);
    if (rings > 1 && random_one_in(source, 2)) {
        float far = (float)(3 * grid);
        drawn->points[drawn->sizes[0] - 1] = (vec2){0, far};
        drawn->points[0] = (vec2){0, -1};
        drawn->points[1] = (vec2){far, -1};
    }
    return drawn;
}

TEST(the_check_agrees_with_a_test_of_all_pairs_and_what_passes_splits_exactly) {
    generator source = {3};
    int seen[URTO_FAULT_HOLE_IN_HOLE + 1] = {0};
    for (int trial = 0; trial < 30000; trial++, forget_sketches()) {
        const sketch *drawn = likely_outline(&source);
        const sketch *moved = in_setting(settings[trial % SETTING_COUNT], drawn);
        urto_outline_fault fault;
        urto_outline_check(&quiet, &moved->outline, &fault);
        unsigned faults = faults_of(&drawn->outline);
        seen[fault.kind]++;
        assert_true(fault.kind == URTO_FAULT_NONE ? faults == 0 : faults >> fault.kind & 1);
        if (fault.kind == URTO_FAULT_NONE)
            assert_splits_exactly(&moved->outline, 3 + trial % 6);
        else if (trial % SETTING_COUNT == 0)
            assert_fault_is_true(&drawn->outline, fault);
    }
    for (int kind = 0; kind < COUNT_OF(seen); kind++)
        assert_true(seen[kind] > 0 || kind == URTO_FAULT_FEW_POINTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OUTLINE_RULE(the_side_of_a_line_is_exact_across_any_range_of_sizes),
        OUTLINE_RULE(a_crossing_is_the_nearest_float_and_knows_which_way_it_was_rounded),
        OUTLINE_RULE(ordinary_mess_and_touches_are_valid),
        OUTLINE_RULE(a_crossing_names_its_own_edges_among_repeated_and_collinear_points),
        OUTLINE_RULE(each_fault_of_shape_is_refused_with_its_cause),
        OUTLINE_RULE(bad_arguments_are_refused_by_name),
        OUTLINE_RULE(the_check_agrees_with_a_test_of_all_pairs_and_what_passes_splits_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Overlap, separation, distance, crossings and rays, for every pair of kinds. */
#include "tests/colliders/figures/oracle.h"

/* Of figures within about 4 of the origin, in floats. */
#define ROUNDING 4e-6

typedef void maker(generator *source, urto_figure_kind kind, specimen *made);
typedef void pair_rule(generator *source, specimen *a, specimen *b);

static void for_all_pairs(maker *make, int trials_each, pair_rule *rule) {
    generator source = {(uint64_t)trials_each};
    for (int trial = 0; trial < trials_each * KIND_COUNT * KIND_COUNT; trial++) {
        specimen a, b;
        make(&source, (urto_figure_kind)(trial % KIND_COUNT), &a);
        make(&source, (urto_figure_kind)(trial / KIND_COUNT % KIND_COUNT), &b);
        rule(&source, &a, &b);
    }
}

static urto_separation separation_of(urto_figure a, urto_figure b) {
    urto_separation found;
    assert_ok(urto_figures_separation(REPORTED, a, b, &found));
    assert_int_equal(found.overlap, urto_figures_overlap(REPORTED, a, b));
    assert_near(urto_vec2_length(found.axis), 1, 1e-6);
    return found;
}

static bool are_crossing_lines(urto_figure a, urto_figure b) {
    return a.kind == URTO_FIGURE_LINE && b.kind == URTO_FIGURE_LINE &&
           urto_vec2_cross(urto_vec2_sub(a.b, a.a), urto_vec2_sub(b.b, b.a)) != 0;
}

static void assert_separation(urto_figure a, urto_figure b, double rounding) {
    urto_separation found = separation_of(a, b);
    if (are_crossing_lines(a, b)) {
        assert_true(found.overlap && isinf(found.depth));
        return;
    }
    assert_near(found.depth, -slow_gap(&a, &b), rounding);
    if (a.kind == URTO_FIGURE_LINE || b.kind == URTO_FIGURE_LINE)
        return;
    spot axis = spot_of(found.axis), back = {-axis.x, -axis.y};
    assert_near(reach_along(&a, axis) + reach_along(&b, back), found.depth, rounding);
}

static void assert_closest_points(urto_figure a, urto_figure b, double rounding) {
    urto_vec2 on_a, on_b;
    float distance = urto_figures_distance(REPORTED, a, b, &on_a, &on_b);
    if (are_crossing_lines(a, b))
        rounding *= 1 + (double)urto_vec2_distance(on_a, a.a);
    else
        assert_near(distance, fmax(slow_gap(&a, &b), 0), rounding);
    assert_exactly(urto_figures_distance(REPORTED, a, b, NULL, NULL), distance);
    assert_near(urto_vec2_distance(on_a, on_b), distance, distance > 0 ? rounding : 0);
    assert_between(distance_to(&a, spot_of(on_a)), -HUGE_VAL, rounding);
    assert_between(distance_to(&b, spot_of(on_b)), -HUGE_VAL, rounding);
}

static void agrees_with_brute_force(generator *source, specimen *a, specimen *b) {
    (void)source;
    assert_separation(a->figure, b->figure, ROUNDING);
    assert_closest_points(a->figure, b->figure, ROUNDING);
}

TEST(depth_axis_distance_and_closest_points_agree_with_brute_force) {
    for_all_pairs(random_figure, 100, agrees_with_brute_force);
    for_all_pairs(random_grid_figure, 200, agrees_with_brute_force);
}

static void is_symmetric(generator *source, specimen *a, specimen *b) {
    (void)source;
    urto_separation forth = separation_of(a->figure, b->figure);
    urto_separation back = separation_of(b->figure, a->figure);
    assert_int_equal(forth.overlap, back.overlap);
    assert_true(forth.depth == back.depth);
    bool are_alike = urto_vec2_distance(a->figure.a, b->figure.a) == 0 ||
                     urto_vec2_distance(a->figure.a, b->figure.b) == 0;
    if (!are_alike && a->figure.kind != URTO_FIGURE_BOX && b->figure.kind != URTO_FIGURE_BOX)
        assert_vec2_exactly(back.axis, -forth.axis.x, -forth.axis.y);
}

TEST(swapping_the_figures_only_turns_the_axis_round) {
    for_all_pairs(random_figure, 101, is_symmetric);
    for_all_pairs(random_grid_figure, 201, is_symmetric);
}

static void agrees_with_sampling(generator *source, specimen *a, specimen *b) {
    if (urto_figures_overlap(REPORTED, a->figure, b->figure))
        return;
    for (int i = 0; i < 200; i++) {
        spot sample = spot_of(random_vector(source, 4));
        assert_false(distance_to(&a->figure, sample) < 0 && distance_to(&b->figure, sample) < 0);
    }
}

TEST(no_sample_is_inside_two_figures_that_do_not_overlap) {
    for_all_pairs(random_figure, 30, agrees_with_sampling);
}

static void parts_at_its_depth(generator *source, specimen *a, specimen *b) {
    (void)source;
    urto_separation found = separation_of(a->figure, b->figure);
    if (isinf(found.depth) || found.depth < 0.01f)
        return;
    transform_figure(b, 1, urto_vec2_scale(found.axis, found.depth - 0.001f));
    assert_true(urto_figures_overlap(REPORTED, a->figure, b->figure));
    transform_figure(b, 1, urto_vec2_scale(found.axis, 0.002f));
    assert_false(urto_figures_overlap(REPORTED, a->figure, b->figure));
}

TEST(moving_b_by_the_depth_just_parts_them) {
    for_all_pairs(random_figure, 102, parts_at_its_depth);
}

/* On the grid a gap that is not zero is far larger than the oracle's rounding. */
static void is_exact(generator *source, specimen *a, specimen *b) {
    double gap = slow_gap(&a->figure, &b->figure);
    bool expected = has_area(&a->figure) || has_area(&b->figure) ? gap < -1e-7 : gap < 1e-7;
    assert_int_equal(urto_figures_overlap(REPORTED, a->figure, b->figure), expected);
    const float scales[] = {0x1p-140f, 0x1p-40f, 1, 0x1p16f};
    float scale = scales[random_index(source, COUNT_OF(scales))];
    urto_vec2 move = {4096 * scale, -1024 * scale};
    transform_figure(a, scale, move);
    transform_figure(b, scale, move);
    assert_int_equal(urto_figures_overlap(REPORTED, a->figure, b->figure), expected);
}

TEST(solids_that_only_touch_do_not_overlap_at_any_scale) {
    for_all_pairs(random_grid_figure, 600, is_exact);
}

TEST(one_step_of_a_float_turns_touching_into_overlapping) {
    generator source = {2};
    for (int trial = 0; trial < 2000; trial++) {
        float wall = random_between(&source, -100, 100), inside = nextafterf(wall, -HUGE_VALF);
        float top = random_between(&source, 1, 1000), middle = random_between(&source, 0.1f, 0.9f);
        urto_vec2 ring[] = {{wall, 0}, {wall, top}, {wall - 7.3f, middle}};
        const urto_figure solids[] = {urto_figure_rect(vec2(wall - 3, 0), vec2(wall, top)),
                                      urto_figure_polygon(ring, 3)};
        for (int i = 0; i < 4; i++) {
            float x = i < 2 ? wall : inside;
            const urto_figure others[] = {urto_figure_rect(vec2(x, middle), vec2(200, 5)),
                                          urto_figure_point(vec2(x, middle)),
                                          urto_figure_segment(vec2(x, middle), vec2(300, 7)),
                                          urto_figure_line(vec2(x, middle), vec2(x, -3.7f))};
            for (int j = 0; j < COUNT_OF(others); j++)
                assert_int_equal(urto_figures_overlap(REPORTED, solids[i % 2], others[j]), i >= 2);
        }
    }
    urto_figure circle = urto_figure_circle(vec2(1, 1), 6);
    assert_false(urto_figures_overlap(REPORTED, circle, urto_figure_circle(vec2(6, 13), 7)));
    assert_true(
        urto_figures_overlap(REPORTED, circle, urto_figure_circle(vec2(6, 13), nextafterf(7, 8))));
}

static void holds_far_off(generator *source, specimen *a, specimen *b) {
    urto_vec2 move = random_vector(source, 3000);
    transform_figure(a, 1, move);
    transform_figure(b, 1, move);
    assert_separation(a->figure, b->figure, 1e-3);
    assert_closest_points(a->figure, b->figure, 2e-3);
}

TEST(far_from_the_origin_the_error_is_that_of_the_floats) {
    for_all_pairs(random_figure, 50, holds_far_off);
}

TEST(figures_with_no_area_meet_within_the_tolerance) {
    urto_figure line = urto_figure_line(vec2(0, 0), vec2(1, 0));
    urto_figure segment = urto_figure_segment(vec2(0, 0), vec2(1000, 0));
    float tolerance = 1000 * URTO_FIGURE_TOLERANCE;
    for (int is_near = 0; is_near < 2; is_near++) {
        urto_figure point = urto_figure_point(vec2(1000, tolerance * (is_near ? 0.9f : 1.1f)));
        assert_int_equal(urto_figures_overlap(REPORTED, line, point), is_near);
        assert_int_equal(urto_figures_overlap(REPORTED, segment, point), is_near);
        assert_int_equal(urto_figures_overlap(REPORTED, urto_figure_point(segment.b), point),
                         is_near);
        float sine = URTO_FIGURE_TOLERANCE * (is_near ? 0.9f : 1.1f);
        assert_int_equal(urto_figures_overlap(REPORTED, line,
                                              urto_figure_line(vec2(0, 99), vec2(1 / sine, 100))),
                         !is_near);
    }
    generator source = {3};
    for (int trial = 0; trial < 2000; trial++) {
        urto_vec2 from = random_vector(&source, 50), to = random_vector(&source, 50);
        urto_vec2 between = urto_vec2_lerp(from, to, random_between(&source, 0, 1));
        assert_true(urto_figures_overlap(REPORTED, urto_figure_segment(from, to),
                                         urto_figure_point(between)));
    }
}

TEST(polygons_of_many_corners_are_measured_as_the_circles_they_trace) {
    enum {
        CORNERS = 100000
    };
    urto_vec2 *rings = test_malloc(sizeof *rings * 2 * CORNERS);
    const float offsets[] = {0, 3, 14.9f, 40};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        for (int j = 0; j < CORNERS; j++) {
            double angle = j * 6.283185307179586 / CORNERS, offset = (double)offsets[i];
            rings[j] = vec2((float)(10 * cos(angle)), (float)(10 * sin(angle)));
            rings[CORNERS + j] = vec2((float)(0.6 * offset + 5 * sin(angle)),
                                      (float)(0.8 * offset + 5 * cos(angle)));
        }
        urto_figure a = urto_figure_polygon(rings, CORNERS),
                    b = urto_figure_polygon(rings + CORNERS, CORNERS);
        urto_separation found;
        assert_ok(urto_figures_separation(REPORTED, a, b, &found));
        assert_near(found.depth, 15 - offsets[i], 1e-5);
    }
    test_free(rings);
}

TEST(the_closest_point_is_on_the_figure_or_is_the_point_itself) {
    generator source = {4};
    for (int trial = 0; trial < 8000; trial++) {
        specimen made;
        random_figure(&source, (urto_figure_kind)(trial % KIND_COUNT), &made);
        urto_vec2 point = random_vector(&source, 4), closest;
        double expected = distance_to(&made.figure, spot_of(point));
        assert_near(urto_figure_closest_point(REPORTED, made.figure, point, &closest),
                    fmax(expected, 0), ROUNDING);
        assert_near(urto_vec2_distance(point, closest), fmax(expected, 0),
                    expected < 0 ? 0 : ROUNDING);
        assert_near(distance_to(&made.figure, spot_of(closest)), fmin(expected, 0), ROUNDING);
    }
}

TEST(crossings_are_on_both_figures) {
    generator source = {5};
    int counts[3] = {0};
    for (int trial = 0; trial < 20000; trial++) {
        specimen a, b;
        random_grid_figure(&source, trial & 1 ? URTO_FIGURE_LINE : URTO_FIGURE_SEGMENT, &a);
        random_grid_figure(&source, trial & 2 ? URTO_FIGURE_LINE : URTO_FIGURE_SEGMENT, &b);
        urto_vec2 points[2];
        int count = urto_figures_crossing(REPORTED, a.figure, b.figure, points);
        assert_int_equal(count > 0, slow_gap(&a.figure, &b.figure) < 1e-7);
        for (int i = 0; i < count; i++) {
            assert_near(distance_to(&a.figure, spot_of(points[i])), 0, 2e-5);
            assert_near(distance_to(&b.figure, spot_of(points[i])), 0, 2e-5);
        }
        counts[count]++;
    }
    assert_true(counts[0] > 0 && counts[1] > 0 && counts[2] > 0);
}

TEST(segments_along_each_other_give_the_stretch_that_they_share) {
    urto_figure down = urto_figure_segment(vec2(4, 4), vec2(0, 0));
    urto_vec2 points[2];
    assert_int_equal(
        urto_figures_crossing(REPORTED, down, urto_figure_segment(vec2(1, 1), vec2(9, 9)), points),
        2);
    assert_vec2_exactly(points[0], 4, 4);
    assert_vec2_exactly(points[1], 1, 1);
    assert_int_equal(
        urto_figures_crossing(REPORTED, down, urto_figure_segment(vec2(4, 4), vec2(9, 9)), points),
        1);
    assert_vec2_exactly(points[0], 4, 4);
    urto_figure line = urto_figure_line(vec2(7, 7), vec2(8, 8));
    assert_int_equal(urto_figures_crossing(REPORTED, line, down, points), 2);
    assert_vec2_exactly(points[0], 0, 0);
    assert_int_equal(
        urto_figures_crossing(REPORTED, line, urto_figure_line(down.a, down.b), points), 2);
    assert_vec2_exactly(points[1], 8, 8);
}

static void assert_ray(const urto_figure *figure, urto_vec2 from, urto_vec2 to) {
    urto_figure_hit hit;
    bool is_hit = urto_figure_raycast(REPORTED, *figure, from, to, &hit);
    urto_figure path = urto_figure_segment(from, to);
    double start = distance_to(figure, spot_of(from)), gap = slow_gap(figure, &path);
    if (start < -ROUNDING || gap > ROUNDING)
        assert_false(is_hit);
    else if (start > ROUNDING && (gap < -ROUNDING || !has_area(figure)))
        assert_true(is_hit);
    if (!is_hit)
        return;
    spot point = spot_of(hit.point), normal = spot_of(hit.normal);
    assert_near(distance_to(figure, point), 0, ROUNDING);
    assert_near(distance_to(&path, point), 0, ROUNDING);
    assert_near(urto_vec2_distance(from, hit.point), hit.distance, ROUNDING);
    assert_near(distance_to(figure, spot_step(point, normal, 1)), 1, 1e-4);
    assert_true(spot_dot(normal, spot_minus(spot_of(to), spot_of(from))) <= 0);
}

TEST(a_ray_hits_the_outline_where_it_enters) {
    generator source = {6};
    for (int trial = 0; trial < 16000; trial++) {
        specimen made, path;
        maker *make = trial / KIND_COUNT % 2 ? random_figure : random_grid_figure;
        make(&source, (urto_figure_kind)(trial % KIND_COUNT), &made);
        make(&source, URTO_FIGURE_SEGMENT, &path);
        assert_ray(&made.figure, path.figure.a, path.figure.b);
    }
}

TEST(a_ray_through_a_corner_does_not_leak) {
    generator source = {7};
    for (int trial = 0; trial < 2000; trial++) {
        specimen made;
        random_figure(&source, URTO_FIGURE_POLYGON, &made);
        int count = made.figure.count;
        urto_vec2 middle = {0, 0}, corner = made.points[random_index(&source, count)];
        for (int i = 0; i < count; i++)
            middle = urto_vec2_add(middle, urto_vec2_scale(made.points[i], 1 / (float)count));
        assert_true(urto_figure_raycast(REPORTED, made.figure, urto_vec2_lerp(middle, corner, 100),
                                        middle, NULL));
    }
}

TEST(a_ray_from_the_outline_hits_only_if_it_heads_in) {
    const urto_figure solids[] = {urto_figure_rect(vec2(-5, -4), vec2(5, 4)),
                                  urto_figure_circle(vec2(0, 0), 5)};
    for (int i = 0; i < COUNT_OF(solids); i++) {
        urto_figure_hit hit;
        assert_true(urto_figure_raycast(REPORTED, solids[i], vec2(3, 4), vec2(2.1f, 0.3f), &hit));
        assert_near(hit.distance, 0, 1e-12);
        assert_false(urto_figure_raycast(REPORTED, solids[i], vec2(3, 4), vec2(4, 9), &hit));
        assert_false(urto_figure_raycast(REPORTED, solids[i], vec2(5, -9), vec2(5, 9), &hit));
        assert_false(urto_figure_raycast(REPORTED, solids[i], vec2(5, 0), vec2(5, 0), &hit));
        assert_true(urto_figure_raycast(REPORTED, solids[i], vec2(9, 0), vec2(5, 0), &hit));
        assert_vec2_exactly(hit.normal, 1, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(depth_axis_distance_and_closest_points_agree_with_brute_force),
        RULE(swapping_the_figures_only_turns_the_axis_round),
        RULE(no_sample_is_inside_two_figures_that_do_not_overlap),
        RULE(moving_b_by_the_depth_just_parts_them),
        RULE(solids_that_only_touch_do_not_overlap_at_any_scale),
        RULE(one_step_of_a_float_turns_touching_into_overlapping),
        RULE(far_from_the_origin_the_error_is_that_of_the_floats),
        RULE(figures_with_no_area_meet_within_the_tolerance),
        RULE(polygons_of_many_corners_are_measured_as_the_circles_they_trace),
        RULE(the_closest_point_is_on_the_figure_or_is_the_point_itself),
        RULE(crossings_are_on_both_figures),
        RULE(segments_along_each_other_give_the_stretch_that_they_share),
        RULE(a_ray_hits_the_outline_where_it_enters),
        RULE(a_ray_through_a_corner_does_not_leak),
        RULE(a_ray_from_the_outline_hits_only_if_it_heads_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

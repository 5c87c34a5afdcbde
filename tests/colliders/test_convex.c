#include "colliders/shapes/polygon.h"
#include "tests/colliders/random_shapes.h"
#include "tests/support/check.h"

#include <stdlib.h>

static void moments_agree_with_counting_cells(void **state) {
    (void)state;
    enum {
        CELLS = 150
    };
    generator source = {1};
    for (int trial = 0; trial < 16; trial++) {
        sample made;
        random_sample(&source, &made);
        vec2 half = {made.shape.half.x + made.shape.radius, made.shape.half.y + made.shape.radius};
        if (half.y == 0 || made.shape.count > 8)
            continue;
        area_moments moments = urto_convex_moments(&made.shape);
        double cell = (double)(4 * half.x * half.y) / (CELLS * CELLS), area = 0, inertia = 0,
               moment_x = 0;
        for (int i = 0; i < CELLS * CELLS; i++) {
            int row = i / CELLS;
            vec2 point = {half.x * ((float)(2 * (i % CELLS) + 1) / CELLS - 1),
                          half.y * ((float)(2 * row + 1) / CELLS - 1)};
            vec2 arm = vec2_sub(point, moments.centroid);
            double inside = point_separation(&made.shape, IDENTITY, point) < 0 ? cell : 0;
            area += inside;
            moment_x += inside * (double)arm.x;
            inertia += inside * (double)vec2_dot(arm, arm);
        }
        assert_near(area / moments.area, 1, 0.01);
        assert_near(moment_x / area, 0, 0.005);
        assert_near(inertia / moments.inertia, 1, 0.02);
    }
}

static polygon_fault fault_of(const vec2 *points, int count, int *corner_count) {
    corner corners[2 * MOST_SAMPLE_CORNERS];
    convex shape = {0};
    vec2 origin;
    polygon_fault fault = urto_polygon_build(points, count, corners, &shape, &origin);
    *corner_count = shape.count;
    return fault;
}

static void ordinary_mess_is_cleaned_from_any_start_in_either_winding(void **state) {
    (void)state;
    const vec2 messy[] = {{0, 0}, {0, 0}, {1, 0}, {2, 0}, {2, 1},
                          {2, 1}, {2, 2}, {0, 2}, {0, 1}, {0, 0}};
    enum {
        COUNT = sizeof messy / sizeof *messy
    };
    for (int order = 0; order < 2 * COUNT; order++) {
        vec2 points[COUNT];
        for (int i = 0; i < COUNT; i++)
            points[i] = messy[(order + (order < COUNT ? i : COUNT - i)) % COUNT];
        int corners;
        assert_int_equal(fault_of(points, COUNT, &corners), POLYGON_SOUND);
        assert_int_equal(corners, 4);
    }
}

static void dents_spikes_stars_and_loops_are_not_convex(void **state) {
    (void)state;
    int corners;
    const vec2 dent[] = {{0, 0}, {1, 0.001f}, {2, 0}, {1, 2}},
               bow_tie[] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    const vec2 spike[] = {{0, 0}, {1, 0}, {1, 1}, {1, 0}, {2, 0}, {1, 2}};
    const vec2 twice[] = {{0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {0, 1}};
    vec2 star[5];
    for (int i = 0; i < 5; i++)
        star[i] = urto_axis_of((float)(2 * i * TWO_PI / 5));
    assert_int_equal(fault_of(dent, 4, &corners), POLYGON_NOT_CONVEX);
    assert_int_equal(fault_of(bow_tie, 4, &corners), POLYGON_NOT_CONVEX);
    assert_int_equal(fault_of(spike, 6, &corners), POLYGON_NOT_CONVEX);
    assert_int_equal(fault_of(twice, 6, &corners), POLYGON_NOT_CONVEX);
    assert_int_equal(fault_of(star, 5, &corners), POLYGON_NOT_CONVEX);
}

static void points_on_one_line_have_no_area_despite_rounding(void **state) {
    (void)state;
    int corners;
    const vec2 line[] = {{0.1f, 0.3f}, {0.2f, 0.6f}, {0.7f, 2.1f}};
    assert_int_equal(fault_of(line, 3, &corners), POLYGON_NO_AREA);
}

static void a_circle_of_many_rounded_points_is_convex(void **state) {
    (void)state;
    enum {
        COUNT = 50000
    };
    vec2 *points = malloc(COUNT * sizeof *points), origin;
    corner *corners = malloc(2 * sizeof *corners * COUNT);
    for (int i = 0; i < COUNT; i++)
        points[i] = vec2_add((vec2){30, -7}, urto_axis_of((float)(i * TWO_PI / COUNT)));
    convex shape;
    assert_int_equal(urto_polygon_build(points, COUNT, corners, &shape, &origin), POLYGON_SOUND);
    assert_near(urto_convex_moments(&shape).area, TWO_PI / 2, 1e-4);
    free(points);
    free(corners);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moments_agree_with_counting_cells),
        cmocka_unit_test(ordinary_mess_is_cleaned_from_any_start_in_either_winding),
        cmocka_unit_test(dents_spikes_stars_and_loops_are_not_convex),
        cmocka_unit_test(points_on_one_line_have_no_area_despite_rounding),
        cmocka_unit_test(a_circle_of_many_rounded_points_is_convex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

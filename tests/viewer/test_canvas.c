/* The shapes that the canvas draws, measured in pixels. */
#include "tests/viewer/pixels.h"

#define SIZE 128

static const viewer_color black = {0, 0, 0, 255};
static const viewer_color white = {255, 255, 255, 255};
static const viewer_color red = {255, 0, 0, 255};

static sheet draw_shape(const urto_vec2 *points, int count, float radius, viewer_paint paint) {
    sheet page = sheet_create(SIZE, SIZE);
    viewer_canvas_begin(page.canvas, black);
    viewer_canvas_convex(page.canvas, points, count, radius, paint);
    assert_true(viewer_canvas_end(page.canvas));
    return page;
}

typedef struct ink {
    float area;  /* in whole pixels' worth */
    int partial; /* pixels that are neither full nor empty */
} ink;

static ink measure(const urto_vec2 *points, int count, float radius) {
    sheet page = draw_shape(points, count, radius, (viewer_paint){white, white});
    ink found = {0};
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            int level = pixel_at(page.renderer, (urto_vec2){(float)x, (float)y}).red;
            found.area += (float)level / 255;
            found.partial += level > 20 && level < 235;
        }
    }
    sheet_destroy(&page);
    return found;
}

TEST(a_circle_covers_its_area_and_has_a_soft_boundary) {
    ink circle = measure(&(urto_vec2){64, 64}, 1, 50);
    assert_near(circle.area, URTO_PI * 50 * 50, 60);
    assert_between(circle.partial, 150, 450);
}

TEST(a_capsule_covers_its_area) {
    const urto_vec2 ends[] = {{30, 40}, {90, 85}};
    assert_near(measure(ends, 2, 20).area, URTO_PI * 20 * 20 + 75 * 40, 60);
}

TEST(winding_repeats_and_collinear_points_do_not_change_a_polygon) {
    const urto_vec2 plain[] = {{10, 10}, {110, 30}, {30, 110}};
    const urto_vec2 untidy[] = {{10, 10}, {10, 10}, {30, 110}, {70, 70}, {110, 30}, {10, 10}};
    assert_near(measure(plain, COUNT_OF(plain), 0).area, 4800, 60);
    assert_near(measure(untidy, COUNT_OF(untidy), 0).area, 4800, 60);
}

TEST(a_shape_thinner_than_its_rim_does_not_swell) {
    const urto_vec2 sliver[] = {{10, 64}, {110, 64}, {110, 65}, {10, 65}};
    assert_between(measure(sliver, COUNT_OF(sliver), 0).area, 50, 160);
}

TEST(a_shape_with_no_inside_draws_nothing) {
    const urto_vec2 speck[] = {{64, 64}, {64.001f, 64}, {64, 64.001f}};
    assert_exactly(measure(speck, COUNT_OF(speck), 0).area, 0);
}

TEST(a_polygon_larger_than_one_batch_is_whole) {
    enum {
        COUNT = 3000
    };
    static urto_vec2 points[COUNT];
    for (int i = 0; i < COUNT; i++)
        points[i] = urto_pose_to_world((urto_pose){{64, 64}, 2 * URTO_PI * (float)i / COUNT},
                                       (urto_vec2){50, 0});
    assert_near(measure(points, COUNT, 0).area, URTO_PI * 50 * 50, 60);
}

TEST(the_rim_is_just_inside_the_boundary) {
    const urto_vec2 square[] = {{20, 20}, {100, 20}, {100, 100}, {20, 100}};
    sheet page = draw_shape(square, COUNT_OF(square), 0, (viewer_paint){red, white});
    assert_true(same_color(pixel_at(page.renderer, (urto_vec2){18, 60}), black));
    assert_true(same_color(pixel_at(page.renderer, (urto_vec2){20, 60}), white));
    assert_true(same_color(pixel_at(page.renderer, (urto_vec2){23, 60}), red));
    sheet_destroy(&page);
}

TEST(a_translucent_fill_has_no_seams) {
    viewer_color half = {255, 255, 255, 128};
    sheet page = draw_shape(&(urto_vec2){64, 64}, 1, 60, (viewer_paint){half, white});
    for (int y = 30; y < 98; y++)
        for (int x = 30; x < 98; x++)
            assert_near(pixel_at(page.renderer, (urto_vec2){(float)x, (float)y}).red, 128, 2);
    sheet_destroy(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circle_covers_its_area_and_has_a_soft_boundary),
        cmocka_unit_test(a_capsule_covers_its_area),
        cmocka_unit_test(winding_repeats_and_collinear_points_do_not_change_a_polygon),
        cmocka_unit_test(a_shape_thinner_than_its_rim_does_not_swell),
        cmocka_unit_test(a_shape_with_no_inside_draws_nothing),
        cmocka_unit_test(a_polygon_larger_than_one_batch_is_whole),
        cmocka_unit_test(the_rim_is_just_inside_the_boundary),
        cmocka_unit_test(a_translucent_fill_has_no_seams),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}

/* The shapes that the canvas and the sketch draw, measured in pixels. */
#include "tests/viewer/pixels.h"
#include "viewer/paint/canvas_state.h"
#include "viewer/paint/sketch_canvas.h"

#include <math.h>

#define SIZE 128

static const urto_color black = {0, 0, 0, 255}, white = {255, 255, 255, 255};
static const urto_color red = {255, 0, 0, 255}, half = {255, 255, 255, 128}, none = {0};
static sheet page;

static int make_page(void **state) {
    (void)state;
    page = sheet_create(SIZE, SIZE);
    return 0;
}

static int drop_page(void **state) {
    (void)state;
    sheet_destroy(&page);
    return 0;
}

static viewer_canvas *blank(void) {
    urto_viewer_canvas_begin(page.canvas, 1, black);
    return page.canvas;
}

static urto_color at(float x, float y) { return pixel_at(page.renderer, (urto_vec2){x, y}); }

static ink measure(const urto_vec2 *points, int count, float radius) {
    urto_viewer_canvas_shape(blank(), points, count, radius, white, white);
    return finish_sheet(&page);
}

TEST(a_circle_of_any_size_covers_its_area_and_has_a_soft_boundary) {
    const float radii[] = {2, 4, 5.9f, 9, 20, 47, 49, 60};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        float around = 2 * URTO_PI * radii[i];
        ink circle = measure(&(urto_vec2){64.3f, 63.8f}, 1, radii[i]);
        assert_near(circle.area, around * radii[i] / 2, 0.12f * around);
        assert_between(circle.partial, 0.5f * around, 1.3f * around);
    }
}

TEST(a_capsule_and_a_rounded_box_cover_their_areas) {
    const urto_vec2 ends[] = {{30, 40}, {90, 85}}, box[] = {{30, 30}, {30, 90}, {80, 90}, {80, 30}};
    assert_near(measure(ends, 2, 20).area, URTO_PI * 20 * 20 + 75 * 40, 15);
    assert_near(measure(box, 4, 10).area, URTO_PI * 10 * 10 + 50 * 60 + 220 * 10, 15);
}

TEST(winding_repeats_and_collinear_points_do_not_change_a_polygon) {
    const urto_vec2 plain[] = {{10, 10}, {110, 30}, {30, 110}};
    const urto_vec2 untidy[] = {{10, 10}, {10, 10}, {30, 110}, {70, 70}, {110, 30}, {10, 10}};
    assert_near(measure(plain, COUNT_OF(plain), 0).area, 4800, 5);
    assert_near(measure(untidy, COUNT_OF(untidy), 0).area, 4800, 5);
    assert_near(measure(untidy, COUNT_OF(untidy), 5).area, measure(plain, 3, 5).area, 1);
}

TEST(a_side_is_placed_to_a_fraction_of_a_pixel) {
    for (int eighths = 0; eighths < 8; eighths++) {
        float x = 60 + (float)eighths / 8;
        measure((urto_vec2[]){{10, 10}, {x, 10}, {x, 100}, {10, 100}}, 4, 0);
        assert_near(at(60, 50).red, 255 * (float)eighths / 8, 2);
    }
}

TEST(a_sliver_does_not_swell_and_a_speck_does_not_vanish) {
    const urto_vec2 sliver[] = {{10, 64}, {110, 64}, {110, 65}, {10, 65}};
    const urto_vec2 speck[] = {{64, 64}, {64.001f, 64}, {64, 64.001f}};
    assert_near(measure(sliver, COUNT_OF(sliver), 0).area, 100, 2);
    assert_near(measure(speck, COUNT_OF(speck), 0).area, 1, 0.01);
}

TEST(a_polygon_larger_than_one_batch_is_whole) {
    urto_vec2 points[5000];
    for (int i = 0; i < 5000; i++)
        points[i] = urto_pose_to_world((urto_pose){{64, 64}, 2 * URTO_PI * (float)i / 5000},
                                       (urto_vec2){60, 0});
    assert_near(measure(points, 5000, 0).area, URTO_PI * 60 * 60, 5);
}

TEST(the_outline_is_just_inside_the_boundary) {
    const urto_vec2 square[] = {{20, 20}, {100, 20}, {100, 100}, {20, 100}};
    urto_viewer_canvas_shape(blank(), square, 4, 0, red, white);
    finish_sheet(&page);
    assert_true(same_color(at(19, 60), black));
    assert_true(same_color(at(20, 60), white));
    assert_true(same_color(at(22, 60), red));
}

TEST(translucent_fills_that_abut_have_no_seams_even_where_they_are_cut) {
    const urto_vec2 hub = {51.3f, 70.9f};
    blank();
    for (int i = 0; i < 37; i++) {
        urto_vec2 wedge[3] = {hub};
        for (int k = 0; k < 2; k++)
            wedge[k + 1] = urto_pose_to_world(
                (urto_pose){hub, (float)((i + k) % 37) * 2 * URTO_PI / 37}, (urto_vec2){1e6f, 0});
        urto_viewer_canvas_fill(page.canvas, wedge, 3, half);
    }
    ink all = finish_sheet(&page);
    assert_int_equal(all.partial, SIZE * SIZE);
    assert_near(ink_within(&page, (SDL_Rect){0, 0, SIZE, SIZE}).area / (SIZE * SIZE),
                at(0, 0).red / 255.0, 1e-4);
    assert_near(at(0, 0).red, 128, 1);
}

TEST(a_line_covers_its_length_times_its_width) {
    const float widths[] = {0.5f, 1, 1.5f, 2.5f};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        urto_viewer_canvas_line(blank(), (urto_vec2){10, 20}, (urto_vec2){90, 80}, widths[i],
                                white);
        assert_near(finish_sheet(&page).area, 100 * widths[i], 2);
    }
}

TEST(huge_shapes_are_cut_to_the_view) {
    assert_near(measure(&(urto_vec2){64, 64}, 1, 1e30f).area, SIZE * SIZE, 1);
    assert_near(measure(&(urto_vec2){64, 1e6f + 40}, 1, 1e6f).area, SIZE * (SIZE - 40), 20);
    const urto_vec2 ground[] = {{-1e30f, 100}, {1e30f, 100}, {1e30f, 1e30f}, {-1e30f, 1e30f}};
    assert_near(measure(ground, 4, 0).area, SIZE * 28, 1);
    assert_near(measure(ground, 2, 10).area, SIZE * 20, 1);
    urto_viewer_canvas_line(blank(), (urto_vec2){-1e9f, -1e9f}, (urto_vec2){1e9f, 1e9f}, 2, white);
    assert_near(finish_sheet(&page).area, 2 * sqrt(2) * SIZE, 20);
    urto_viewer_canvas_rectangle(blank(), (viewer_rect){-1e20f, 10, 2e20f, 5}, white);
    assert_int_equal(finish_sheet(&page).full, 5 * SIZE);
}

TEST(what_is_not_finite_is_left_out) {
    const float bad[] = {NAN, INFINITY, -INFINITY};
    blank();
    for (int i = 0; i < COUNT_OF(bad); i++) {
        const urto_vec2 points[] = {{10, 10}, {bad[i], 50}, {50, 90}};
        urto_viewer_canvas_shape(page.canvas, points, 3, 2, white, white);
        urto_viewer_canvas_fill(page.canvas, points, 3, white);
        urto_viewer_canvas_triangle(page.canvas, points, (urto_color[]){white, red, white});
        urto_viewer_canvas_line(page.canvas, points[0], points[1], 1, white);
        urto_viewer_canvas_line(page.canvas, points[0], points[2], fabsf(bad[i]), white);
        urto_viewer_canvas_rectangle(page.canvas, (viewer_rect){bad[i], 0, 9, 9}, white);
        urto_viewer_canvas_rounded(page.canvas, (viewer_rect){0, 0, bad[i], 9}, 2, white, white);
        urto_viewer_text_draw(page.canvas, (viewer_rect){bad[i], 0, 90, 20},
                              (viewer_text_style){.color = white}, "text");
    }
    assert_exactly(finish_sheet(&page).area, 0);
}

TEST(a_triangle_blends_its_colours_wherever_it_is_cut) {
    const urto_vec2 points[] = {{-936, -4000}, {-936, 4000}, {1064, 64}};
    urto_viewer_canvas_triangle(blank(), points, (urto_color[]){black, black, red});
    finish_sheet(&page);
    assert_near(at(4, 20).red, 255 * 0.47, 1.5);
    assert_near(at(124, 100).red, 255 * 0.53, 1.5);
}

TEST(the_clip_and_rectangles_keep_to_whole_pixels_at_any_scale) {
    urto_viewer_canvas_begin(page.canvas, 1.5f, black);
    urto_viewer_canvas_rectangle(page.canvas, (viewer_rect){0, 61, 20, 1}, white);
    urto_viewer_canvas_clip(page.canvas, (viewer_rect){10, 20, 30, 10});
    urto_viewer_canvas_shape(page.canvas, &(urto_vec2){30, 30}, 1, 100, white, none);
    urto_viewer_canvas_clip(page.canvas, (viewer_rect){500, 0, 10, 10});
    urto_viewer_canvas_shape(page.canvas, &(urto_vec2){0, 0}, 1, 1000, white, none);
    ink all = finish_sheet(&page);
    assert_int_equal(all.full, 45 * 15 + 30);
    assert_int_equal(all.partial, 0);
}

TEST(it_draws_over_a_game_and_leaves_its_renderer_as_it_was) {
    SDL_Renderer *renderer = page.renderer;
    SDL_SetRenderDrawColor(renderer, 255, 0, 0, 255);
    SDL_RenderClear(renderer);
    SDL_Rect clip = {1, 2, 3, 4}, viewport = {4, 4, 20, 20}, found;
    SDL_RenderSetScale(renderer, 2, 2);
    SDL_RenderSetViewport(renderer, &viewport);
    SDL_RenderSetClipRect(renderer, &clip);
    urto_viewer_canvas_begin(page.canvas, 1, none);
    urto_viewer_canvas_rectangle(page.canvas, (viewer_rect){100, 100, 10, 10}, white);
    assert_true(urto_viewer_canvas_end(page.canvas));
    SDL_RenderGetViewport(renderer, &found);
    assert_true(SDL_RectEquals(&found, &viewport));
    SDL_RenderGetClipRect(renderer, &found);
    assert_true(SDL_RectEquals(&found, &clip));
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_RenderSetViewport(renderer, NULL);
    assert_true(same_color(at(105, 105), white));
    assert_true(same_color(at(99, 105), red));
}

static ink draw_a_little_of_everything(void) {
    urto_viewer_canvas_rectangle(blank(), (viewer_rect){5, 5, 40, 10}, half);
    urto_viewer_canvas_clip(page.canvas, (viewer_rect){0, 20, 100, 100});
    urto_viewer_text_draw(page.canvas, (viewer_rect){5, 20, 120, 20},
                          (viewer_text_style){.color = white}, "Any card draws this.");
    urto_viewer_canvas_shape(page.canvas, &(urto_vec2){90, 80}, 1, 30, white, none);
    return finish_sheet(&page);
}

/* A graphics card gets its triangles this way. Here SDL rounds them, but text is on whole pixels.
 */
TEST(sdl_draws_the_same_triangles_and_can_lose_its_textures) {
    const SDL_Rect text = {0, 20, SIZE, 20};
    ink ours = draw_a_little_of_everything(), our_text = ink_within(&page, text);
    page.canvas->batch.in_memory = false;
    for (int i = 0; i < 2; i++) {
        ink theirs = draw_a_little_of_everything();
        assert_near(theirs.area, ours.area, 0.03f * ours.area);
        assert_int_equal(theirs.right, 99);
        assert_near(ink_within(&page, text).area, our_text.area, 0.03f * our_text.area);
        urto_viewer_canvas_reset(page.canvas);
    }
}

TEST(a_small_body_takes_few_vertices) {
    const urto_vec2 box[] = {{10, 10}, {14, 10}, {14, 14}, {10, 14}};
    urto_viewer_canvas_shape(blank(), box, 4, 0, half, white);
    assert_int_equal(page.canvas->batch.vertex_count, 8);
    urto_viewer_canvas_shape(page.canvas, box, 1, 2, half, white);
    urto_viewer_canvas_shape(page.canvas, &(urto_vec2){-500, 0}, 1, 20, half, white);
    assert_int_equal(page.canvas->batch.vertex_count, 8 + 16);
    finish_sheet(&page);
}

TEST(a_sketch_maps_the_world_with_y_up_or_down) {
    for (int y_down = 0; y_down < 2; y_down++) {
        viewer_sketch sketch = {blank(), {0, 0, SIZE, SIZE}, {100, 200}, 10, y_down, false};
        urto_viewer_sketch_shape(&sketch, &(urto_vec2){102, 203}, 1, 1, white, none);
        ink disc = finish_sheet(&page);
        assert_near(disc.left, 74, 1);
        assert_near(disc.top, y_down ? 84 : 24, 1);
        urto_vec2 back = urto_viewer_sketch_to_world(&sketch, (urto_vec2){84, y_down ? 94 : 34});
        assert_vec2_near(back, 102, 203, 1e-4);
    }
}

static SDL_malloc_func real_malloc;
static SDL_calloc_func real_calloc;
static SDL_realloc_func real_realloc;
static int allocations_left;

static void *rationed_calloc(size_t count, size_t size) {
    return allocations_left-- == 0 ? NULL : real_calloc(count, size);
}

static void *rationed_realloc(void *memory, size_t size) {
    return allocations_left-- == 0 ? NULL : real_realloc(memory, size);
}

/* Two are for the font, and two for the contour. */
TEST(a_refused_allocation_fails_one_picture_and_the_next_is_whole) {
    uint64_t whole = draw_a_little_of_everything().digest;
    SDL_free_func real_free;
    SDL_GetMemoryFunctions(&real_malloc, &real_calloc, &real_realloc, &real_free);
    for (int allowed = 0; allowed < 4; allowed++) {
        urto_viewer_canvas_reset(page.canvas);
        urto_viewer_contour_release(&page.canvas->contour);
        blank();
        allocations_left = allowed;
        SDL_SetMemoryFunctions(real_malloc, rationed_calloc, rationed_realloc, real_free);
        urto_viewer_text_draw(page.canvas, (viewer_rect){0, 0, 90, 20},
                              (viewer_text_style){.color = white}, "text");
        urto_viewer_canvas_shape(page.canvas, &(urto_vec2){60, 60}, 1, 55, white, white);
        SDL_SetMemoryFunctions(real_malloc, real_calloc, real_realloc, real_free);
        assert_false(urto_viewer_canvas_end(page.canvas));
        assert_int_equal(draw_a_little_of_everything().digest, whole);
    }
}

#define ON_A_PAGE(name) cmocka_unit_test_setup_teardown(name, make_page, drop_page)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_PAGE(a_circle_of_any_size_covers_its_area_and_has_a_soft_boundary),
        ON_A_PAGE(a_capsule_and_a_rounded_box_cover_their_areas),
        ON_A_PAGE(winding_repeats_and_collinear_points_do_not_change_a_polygon),
        ON_A_PAGE(a_side_is_placed_to_a_fraction_of_a_pixel),
        ON_A_PAGE(a_sliver_does_not_swell_and_a_speck_does_not_vanish),
        ON_A_PAGE(a_polygon_larger_than_one_batch_is_whole),
        ON_A_PAGE(the_outline_is_just_inside_the_boundary),
        ON_A_PAGE(translucent_fills_that_abut_have_no_seams_even_where_they_are_cut),
        ON_A_PAGE(a_line_covers_its_length_times_its_width),
        ON_A_PAGE(huge_shapes_are_cut_to_the_view),
        ON_A_PAGE(what_is_not_finite_is_left_out),
        ON_A_PAGE(a_triangle_blends_its_colours_wherever_it_is_cut),
        ON_A_PAGE(the_clip_and_rectangles_keep_to_whole_pixels_at_any_scale),
        ON_A_PAGE(it_draws_over_a_game_and_leaves_its_renderer_as_it_was),
        ON_A_PAGE(sdl_draws_the_same_triangles_and_can_lose_its_textures),
        ON_A_PAGE(a_refused_allocation_fails_one_picture_and_the_next_is_whole),
        ON_A_PAGE(a_small_body_takes_few_vertices),
        ON_A_PAGE(a_sketch_maps_the_world_with_y_up_or_down),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}

/* The demo in the real window, on SDL's dummy video driver. */
#include "tests/viewer/demo.h"
#include "tests/viewer/pixels.h"
#include "viewer/window.h"

static viewer_window open_window(demo *game) {
    viewer_window window;
    assert_true(viewer_window_open(&window, &game->scene));
    return window;
}

static viewer_color color_at(const viewer_window *window, urto_vec2 world_point) {
    int width, height;
    SDL_GetWindowSize(window->window, &width, &height);
    viewer_camera camera = viewer_camera_fit(window->scene->type->view, width, height);
    return pixel_at(window->renderer, viewer_camera_to_screen(&camera, world_point));
}

static void show_tenths_of_a_second(viewer_window *window, int tenths) {
    for (int i = 0; i < tenths; i++)
        assert_int_equal(viewer_window_frame(window, 0.1), VIEWER_FRAME_SHOWN);
}

static void press(SDL_Keycode key) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key}}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

TEST(the_ball_is_drawn_white_then_red_then_blue) {
    demo game = demo_create();
    viewer_window window = open_window(&game);
    show_tenths_of_a_second(&window, 1);
    assert_true(is_white(color_at(&window, (urto_vec2){-3.4f, 0})));
    show_tenths_of_a_second(&window, 6);
    assert_true(is_dark(color_at(&window, (urto_vec2){-3.4f, 0})));
    assert_true(is_red(color_at(&window, (urto_vec2){0.2f, 0})));
    show_tenths_of_a_second(&window, 6);
    assert_true(is_blue(color_at(&window, (urto_vec2){3.8f, 0})));
    viewer_window_close(&window);
    demo_destroy(&game);
}

TEST(both_walls_stay_in_view_when_the_window_is_resized) {
    demo game = demo_create();
    viewer_window window = open_window(&game);
    assert_true(SDL_GetWindowFlags(window.window) & SDL_WINDOW_RESIZABLE);
    SDL_SetWindowSize(window.window, 320, 700);
    show_tenths_of_a_second(&window, 1);
    assert_false(is_dark(pixel_at(window.renderer, (urto_vec2){30, 350})));
    assert_false(is_dark(pixel_at(window.renderer, (urto_vec2){290, 350})));
    assert_true(is_dark(pixel_at(window.renderer, (urto_vec2){290, 250})));
    viewer_window_close(&window);
    demo_destroy(&game);
}

TEST(escape_and_closing_quit_and_other_keys_do_not) {
    demo game = demo_create();
    viewer_window window = open_window(&game);
    press(SDLK_a);
    assert_int_equal(viewer_window_frame(&window, 0), VIEWER_FRAME_SHOWN);
    press(SDLK_ESCAPE);
    assert_true(viewer_window_run(&window));
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT}), 1);
    assert_true(viewer_window_run(&window));
    viewer_window_close(&window);
    demo_destroy(&game);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_is_drawn_white_then_red_then_blue),
        cmocka_unit_test(both_walls_stay_in_view_when_the_window_is_resized),
        cmocka_unit_test(escape_and_closing_quit_and_other_keys_do_not),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}

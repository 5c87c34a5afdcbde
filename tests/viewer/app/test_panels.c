/* That the panels are fed from the world on show, and that files are written and opened. */
#include "tests/viewer/app/user.h"

static const char *name_of(const urto_world *world, urto_collider collider, void *context) {
    (void)context;
    return urto_collider_user_data(world, collider);
}

static urto_viewer *watch_with_names(urto_world *world) {
    urto_viewer_def def = small_viewer();
    def.height = 700;
    def.name = name_of;
    return watch(world, def);
}

TEST(two_picks_are_explained_and_the_matrix_changes_the_answer) {
    urto_world *world = make_world();
    add_floor(world);
    thing ghost = add_crate(world, "ghost", 0, 0.5f);
    urto_collider_set_layer(world, ghost.collider, urto_layer_add(world, "Ghosts"));
    take_steps(world, 2);
    watch_with_names(world);
    click(over(0, 0.6f));
    assert_string_equal(value_of("Inspected"), "ghost");
    send_key(SDL_KEYDOWN, SDLK_LSHIFT, KMOD_LSHIFT);
    click(over(5, -0.5f));
    assert_true(shows("Answer"));
    assert_null(strstr(value_of("Answer"), "Ghosts"));

    click_on("Layers");
    click_on(shows("Ghosts " VIEWER_TIMES " Default") ? "Ghosts " VIEWER_TIMES " Default"
                                                      : "Default " VIEWER_TIMES " Ghosts");
    click_on("Why not?");
    assert_non_null(strstr(value_of("Answer"), "Ghosts"));
    let_time_pass(60);
    assert_true(urto_body_position(world, ghost.body).y < -3);

    type_key(SDLK_COMMA);
    click_on("Layers");
    click_on("Default " VIEWER_TIMES " Default");
    assert_true(urto_layers_collide(world, 0, 0));
}

TEST(the_log_and_the_inspector_show_the_moment_on_show) {
    urto_world *world = make_world();
    add_zone(world, "zone", vec2(0, 5), 4, 2);
    thing ball = add_ball(world, "ball", 0, 7, 0.5f);
    urto_viewer *viewer = watch_with_names(world);
    click(over(0, 7));
    let_time_pass(60);
    look();
    assert_true(shows("Enter zone, ball") && shows("Stay zone, ball") && shows("Exit zone, ball"));
    assert_null(strstr(value_of("Position"), "7.0"));

    viewer_rect track = widget("Timeline");
    click(urto_viewer_rect_center(track));
    assert_true(shows("Enter zone, ball") && !shows("Exit zone, ball"));
    click(vec2(track.x + 1, urto_viewer_rect_center(track).y));
    assert_non_null(strstr(value_of("Position"), "7.0"));

    click_on("Stay");
    assert_false(urto_world_observer(world).wants_stay);
    urto_body_destroy(world, ball.body); /* and its name is asked for no more */
    click_on("Live");
    click_on("Step time");
    assert_true(shows("Graph"));
    assert_int_equal(viewer->profile.count, 60);
}

TEST(help_covers_the_world_until_it_is_closed) {
    urto_world *world = make_world();
    add_wall(world, "wall", vec2(0, 5), 20, 20);
    urto_viewer *viewer = watch_with_names(world);
    type_key(SDLK_h);
    assert_true(shows("Shift+click") && !shows("PgUp PgDn"));
    click(over(0, 5));
    assert_int_equal(viewer->picks.a.id, 0);
    type_key(SDLK_ESCAPE);
    assert_false(shows("Shift+click"));
}

static uint64_t hash_of_file(const char *path) {
    urto_world *world = urto_world_load_file(path, NULL);
    assert_non_null(world);
    uint64_t hash = urto_world_hash(world);
    urto_world_destroy(world);
    return hash;
}

TEST(keys_save_the_world_on_show_an_svg_and_a_screenshot_under_new_names) {
    work_in_scratch_folder();
    urto_world *world = make_world();
    add_ball(world, "marked", 0, 7, 1);
    uint64_t first = urto_world_hash(world);
    watch(world, small_viewer());
    let_time_pass(1);
    type_key(SDLK_F5);
    type_key(SDLK_COMMA);
    click_on("Save the world");
    assert_toast("urto-002.urto");
    assert_int_equal(hash_of_file("urto-001.urto"), urto_world_hash(world));
    assert_int_equal(hash_of_file("urto-002.urto"), first);

    type_key(SDLK_F6);
    char *svg = SDL_LoadFile("urto-001.svg", NULL);
    assert_true(svg && strstr(svg, "<svg") && strstr(svg, "#ff00ff"));
    SDL_free(svg);

    type_key(SDLK_F7);
    SDL_Surface *picture = SDL_LoadBMP("urto-001.bmp");
    assert_true(picture && picture->w == 1010 && picture->format->format == SDL_PIXELFORMAT_BGR24);
    urto_vec2 place = over(-0.3f, 7.3f);
    const uint8_t *pixel = picture->pixels;
    pixel += (size_t)place.y * (size_t)picture->pitch + 3 * (size_t)place.x;
    assert_true(is_marked((urto_color){pixel[2], pixel[1], pixel[0], 255}));
    SDL_FreeSurface(picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SESSION(two_picks_are_explained_and_the_matrix_changes_the_answer),
        SESSION(the_log_and_the_inspector_show_the_moment_on_show),
        SESSION(help_covers_the_world_until_it_is_closed),
        SESSION(keys_save_the_world_on_show_an_svg_and_a_screenshot_under_new_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

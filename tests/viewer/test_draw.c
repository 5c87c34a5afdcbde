/* Pictures of worlds. */
#include "tests/viewer/pixels.h"
#include "viewer/draw.h"

static const viewer_region view = {.center = {0, 0}, .size = {10, 10}};

typedef struct studio {
    urto_world *world;
    sheet page;
    viewer_camera camera;
} studio;

static studio open_studio(void) {
    urto_world_def def = urto_world_defaults();
    def.gravity.y = 0;
    return (studio){urto_world_create(&def), sheet_create(400, 400),
                    viewer_camera_fit(view, 400, 400)};
}

static void close_studio(studio *scene) {
    sheet_destroy(&scene->page);
    urto_world_destroy(scene->world);
}

static void draw(studio *scene) {
    assert_true(viewer_draw_world(scene->page.canvas, &scene->camera, scene->world, NULL, NULL));
}

static viewer_color color_at(const studio *scene, float x, float y) {
    return pixel_at(scene->page.renderer,
                    viewer_camera_to_screen(&scene->camera, (urto_vec2){x, y}));
}

static bool is_covered(const studio *scene, float x, float y) {
    return !is_dark(color_at(scene, x, y));
}

static urto_body add_body(studio *scene, urto_body_type type, urto_vec2 position, float angle) {
    urto_body_def def = urto_body_defaults();
    def.type = type;
    def.position = position;
    def.angle = angle;
    return urto_body_create(scene->world, &def);
}

TEST(the_camera_shows_all_of_a_region_with_y_up) {
    viewer_region region = {.center = {1, 2}, .size = {4, 2}};
    viewer_camera wide = viewer_camera_fit(region, 1000, 200);
    assert_vec2_exactly(viewer_camera_to_screen(&wide, (urto_vec2){3, 3}), 700, 0);
    viewer_camera tall = viewer_camera_fit(region, 200, 1000);
    assert_vec2_exactly(viewer_camera_to_screen(&tall, (urto_vec2){3, 3}), 200, 450);
    assert_true(viewer_camera_fit(region, 0, 0).pixels_per_unit > 0);
}

TEST(dents_tiles_and_scale_are_drawn_as_they_collide) {
    studio scene = open_studio();
    urto_collider_def def = urto_collider_defaults();
    def.scale = (urto_vec2){-2, 1};
    const urto_vec2 bracket[] = {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 3}, {0, 3}};
    urto_add_polygon(scene.world, URTO_NO_BODY, &def, bracket, COUNT_OF(bracket));
    def.offset = (urto_vec2){4, -4};
    urto_add_tile_map(scene.world, URTO_NO_BODY, &def,
                      &(urto_tile_map_def){2, 1, {1, 1}, (uint32_t[]){0, 1}, NULL, 0});
    draw(&scene);
    assert_true(is_covered(&scene, -3.5f, 0.5f) && is_covered(&scene, -0.5f, 2.5f) &&
                is_covered(&scene, 0.5f, -3.5f));
    assert_false(is_covered(&scene, -2.5f, 1.5f) || is_covered(&scene, 0.5f, 0.5f) ||
                 is_covered(&scene, 3.5f, -3.5f));
    close_studio(&scene);
}

TEST(an_empty_world_is_only_a_grid) {
    studio scene = open_studio();
    draw(&scene);
    assert_false(is_covered(&scene, 1, 0.5f));
    assert_false(same_color(color_at(&scene, 1, 0.5f), color_at(&scene, 1.5f, 0.5f)));
    close_studio(&scene);
}

TEST(a_box_follows_its_body_and_its_offset) {
    studio scene = open_studio();
    urto_collider_def def = urto_collider_defaults();
    def.offset.x = 2;
    urto_add_box(scene.world, add_body(&scene, URTO_DYNAMIC, (urto_vec2){1, 0}, URTO_PI / 2), &def,
                 3, 1);
    draw(&scene);
    assert_true(is_covered(&scene, 1.4f, 3.4f));
    assert_true(is_covered(&scene, 0.6f, 0.6f));
    assert_false(is_covered(&scene, 1.6f, 2));
    assert_false(is_covered(&scene, 1, 0.4f));
    close_studio(&scene);
}

TEST(circles_and_capsules_are_round) {
    studio scene = open_studio();
    urto_add_circle(scene.world, add_body(&scene, URTO_DYNAMIC, (urto_vec2){0, 3}, 0), NULL, 1);
    urto_add_capsule(scene.world, URTO_NO_BODY, NULL, 6, 2);
    draw(&scene);
    assert_true(is_covered(&scene, 0.9f, 3));
    assert_false(is_covered(&scene, 0.8f, 3.8f));
    assert_true(is_covered(&scene, 2.9f, 0));
    assert_true(is_covered(&scene, -1.9f, 0.9f));
    assert_false(is_covered(&scene, 2.8f, 0.8f));
    close_studio(&scene);
}

TEST(a_polygon_is_filled_and_a_closed_edge_is_not) {
    studio scene = open_studio();
    const urto_vec2 left[] = {{-4, 0}, {-1, 0}, {-4, 3}};
    const urto_vec2 right[] = {{1, 0}, {4, 0}, {4, 3}, {1, 0}};
    urto_add_polygon(scene.world, URTO_NO_BODY, NULL, left, COUNT_OF(left));
    urto_add_edge(scene.world, URTO_NO_BODY, NULL, right, COUNT_OF(right));
    draw(&scene);
    assert_true(is_covered(&scene, -3, 1));
    assert_false(is_covered(&scene, -2, 2));
    assert_true(is_covered(&scene, 2.5f, 0));
    assert_true(is_covered(&scene, 4, 1.5f));
    assert_true(is_covered(&scene, 2.5f, 1.5f));
    assert_false(is_covered(&scene, 3, 1));
    close_studio(&scene);
}

TEST(each_body_type_has_its_own_colour) {
    studio scene = open_studio();
    const urto_body_type types[] = {URTO_DYNAMIC, URTO_KINEMATIC, URTO_STATIC};
    for (int i = 0; i < COUNT_OF(types); i++)
        urto_add_box(scene.world, add_body(&scene, types[i], (urto_vec2){(float)i + 1, 0}, 0), NULL,
                     1, 1);
    urto_add_box(scene.world, URTO_NO_BODY, NULL, 1, 1);
    draw(&scene);
    assert_false(same_color(color_at(&scene, 1, 0), color_at(&scene, 2, 0)));
    assert_false(same_color(color_at(&scene, 2, 0), color_at(&scene, 3, 0)));
    assert_false(same_color(color_at(&scene, 3, 0), color_at(&scene, 1, 0)));
    assert_true(same_color(color_at(&scene, 3, 0), color_at(&scene, 0, 0)));
    close_studio(&scene);
}

TEST(a_trigger_tints_what_is_inside_it) {
    studio scene = open_studio();
    urto_collider_def trigger = urto_collider_defaults();
    trigger.is_trigger = true;
    urto_add_box(scene.world, URTO_NO_BODY, &trigger, 2, 8);
    urto_add_box(scene.world, add_body(&scene, URTO_DYNAMIC, (urto_vec2){0, 0}, 0), NULL, 8, 2);
    draw(&scene);
    viewer_color both = color_at(&scene, 0.5f, 0.5f), trigger_only = color_at(&scene, 0.5f, 2.5f);
    assert_false(same_color(both, color_at(&scene, 2.5f, 0.5f)));
    assert_false(same_color(trigger_only, color_at(&scene, 2.5f, 2.5f)));
    assert_true(both.red > trigger_only.red + 100);
    close_studio(&scene);
}

TEST(what_is_disabled_is_not_drawn) {
    studio scene = open_studio();
    urto_body body = add_body(&scene, URTO_DYNAMIC, (urto_vec2){3, 0}, 0);
    urto_add_box(scene.world, body, NULL, 1, 1);
    urto_collider alone = urto_add_box(scene.world, URTO_NO_BODY, NULL, 1, 1);
    assert_ok(urto_body_set_enabled(scene.world, body, false));
    assert_ok(urto_collider_set_enabled(scene.world, alone, false));
    draw(&scene);
    assert_false(is_covered(&scene, 3, 0));
    assert_false(is_covered(&scene, 0, 0));
    close_studio(&scene);
}

TEST(a_moving_body_is_drawn_between_its_last_two_steps) {
    studio scene = open_studio();
    urto_body body = add_body(&scene, URTO_DYNAMIC, (urto_vec2){0, 0}, 0);
    urto_add_circle(scene.world, body, NULL, 0.5f);
    assert_ok(urto_body_set_velocity(scene.world, body, (urto_vec2){4 * 60, 0}));
    assert_int_equal(urto_world_advance(scene.world, 1.5 / 60), 1);
    draw(&scene);
    assert_true(is_covered(&scene, 2, 0));
    assert_false(is_covered(&scene, 4, 0));
    close_studio(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_shows_all_of_a_region_with_y_up),
        cmocka_unit_test(dents_tiles_and_scale_are_drawn_as_they_collide),
        cmocka_unit_test(an_empty_world_is_only_a_grid),
        cmocka_unit_test(a_box_follows_its_body_and_its_offset),
        cmocka_unit_test(circles_and_capsules_are_round),
        cmocka_unit_test(a_polygon_is_filled_and_a_closed_edge_is_not),
        cmocka_unit_test(each_body_type_has_its_own_colour),
        cmocka_unit_test(a_trigger_tints_what_is_inside_it),
        cmocka_unit_test(what_is_disabled_is_not_drawn),
        cmocka_unit_test(a_moving_body_is_drawn_between_its_last_two_steps),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}

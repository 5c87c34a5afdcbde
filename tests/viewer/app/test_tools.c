/* The camera, picking, dragging and the vertex editor. */
#include "tests/viewer/app/user.h"

static bool marked_at(float x, float y) { return is_marked(color_over(x, y)); }

static void hold(Uint16 modifiers) { send_key(SDL_KEYDOWN, SDLK_LSHIFT, modifiers); }

TEST(a_drag_on_nothing_or_on_scenery_pans) {
    urto_world *world = make_weightless_world();
    add_wall(world, "marked", vec2(0, 0), 2, 2);
    uint64_t hash = urto_world_hash(world);
    urto_viewer *viewer = watch(world, small_viewer());
    urto_vec2 start = over(0, 0), moved = {start.x + 90, start.y - 50};
    drag(SDL_BUTTON_LEFT, start, moved);
    assert_vec2_near(over(0, 0), moved.x, moved.y, 0.01);
    assert_true(is_marked(pixel_at(viewer->renderer, moved)));
    assert_false(is_marked(pixel_at(viewer->renderer, start)));
    drag(SDL_BUTTON_RIGHT, vec2(400, 100), vec2(310, 150));
    assert_vec2_near(over(0, 0), start.x, start.y, 0.01);
    assert_int_equal(urto_world_hash(world), hash);
    assert_int_equal(viewer->picks.a.id, 0);
}

TEST(the_wheel_zooms_about_the_pointer_and_only_over_the_world) {
    watch(make_world(), small_viewer());
    urto_vec2 fixed = over(5, 10);
    point_at(fixed);
    turn_wheel(2);
    point_at(vec2(100, 300));
    turn_wheel(3);
    look();
    assert_vec2_near(over(5, 10), fixed.x, fixed.y, 0.01);
    assert_near(over(6, 10).x - fixed.x, 20 * 1.2 * 1.2, 0.01);
}

TEST(no_amount_of_zooming_loses_the_world) {
    urto_world *world = make_world();
    add_wall(world, "marked", vec2(0, 0), 2, 2);
    watch(world, small_viewer());
    for (int notches = -1000; notches <= 1000; notches += 2000) {
        point_at(vec2(300, 100));
        turn_wheel(notches);
        click(vec2(320, 120));
        send_key(SDL_KEYDOWN, SDLK_ESCAPE, 0);
        type_key(SDLK_f);
        assert_true(marked_at(0.5f, 0.5f));
        assert_between(over(1, 0).x - over(-1, 0).x, 300, 400);
    }
}

TEST(a_world_in_pixels_is_fitted_when_it_gets_a_collider_and_can_be_flipped) {
    urto_world_def pixels = urto_world_defaults();
    pixels.units_per_meter = 32;
    urto_world *world = make_world_from(pixels);
    urto_viewer_def def = small_viewer();
    def.view_min = def.view_max;
    def.y_down = true;
    urto_viewer *viewer = watch(world, def);
    add_wall(world, "marked", vec2(5000, 9000), 320, 320);
    add_wall(world, "plain", vec2(5000, 9640), 320, 320);
    look();
    assert_true(is_marked(pixel_at(viewer->renderer, vec2(475, 120))));
    click_on("Flip y");
    assert_false(is_marked(pixel_at(viewer->renderer, vec2(475, 120))));
    assert_true(is_marked(pixel_at(viewer->renderer, vec2(475, 368))));
}

TEST(every_overlay_has_a_checkbox_and_a_key_that_change_the_picture) {
    urto_world *world = make_world();
    add_floor(world);
    add_slab(world, "crate", URTO_DYNAMIC, vec2(-6, 2), 4, 4);
    thing swinging = add_crate(world, "swinging", 6, 8);
    urto_add_hinge(world, swinging.body, URTO_NO_BODY, vec2(2, 8), NULL);
    urto_collider_set_enabled(world, add_wall(world, "off", vec2(-6, 8), 2, 2), false);
    urto_vec2 bent[] = {{0, 1}, {4, 1}, {4, 2}, {1, 2}, {1, 5}, {0, 5}};
    urto_add_polygon(world, URTO_NO_BODY, NULL, bent, COUNT_OF(bent));
    take_steps(world, 15);
    urto_viewer *viewer = watch(world, small_viewer());
    uint64_t usual = picture_of_world();
    unsigned toggled = 0, start = viewer->def.show;
    for (int i = 0; i < VIEWER_OVERLAYS; i++) {
        type_key(urto_viewer_overlays[i].key);
        toggled |= viewer->def.show ^ start;
        if (picture_of_world() == usual)
            fail_msg("%s changes nothing", urto_viewer_overlays[i].label);
        click(urto_viewer_rect_center(widget(urto_viewer_overlays[i].label)));
        assert_int_equal(viewer->def.show, start);
    }
    assert_int_equal(toggled, URTO_DRAW_ALL);
    look();
    assert_int_equal(picture_of_world(), usual);
}

TEST(clicks_on_one_place_go_from_bodies_through_scenery_to_triggers) {
    urto_world *world = make_world();
    urto_collider zone = add_zone(world, "zone", vec2(0, 5), 6, 6);
    urto_collider wall = add_wall(world, "wall", vec2(0, 5), 4, 4);
    urto_collider order[] = {add_crate(world, "crate", 0, 5).collider, wall, zone};
    uint64_t hash = urto_world_hash(world);
    urto_viewer *viewer = watch(world, small_viewer());
    uint64_t unpicked = picture_of_world();
    for (int i = 0; i < 4; i++) {
        click(over(0, 5));
        assert_int_equal(viewer->picks.a.id, order[i % 3].id);
    }
    assert_int_not_equal(picture_of_world(), unpicked);
    click(over(8, 0));
    assert_int_equal(picture_of_world(), unpicked);
    assert_int_equal(urto_world_hash(world), hash);
}

TEST(a_body_can_be_picked_out_of_a_crowd_and_a_disabled_one_once_it_is_shown) {
    urto_world *world = make_world();
    for (int i = 0; i < 2 * VIEWER_MAX_CANDIDATES; i++)
        add_ball(world, "near", 0.15f, 5, 0.01f);
    thing wanted = add_ball(world, "wanted", 0, 5, 0.05f), off = add_crate(world, "off", 5, 5);
    urto_body_set_enabled(world, off.body, false);
    urto_viewer *viewer = watch(world, small_viewer());
    click(over(0, 5));
    assert_int_equal(viewer->picks.a.id, wanted.collider.id);
    click(over(5, 5));
    assert_int_equal(viewer->picks.a.id, 0);
    type_key(SDLK_0);
    click(over(5, 5));
    assert_int_equal(viewer->picks.a.id, off.collider.id);
}

static void grab(float x, float y, float to_x, float to_y) {
    point_at(over(x, y));
    press(SDL_BUTTON_LEFT);
    point_at(over(to_x, to_y));
    look();
}

TEST(a_held_body_of_any_mass_follows_the_pointer_and_flies_on_when_let_go) {
    for (int heavy = 0; heavy < 2; heavy++) {
        urto_world *world = make_world();
        thing crate = add_slab(world, "crate", URTO_DYNAMIC, vec2(-5, 0), 2, 2);
        urto_body_set_mass(world, crate.body, heavy ? 1e5f : 1e-3f);
        watch(world, small_viewer());
        grab(-4.5f, 0.5f, -5, 8);
        let_time_pass(120);
        urto_pose pose = urto_body_pose(world, crate.body);
        assert_vec2_near(urto_pose_to_world(pose, vec2(0.5f, 0.5f)), -5, 8, 0.05);
        assert_vec2_near(pose.position, -5, 8 - 0.707, 0.05);
        assert_int_equal(urto_world_stats(world).joints, 0);

        point_at(over(0, 8));
        look();
        let_time_pass(3);
        release(SDL_BUTTON_LEFT);
        look();
        float speed = urto_body_velocity(world, crate.body).x;
        let_time_pass(30);
        assert_between(speed, 20, 100);
        assert_exactly(urto_body_velocity(world, crate.body).x, speed);
        leave_viewer();
    }
}

TEST(a_held_body_stops_at_a_wall_and_may_be_destroyed) {
    urto_world *world = make_world();
    add_floor(world);
    thing crate = add_crate(world, "crate", 0, 3);
    watch(world, small_viewer());
    grab(0, 3, 0, -3);
    let_time_pass(60);
    assert_near(urto_body_position(world, crate.body).y, 0.5, 0.02);
    urto_body_destroy(world, crate.body);
    let_time_pass(1);
    point_at(over(2, 2));
    look();
    assert_string_equal(value_of("Toast"), "");
}

TEST(what_no_step_will_pull_is_carried) {
    urto_world *world = make_world();
    thing crate = add_crate(world, "crate", 0, 5);
    thing lift = add_slab(world, "lift", URTO_KINEMATIC, vec2(-5, 5), 2, 1);
    urto_body_set_velocity(world, lift.body, vec2(0, 1));
    urto_collider wall = add_wall(world, "wall", vec2(5, 5), 2, 2);
    watch(world, small_viewer());
    drag(SDL_BUTTON_LEFT, over(-5, 5), over(-7, 0));
    assert_vec2_near(urto_body_position(world, lift.body), -7, 0, 1e-4);
    assert_vec2_exactly(urto_body_velocity(world, lift.body), 0, 1);
    hold(KMOD_LCTRL);
    drag(SDL_BUTTON_LEFT, over(5.5f, 5), over(8.5f, 2));
    assert_vec2_near(urto_collider_offset(world, wall), 8, 2, 1e-4);
    type_key(SDLK_SPACE);
    drag(SDL_BUTTON_LEFT, over(0, 5), over(2, 9));
    assert_vec2_near(urto_body_position(world, crate.body), 2, 9, 1e-4);
}

static urto_vec2 vertex(const urto_world *world, urto_collider collider, int index, int count) {
    urto_vec2 points[16];
    assert_int_equal(urto_collider_points(world, collider, points, COUNT_OF(points)), count);
    return points[index];
}

static void right_click(urto_vec2 place) { drag(SDL_BUTTON_RIGHT, place, place); }

TEST(vertices_are_dragged_added_and_deleted_in_the_colliders_own_frame) {
    urto_world *world = make_world();
    urto_collider_def def = named("marked");
    def.offset = vec2(2, 3);
    def.angle = URTO_PI / 2;
    def.scale = vec2(2, 1); /* so (x, y) is at (2 - y, 3 + 2x) */
    urto_vec2 triangle[] = {{0, 0}, {3, 0}, {0, 4}};
    urto_collider shape = urto_add_polygon(world, URTO_NO_BODY, &def, triangle, 3);
    watch(world, small_viewer());
    click(over(1, 4));
    click_on("Edit vertices");
    drag(SDL_BUTTON_LEFT, over(2, 9), over(2, 11));
    assert_vec2_near(vertex(world, shape, 1, 3), 4, 0, 1e-4);

    drag(SDL_BUTTON_LEFT, over(0, 3), over(0, -1)); /* on the side that closes it */
    assert_vec2_near(vertex(world, shape, 3, 4), -2, 2, 1e-4);
    type_key(SDLK_ESCAPE);
    type_key(SDLK_ESCAPE);
    assert_true(marked_at(0.2f, 1.3f));

    type_key(SDLK_e);
    click(over(1, 4));
    right_click(over(2, 11));
    assert_vec2_near(vertex(world, shape, 1, 3), 0, 4, 1e-4);
}

TEST(a_refused_edit_is_told_to_the_user_and_not_to_the_game) {
    urto_world *world = make_world();
    urto_vec2 rings[] = {{-6, 0}, {6, 0}, {6, 10}, {-6, 10}, {-2, 4}, {2, 4}, {0, 7}};
    urto_collider frame = urto_add_outline(world, URTO_NO_BODY, NULL, rings, (int[]){4, 3}, 2);
    watch(world, small_viewer());
    click(over(4, 2));
    type_key(SDLK_e);
    uint64_t hash = urto_world_hash(world);
    drag(SDL_BUTTON_LEFT, over(0, 7), over(0, 12));
    assert_toast("Not moved: ");
    assert_null(strstr(value_of("Toast"), "urto_"));
    right_click(over(0, 7));
    assert_toast("Not deleted: ");
    assert_int_equal(urto_world_hash(world), hash);
    assert_ptr_equal(urto_world_on_error(world), collect_report);

    click(over(-1, 5.5f)); /* the side that closes the hole */
    assert_vec2_near(vertex(world, frame, 7, 8), -1, 5.5, 1e-4);
}

TEST(an_open_edge_has_no_side_between_its_ends) {
    urto_world *world = make_world();
    urto_vec2 valley[] = {{-6, 8}, {0, 2}, {6, 8}};
    urto_collider edge = urto_add_edge(world, URTO_NO_BODY, NULL, valley, 3);
    watch(world, small_viewer());
    type_key(SDLK_e);
    click(over(3, 5));
    drag(SDL_BUTTON_LEFT, over(-3, 5), over(-3, 1));
    assert_vec2_near(vertex(world, edge, 1, 4), -3, 1, 1e-4);
    point_at(over(0, 2));
    type_key(SDLK_DELETE);
    click(over(0, 8));
    assert_vec2_near(vertex(world, edge, 2, 3), 6, 8, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SESSION(a_drag_on_nothing_or_on_scenery_pans),
        SESSION(the_wheel_zooms_about_the_pointer_and_only_over_the_world),
        SESSION(no_amount_of_zooming_loses_the_world),
        SESSION(a_world_in_pixels_is_fitted_when_it_gets_a_collider_and_can_be_flipped),
        SESSION(every_overlay_has_a_checkbox_and_a_key_that_change_the_picture),
        SESSION(clicks_on_one_place_go_from_bodies_through_scenery_to_triggers),
        SESSION(a_body_can_be_picked_out_of_a_crowd_and_a_disabled_one_once_it_is_shown),
        SESSION(a_held_body_of_any_mass_follows_the_pointer_and_flies_on_when_let_go),
        SESSION(a_held_body_stops_at_a_wall_and_may_be_destroyed),
        SESSION(what_no_step_will_pull_is_carried),
        SESSION(vertices_are_dragged_added_and_deleted_in_the_colliders_own_frame),
        SESSION(a_refused_edit_is_told_to_the_user_and_not_to_the_game),
        SESSION(an_open_edge_has_no_side_between_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

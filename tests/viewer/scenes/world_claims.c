#include "tests/viewer/scenes/claims.h"

#include <math.h>
#include <string.h>

static int count_in(const urto_world *world, float x0, float y0, float x1, float y1) {
    return urto_overlap_shape(world, urto_figure_rect((urto_vec2){x0, y0}, (urto_vec2){x1, y1}),
                              NULL, NULL, 0);
}

CLAIM(the_hole_keeps_its_ball_and_the_edge_holds_the_shapes) {
    urto_vec2 gear = play_place(game, "with a hole");
    assert_int_equal(play_collider_at(game, gear.x, gear.y + 0.4f).id, 0);
    assert_int_equal(count_in(world, gear.x - 0.7f, gear.y - 0.7f, gear.x + 0.7f, gear.y), 2);
    for (int i = 0; i < urto_world_bodies(world, NULL, 0); i++)
        assert_true(urto_body_position(world, play_body(game, i)).y > 0);
    assert_vec2_near(urto_collider_scale(world, kit_collider(world, play_tagged(game, "scaled"))),
                     1.25, 0.55, 0.01);
}

CLAIM(the_trapdoor_opens_and_the_pointer_paints) {
    urto_collider map = play_collider_at(game, 12.5f, 4.5f);
    assert_int_equal(urto_collider_shape(world, map), URTO_SHAPE_TILE_MAP);
    play_run(game, 1, NULL);
    assert_int_equal(urto_tile_map_cell(world, map, 12, 4), 0);
    play_set(game, "Brush", 2);
    play_stroke(game, (urto_vec2){12.5f, 12.5f}, (urto_vec2){12.5f, 12.5f});
    assert_int_equal(play_collider_at(game, 12.2f, 12.5f).id, map.id);
    assert_int_equal(play_collider_at(game, 12.8f, 12.5f).id, 0);
}

CLAIM(platforms_belts_sand_and_sieve_all_act) {
    assert_true(play_place(game, "0.1").x > play_place(game, "0.2").x + 1);
    assert_true(play_place(game, "0.2").x > play_place(game, "0.4").x + 1);
    assert_near(urto_body_position(world, play_body(game, 3)).y, 10.975, 0.02);
    assert_true(count_in(world, -3, 11.5f, 2, 12) >= 2);
    urto_collider under[16];
    int count = urto_overlap_shape(world, urto_figure_rect((urto_vec2){6, 0}, (urto_vec2){9, 6}),
                                   NULL, under, COUNT_OF(under));
    assert_in_range(count, 1, COUNT_OF(under));
    for (int i = 0; i < count; i++)
        assert_exactly(urto_collider_radius(world, under[i]), 0.22f);
}

CLAIM(all_seven_kinds_are_there_and_hold) {
    urto_joint joints[32];
    unsigned kinds = 0;
    int count = urto_world_joints(world, joints, COUNT_OF(joints));
    for (int i = 0; i < count; i++) {
        kinds |= 1U << urto_joint_type_of(world, joints[i]);
        assert_between(urto_joint_gap(world, joints[i]), 0, 0.005);
    }
    assert_int_equal(kinds, 127);
    assert_near(urto_body_angular_velocity(world, play_body(game, 0)), 2, 0.01);
    assert_true(play_place(game, "rope").y > play_place(game, "rod").y + 0.5f);
}

CLAIM(the_bridge_holds_then_breaks_and_is_laid_again) {
    assert_exactly(play_figure(game, "Broken: "), 0);
    assert_between(play_figure(game, "force: "), 800, 2000);
    int preview = game->scene.type->preview_steps;
    play_run(game, preview - 190, NULL);
    assert_between(play_figure(game, "Broken: "), 1, 3);
    play_run(game, 720 - preview, NULL);
    assert_between(play_figure(game, "Broken: "), 1, 3);
    assert_non_null(strstr(game->said, "a hinge broke at 2"));
    play_run(game, 1, NULL);
    assert_int_equal(urto_world_stats(world).joints, 19);
}

CLAIM(the_first_doll_goes_down_the_stairs_within_its_limits) {
    assert_true(urto_body_position(world, play_body(game, 0)).y < 6);
    urto_joint joints[64];
    int count = urto_world_joints(world, joints, COUNT_OF(joints));
    assert_int_equal(count, 3 * 9);
    for (int i = 0; i < count; i++) {
        urto_limit limit = urto_joint_limit(world, joints[i]);
        assert_between(urto_joint_angle(world, joints[i]), limit.lower - 0.05f,
                       limit.upper + 0.05f);
    }
}

CLAIM(the_car_drives_itself_until_a_key_takes_over) {
    viewer_region region;
    game->scene.type->follow(&game->scene, &region);
    assert_between(region.center.x, 20, 36);
    play_run(game, 200, &(viewer_input){.held = VIEWER_KEY_DOWN});
    assert_non_null(strstr(play_status(game), "Speed: 0.0 m/s\nDriver: you"));
}

CLAIM(the_hero_jumps_as_high_as_is_set_with_y_down) {
    urto_body hero = play_body(game, 3);
    play_set(game, "Jump, px", 60);
    play_run(game, 30, &(viewer_input){.held = VIEWER_KEY_LEFT});
    assert_true(urto_mover_state_of(world, hero).on_wall);
    float floor = urto_body_position(world, hero).y, top = floor;
    for (int i = 0; i < 50; i++) {
        play_run(game, 1,
                 &(viewer_input){.held = VIEWER_KEY_UP, .pressed = i == 0 ? VIEWER_KEY_UP : 0});
        top = fminf(top, urto_body_position(world, hero).y);
    }
    assert_near(floor - top, 60, 1);
}

CLAIM(cork_floats_stone_sinks_moons_orbit_and_the_fan_lifts) {
    assert_true(play_place(game, "cork").y > 3.2f && play_place(game, "stone").y < 1.1f);
    for (int i = 0; i < 6; i++)
        assert_near(urto_vec2_distance(urto_body_position(world, play_body(game, 4 + i)),
                                       (urto_vec2){3.5f, 9.6f}),
                    1.2 + 0.42 * i, 0.1);
    assert_true(count_in(world, -11.9f, 3, -6.8f, 20) > 6);
}

CLAIM(the_wall_shields_two_towers_of_six) {
    assert_exactly(play_figure(game, "struck: "), 4 * 6);
    play_set(game, "The wall shields", 0);
    play_stroke(game, (urto_vec2){4.5f, 1}, (urto_vec2){4.5f, 1});
    assert_true(play_figure(game, "struck: ") >= 3 * 6);
}

CLAIM(a_stroke_slices_and_a_click_shatters_or_carves) {
    play_stroke(game, (urto_vec2){-3, 8}, (urto_vec2){3, 7});
    assert_exactly(play_figure(game, "Bodies: "), 4);
    play_set(game, "Tool", 2);
    play_stroke(game, (urto_vec2){7.5f, 2}, (urto_vec2){7.5f, 2});
    assert_int_equal(play_collider_at(game, 7.5f, 2).id, 0);
    play_set(game, "Tool", 1);
    play_stroke(game, (urto_vec2){0, 3}, (urto_vec2){0, 3});
    assert_between(play_figure(game, "Bodies: "), 25, 34);
}

CLAIM(the_streams_crash_only_without_room_to_pass) {
    assert_exactly(play_figure(game, "Crashes: "), 0);
    assert_near(urto_body_elevation(world, play_body(game, 0)), 3, 1e-3);
    assert_exactly(urto_body_elevation(world, play_body(game, 1)), 0);
    play_set(game, "Room to pass", 0);
    play_run(game, 110, NULL);
    assert_true(play_figure(game, "Crashes: ") > 0);
}

CLAIM(every_bullet_is_seen_and_none_gets_through) {
    play_set(game, "Speed, m/s", 2000);
    play_run(game, 400, NULL);
    assert_string_equal(play_status(game),
                        "Fired: 40\nSeen by the trigger: 40\nThrough the wall: 0\n");
}

CLAIM(one_ball_leaves_the_cradle_and_the_loads_are_borne) {
    for (int i = 0; i < 4; i++)
        assert_near(urto_body_position(world, play_body(game, i)).y, 8.8, 0.01);
    assert_near(urto_body_position(world, play_body(game, 4)).y, 12.4 - 3.6 * cos(0.8), 0.05);
    assert_between(play_figure(game, "stretch: "), 0, 1);
    assert_between(play_figure(game, "sinks: "), 0, 20);
    assert_near(play_place(game, "bounciness 1").y, 5, 0.02);
}

CLAIM(the_future_comes_true_unless_a_ball_is_touched) {
    assert_non_null(strstr(play_status(game), "Equal: 2\nChanged: 0"));
    urto_body_add_impulse(world, play_body(game, 0), (urto_vec2){1e-3f, 0});
    play_run(game, 120, NULL);
    assert_non_null(strstr(play_status(game), "Equal: 2\nChanged: 1"));
}

const claim world_claims[] = {
    {"shapes", 226, NAMED(the_hole_keeps_its_ball_and_the_edge_holds_the_shapes)},
    {"tiles", 240, NAMED(the_trapdoor_opens_and_the_pointer_paints)},
    {"surfaces", 155, NAMED(platforms_belts_sand_and_sieve_all_act)},
    {"joints", 205, NAMED(all_seven_kinds_are_there_and_hold)},
    {"bridge", 190, NAMED(the_bridge_holds_then_breaks_and_is_laid_again)},
    {"ragdoll", 200, NAMED(the_first_doll_goes_down_the_stairs_within_its_limits)},
    {"car", 180, NAMED(the_car_drives_itself_until_a_key_takes_over)},
    {"platformer", 0, NAMED(the_hero_jumps_as_high_as_is_set_with_y_down)},
    {"effectors", 330, NAMED(cork_floats_stone_sinks_moons_orbit_and_the_fan_lifts)},
    {"explosion", 46, NAMED(the_wall_shields_two_towers_of_six)},
    {"fracture", 0, NAMED(a_stroke_slices_and_a_click_shatters_or_carves)},
    {"overpass", 110, NAMED(the_streams_crash_only_without_room_to_pass)},
    {"bullets", 400, NAMED(every_bullet_is_seen_and_none_gets_through)},
    {"accuracy", 115, NAMED(one_ball_leaves_the_cradle_and_the_loads_are_borne)},
    {"replay", 241, NAMED(the_future_comes_true_unless_a_ball_is_touched)},
    {0},
};

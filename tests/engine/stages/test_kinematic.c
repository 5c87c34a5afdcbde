/* Bodies that the user moves: kinematic and static ones, moves and teleports. */
#include "tests/support/fixture.h"

TEST(a_kinematic_body_moves_only_by_its_velocity) {
    urto_world *world = make_world();
    add_wall(world, "wall", vec2(1, 0), 1, 10);
    thing mover = add_slab(world, "mover", URTO_KINEMATIC, vec2(0, 0), 1, 1);
    urto_body_set_linear_drag(world, mover.body, 5);
    urto_body_set_angular_drag(world, mover.body, 5);
    urto_body_set_max_speed(world, mover.body, 1);
    urto_body_set_freeze_x(world, mover.body, true);
    urto_body_set_velocity(world, mover.body, vec2(3, 1));
    urto_body_set_angular_velocity(world, mover.body, -2);
    take_steps(world, 60);
    assert_vec2_near(urto_body_position(world, mover.body), 3, 1, 1e-4);
    assert_near(urto_body_angle(world, mover.body), -2, 1e-4);
    assert_vec2_exactly(urto_body_velocity(world, mover.body), 3, 1);
}

TEST(nothing_pushes_a_kinematic_or_static_body) {
    for (urto_body_type type = URTO_KINEMATIC; type <= URTO_STATIC; type++) {
        urto_world *world = make_world();
        thing shelf = add_slab(world, "shelf", type, vec2(0, -0.5f), 4, 1);
        thing anvil = add_crate(world, "anvil", 1, 2);
        urto_body_set_mass(world, anvil.body, 1e4f);
        take_steps(world, 90);
        assert_vec2_exactly(urto_body_position(world, shelf.body), 0, -0.5);
        assert_exactly(urto_body_angle(world, shelf.body), 0);
        assert_near(urto_body_position(world, anvil.body).y, 0.5, RESTING_OVERLAP);
    }
}

TEST(a_kinematic_move_arrives_exactly_in_the_next_step_and_then_stops) {
    urto_world *world = make_world();
    thing mover = add_slab(world, "mover", URTO_KINEMATIC, vec2(0.1f, 0.2f), 1, 1);
    urto_body_set_velocity(world, mover.body, vec2(9, 9));
    urto_body_move_position(world, mover.body, vec2(3.7f, -1.3f));
    urto_body_move_rotation(world, mover.body, 1.1f);
    assert_vec2_exactly(urto_body_position(world, mover.body), 0.1f, 0.2f);
    for (int step = 0; step < 3; step++) {
        take_steps(world, 1);
        assert_vec2_exactly(urto_body_position(world, mover.body), 3.7f, -1.3f);
        assert_exactly(urto_body_angle(world, mover.body), 1.1f);
    }
    assert_vec2_exactly(urto_body_velocity(world, mover.body), 0, 0);
    assert_exactly(urto_body_angular_velocity(world, mover.body), 0);
}

TEST(a_move_places_the_origin_even_when_the_centre_of_mass_is_elsewhere) {
    for (urto_body_type type = URTO_DYNAMIC; type <= URTO_KINEMATIC; type++) {
        urto_world *world = make_world();
        thing mover = add_slab(world, "mover", type, vec2(0, 0), 1, 1);
        urto_body_set_local_center_of_mass(world, mover.body, vec2(2, 0));
        urto_body_move_position(world, mover.body, vec2(1, 1));
        urto_body_move_rotation(world, mover.body, 0.5f);
        take_steps(world, 1);
        assert_vec2_near(urto_body_position(world, mover.body), 1, 1, 1e-5);
        assert_near(urto_body_angle(world, mover.body), 0.5, 1e-5);
    }
}

TEST(the_last_move_before_a_step_is_the_one_taken) {
    urto_world *world = make_world();
    urto_body mover = add_body(world, URTO_KINEMATIC, 0, 0);
    urto_body_move_position(world, mover, vec2(5, 0));
    urto_body_move_position(world, mover, vec2(0, 2));
    take_steps(world, 1);
    assert_vec2_exactly(urto_body_position(world, mover), 0, 2);
}

TEST(moving_the_position_leaves_the_spin_alone_and_the_reverse) {
    urto_world *world = make_world();
    urto_body spinner = add_body(world, URTO_KINEMATIC, 0, 0);
    urto_body glider = add_body(world, URTO_KINEMATIC, 0, 0);
    urto_body_set_angular_velocity(world, spinner, 6);
    urto_body_set_velocity(world, glider, vec2(6, 0));
    urto_body_move_position(world, spinner, vec2(1, 0));
    urto_body_move_rotation(world, glider, 1);
    take_steps(world, 10);
    assert_near(urto_body_angle(world, spinner), 1, 1e-5);
    assert_vec2_near(urto_body_position(world, glider), 1, 0, 1e-5);
}

TEST(a_rotation_takes_the_short_way_round) {
    urto_world *world = make_world();
    urto_body mover = add_body(world, URTO_KINEMATIC, 0, 0);
    urto_body_set_angle(world, mover, 3);
    urto_body_move_rotation(world, mover, -3);
    urto_world_advance(world, 1.5 * STEP_TIME);
    /* Half way, it faces half a turn and not zero. */
    float drawn = urto_body_render_pose(world, mover).angle;
    assert_vec2_near(urto_vec2_rotate(vec2(1, 0), drawn), -1, 0, 1e-5);
    assert_exactly(urto_body_angle(world, mover), -3);
}

TEST(a_kinematic_move_pushes_a_dynamic_body_at_its_own_speed) {
    urto_world *world = make_weightless_world();
    thing pusher = add_slab(world, "pusher", URTO_KINEMATIC, vec2(0, 0), 1, 4);
    thing crate = add_crate(world, "crate", 1.5f, 0);
    urto_body_set_awake(world, crate.body, false);
    for (int step = 1; step <= 60; step++) {
        urto_body_move_position(world, pusher.body, vec2(0.05f * (float)step, 0));
        take_steps(world, 1);
    }
    assert_vec2_near(urto_body_velocity(world, crate.body), 3, 0, 0.02);
    assert_vec2_near(urto_body_position(world, crate.body), 4, 0, 0.02);
}

TEST(a_kinematic_platform_carries_what_stands_on_it) {
    for (int by_moves = 0; by_moves < 2; by_moves++) {
        urto_world *world = make_world();
        thing platform = add_slab(world, "platform", URTO_KINEMATIC, vec2(0, -0.5f), 10, 1);
        thing rider = add_crate(world, "rider", 0, 0.5f);
        take_steps(world, STEPS_TO_SLEEP);
        for (int step = 1; step <= 120; step++) {
            if (by_moves) {
                urto_body_move_position(world, platform.body, vec2((float)step / 60, -0.5f));
            } else {
                urto_body_set_velocity(world, platform.body, vec2(1, 0));
            }
            take_steps(world, 1);
        }
        /* The rider slips back by v^2 / (2 mu g) while it gets up to speed. */
        assert_vec2_near(urto_body_position(world, rider.body), 2 - 1 / (0.8 * GRAVITY), 0.5, 0.01);
        assert_vec2_near(urto_body_velocity(world, rider.body), 1, 0, 0.005);
    }
}

TEST(a_kinematic_rotation_strikes_a_dynamic_body) {
    urto_world *world = make_weightless_world();
    thing paddle = add_slab(world, "paddle", URTO_KINEMATIC, vec2(0, 0), 6, 0.2f);
    thing ball = add_ball(world, "ball", 2, 0.6f, 0.5f);
    urto_collider_set_friction(world, ball.collider, 0);
    urto_body_move_rotation(world, paddle.body, 0.02f);
    take_steps(world, 3);
    assert_vec2_near(urto_body_velocity(world, ball.body), 0, 2 * 0.02 / STEP_TIME, 0.06);
}

TEST(a_dynamic_move_ignores_gravity_forces_and_drag_for_one_step) {
    urto_world *world = make_world();
    thing crate = add_crate(world, "crate", 0, 0);
    urto_body_set_linear_drag(world, crate.body, 10);
    urto_body_add_force(world, crate.body, vec2(0, 500));
    urto_body_move_position(world, crate.body, vec2(2, 1));
    urto_body_move_rotation(world, crate.body, -0.5f);
    take_steps(world, 1);
    assert_vec2_near(urto_body_position(world, crate.body), 2, 1, 1e-5);

    urto_body_set_linear_drag(world, crate.body, 0);
    take_steps(world, 60);
    assert_vec2_near(urto_body_position(world, crate.body), 2, 1 - GRAVITY / 2, 1e-4);
    assert_near(urto_body_angle(world, crate.body), -0.5, 1e-5);
}

TEST(a_dynamic_move_is_blocked_by_a_wall) {
    urto_world *world = make_weightless_world();
    add_wall(world, "wall", vec2(3, 0), 0.2f, 10);
    thing crate = add_crate(world, "crate", 0, 0);
    for (int step = 0; step < 10; step++) {
        urto_body_move_position(world, crate.body, vec2(6, 0));
        take_steps(world, 1);
        assert_vec2_near(urto_body_position(world, crate.body), 2.4, 0, 0.02);
    }
}

TEST(a_teleport_keeps_velocity_and_is_not_swept) {
    urto_world *world = make_weightless_world();
    add_wall(world, "wall", vec2(3, 0), 1, 10);
    add_zone(world, "zone", vec2(6, 0), 1, 10);
    thing bystander = add_crate(world, "bystander", 9, 0);
    thing crate = add_crate(world, "crate", 0, 0);
    urto_body_set_velocity(world, crate.body, vec2(60, 0));
    log_world(world, EVERYTHING);
    take_steps(world, 1);
    urto_body_set_position(world, crate.body, vec2(20, 0));
    take_steps(world, 1);
    assert_log("");
    assert_vec2_near(urto_body_position(world, crate.body), 21, 0, 1e-5);
    assert_vec2_exactly(urto_body_position(world, bystander.body), 9, 0);
}

TEST(a_collider_with_no_body_is_static_and_can_be_repositioned) {
    urto_world *world = make_world();
    urto_collider shelf = add_wall(world, "shelf", vec2(0, -0.5f), 1, 4);
    thing crate = add_crate(world, "crate", 11.5f, 2);
    take_steps(world, 1);
    assert_int_equal(urto_collider_body(world, shelf).id, 0);
    urto_collider_set_offset(world, shelf, vec2(10.2f, -0.5f));
    urto_collider_set_angle(world, shelf, URTO_PI / 2);
    take_steps(world, 90);
    assert_vec2_exactly(urto_collider_pose(world, shelf).position, 10.2f, -0.5);
    assert_vec2_near(urto_body_position(world, crate.body), 11.5, 0.5, RESTING_OVERLAP);
}

TEST(a_static_body_takes_its_colliders_along_when_teleported) {
    urto_world *world = make_world();
    thing shelf = add_slab(world, "shelf", URTO_STATIC, vec2(0, -0.5f), 4, 1);
    thing left_behind = add_crate(world, "left", 0, 0.5f);
    thing caught = add_crate(world, "caught", 10, 2);
    take_steps(world, 1);
    urto_body_set_position(world, shelf.body, vec2(10, -0.5f));
    take_steps(world, 60);
    assert_near(urto_body_position(world, left_behind.body).y, 0.5 - GRAVITY / 2, 0.01);
    assert_near(urto_body_position(world, caught.body).y, 0.5, RESTING_OVERLAP);
}

TEST(a_body_behaves_as_its_new_type_at_once) {
    urto_world *world = make_world();
    thing crate = add_crate(world, "crate", 0, 0);
    urto_body_set_velocity(world, crate.body, vec2(1, 0));
    urto_body_set_type(world, crate.body, URTO_KINEMATIC);
    take_steps(world, 60);
    assert_vec2_near(urto_body_position(world, crate.body), 1, 0, 1e-5);
    urto_body_set_type(world, crate.body, URTO_STATIC);
    assert_vec2_exactly(urto_body_velocity(world, crate.body), 0, 0);
    take_steps(world, 60);
    assert_vec2_near(urto_body_position(world, crate.body), 1, 0, 1e-5);
    urto_body_set_type(world, crate.body, URTO_DYNAMIC);
    take_steps(world, 60);
    assert_vec2_near(urto_body_position(world, crate.body), 1, -GRAVITY / 2, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_kinematic_body_moves_only_by_its_velocity),
        RULE(nothing_pushes_a_kinematic_or_static_body),
        RULE(a_kinematic_move_arrives_exactly_in_the_next_step_and_then_stops),
        RULE(a_move_places_the_origin_even_when_the_centre_of_mass_is_elsewhere),
        RULE(the_last_move_before_a_step_is_the_one_taken),
        RULE(moving_the_position_leaves_the_spin_alone_and_the_reverse),
        RULE(a_rotation_takes_the_short_way_round),
        RULE(a_kinematic_move_pushes_a_dynamic_body_at_its_own_speed),
        RULE(a_kinematic_platform_carries_what_stands_on_it),
        RULE(a_kinematic_rotation_strikes_a_dynamic_body),
        RULE(a_dynamic_move_ignores_gravity_forces_and_drag_for_one_step),
        RULE(a_dynamic_move_is_blocked_by_a_wall),
        RULE(a_teleport_keeps_velocity_and_is_not_swept),
        RULE(a_collider_with_no_body_is_static_and_can_be_repositioned),
        RULE(a_static_body_takes_its_colliders_along_when_teleported),
        RULE(a_body_behaves_as_its_new_type_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

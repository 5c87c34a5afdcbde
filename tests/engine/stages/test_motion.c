/* Dynamic bodies under gravity, drag, forces and contacts. */
#include "tests/support/fixture.h"

#include <math.h>

static const int substep_counts[] = {1, 4, 7, URTO_MAX_SUBSTEPS};

TEST(free_flight_is_the_exact_parabola_whatever_the_substeps) {
    for (int i = 0; i < COUNT_OF(substep_counts); i++) {
        urto_world *world = make_world();
        urto_world_set_substeps(world, substep_counts[i]);
        thing ball = add_ball(world, "ball", 1, 2, 0.5f);
        urto_body_set_velocity(world, ball.body, vec2(3, 5));
        for (int step = 1; step <= 60; step++) {
            take_steps(world, 1);
            double time = step * STEP_TIME;
            assert_vec2_near(urto_body_position(world, ball.body), 1 + 3 * time,
                             2 + 5 * time - GRAVITY * time * time / 2, 2e-4);
            assert_vec2_near(urto_body_velocity(world, ball.body), 3, 5 - GRAVITY * time, 2e-4);
        }
    }
}

TEST(a_body_falls_by_the_worlds_gravity_times_its_scale_whatever_its_mass) {
    const float scales[] = {0, 1, 2.5f, -1};
    urto_world *world = make_world();
    urto_world_set_gravity(world, vec2(2, -4));
    urto_body bodies[COUNT_OF(scales)];
    for (int i = 0; i < COUNT_OF(scales); i++) {
        bodies[i] = add_body(world, URTO_DYNAMIC, 0, 0);
        urto_body_set_gravity_scale(world, bodies[i], scales[i]);
        urto_body_set_mass(world, bodies[i], 1 + 100 * (float)i);
    }
    take_steps(world, 60);
    for (int i = 0; i < COUNT_OF(scales); i++) {
        assert_vec2_near(urto_body_position(world, bodies[i]), scales[i], -2 * scales[i], 1e-4);
    }
}

TEST(drag_divides_velocity_once_a_step_whatever_the_substeps) {
    for (int i = 0; i < COUNT_OF(substep_counts); i++) {
        urto_world *world = make_weightless_world();
        urto_world_set_substeps(world, substep_counts[i]);
        thing crate = add_crate(world, "crate", 0, 0);
        urto_body_set_linear_drag(world, crate.body, 3);
        urto_body_set_angular_drag(world, crate.body, 6);
        urto_body_set_velocity(world, crate.body, vec2(8, -4));
        urto_body_set_angular_velocity(world, crate.body, 10);
        take_steps(world, 20);
        double kept = pow(1 + 3 * STEP_TIME, -20);
        assert_vec2_near(urto_body_velocity(world, crate.body), 8 * kept, -4 * kept, 1e-4);
        assert_near(urto_body_angular_velocity(world, crate.body), 10 * pow(1 + 6 * STEP_TIME, -20),
                    1e-4);
    }
}

TEST(enormous_drag_stops_a_body_and_never_reverses_it) {
    urto_world *world = make_weightless_world();
    thing crate = add_crate(world, "crate", 0, 0);
    urto_body_set_linear_drag(world, crate.body, 6e5f);
    urto_body_set_velocity(world, crate.body, vec2(10, 0));
    take_steps(world, 1);
    assert_near(urto_body_velocity(world, crate.body).x, 10.0 / 10001, 1e-6);
}

TEST(forces_and_torques_add_up_and_last_one_step) {
    urto_world *world = make_weightless_world();
    thing crate = add_crate(world, "crate", 0, 0);
    urto_body_set_mass(world, crate.body, 3);
    urto_body_add_force(world, crate.body, vec2(120, 0));
    urto_body_add_force(world, crate.body, vec2(60, 360));
    urto_body_add_torque(world, crate.body, 10);
    urto_body_add_torque(world, crate.body, 20);
    take_steps(world, 1);
    assert_vec2_near(urto_body_position(world, crate.body), STEP_TIME / 2, STEP_TIME, 1e-6);
    take_steps(world, 3);
    assert_vec2_near(urto_body_velocity(world, crate.body), 1, 2, 1e-5);
    assert_near(urto_body_angular_velocity(world, crate.body), 1, 1e-5);
}

TEST(a_force_at_a_point_also_turns_the_body) {
    urto_world *world = make_weightless_world();
    thing crate = add_crate(world, "crate", 5, 5);
    urto_body_add_force_at(world, crate.body, vec2(0, 60), vec2(5.5f, 5));
    take_steps(world, 2);
    assert_vec2_near(urto_body_velocity(world, crate.body), 0, 1, 1e-5);
    assert_near(urto_body_angular_velocity(world, crate.body), 3, 1e-5);
}

TEST(impulses_act_at_once) {
    urto_world *world = make_weightless_world();
    thing crate = add_crate(world, "crate", 5, 5);
    urto_body_set_mass(world, crate.body, 2);
    urto_body_add_impulse(world, crate.body, vec2(4, 0));
    assert_vec2_near(urto_body_velocity(world, crate.body), 2, 0, 1e-6);
    urto_body_add_angular_impulse(world, crate.body, 1);
    assert_near(urto_body_angular_velocity(world, crate.body), 3, 1e-5);
    urto_body_add_impulse_at(world, crate.body, vec2(0, 2), vec2(4, 5));
    assert_vec2_near(urto_body_velocity(world, crate.body), 2, 1, 1e-6);
    assert_near(urto_body_angular_velocity(world, crate.body), -3, 1e-5);
}

static void push_every_way(urto_world *world, urto_body body) {
    urto_body_add_force(world, body, vec2(60, 60));
    urto_body_add_force_at(world, body, vec2(60, 60), vec2(1, 0));
    urto_body_add_torque(world, body, 10);
    urto_body_add_impulse(world, body, vec2(1, 1));
    urto_body_add_impulse_at(world, body, vec2(1, 1), vec2(1, 0));
    urto_body_add_angular_impulse(world, body, 1);
}

TEST(forces_do_nothing_to_a_body_that_is_disabled_or_not_dynamic) {
    urto_world *world = make_weightless_world();
    for (int type = 0; type < 3; type++) {
        urto_body body = add_body(world, (urto_body_type)type, 0, 0);
        urto_body_set_enabled(world, body, type != URTO_DYNAMIC);
        push_every_way(world, body);
        urto_body_set_enabled(world, body, true);
        urto_body_set_type(world, body, URTO_DYNAMIC);
        take_steps(world, 2);
        assert_vec2_exactly(urto_body_velocity(world, body), 0, 0);
        assert_exactly(urto_body_angular_velocity(world, body), 0);
    }
}

TEST(a_frozen_axis_ignores_gravity_forces_and_new_velocities) {
    for (int frozen = 0; frozen < 8; frozen++) {
        urto_world *world = make_world();
        urto_world_set_gravity(world, vec2(1, 1));
        thing crate = add_crate(world, "crate", 0, 0);
        urto_body_set_velocity(world, crate.body, vec2(1, 1));
        urto_body_set_angular_velocity(world, crate.body, 1);
        urto_body_set_freeze_x(world, crate.body, frozen & 1);
        urto_body_set_freeze_y(world, crate.body, frozen & 2);
        urto_body_set_freeze_rotation(world, crate.body, frozen & 4);
        take_steps(world, 2);
        urto_body_set_velocity(world, crate.body, vec2(1, 1));
        urto_body_set_angular_velocity(world, crate.body, 1);
        push_every_way(world, crate.body);
        assert_int_equal(urto_body_velocity(world, crate.body).x == 0, (frozen & 1) != 0);
        take_steps(world, 5);
        urto_pose pose = urto_body_pose(world, crate.body);
        assert_int_equal(
            (pose.position.x == 0) | (pose.position.y == 0) << 1 | (pose.angle == 0) << 2, frozen);
    }
}

TEST(a_frozen_axis_holds_against_contacts_while_the_free_one_gives) {
    urto_world *world = make_weightless_world();
    thing slider = add_ball(world, "slider", 0, 0, 0.5f);
    urto_body_set_freeze_x(world, slider.body, true);
    urto_body_set_freeze_rotation(world, slider.body, true);
    thing ball = add_ball(world, "ball", -2, -0.5f, 0.5f);
    urto_body_set_velocity(world, ball.body, vec2(5, 0));
    take_steps(world, 30);
    assert_exactly(urto_body_position(world, slider.body).x, 0);
    assert_exactly(urto_body_angle(world, slider.body), 0);
    float rise = urto_body_velocity(world, slider.body).y;
    assert_between(rise, 0.5, 5);
    assert_near(urto_body_velocity(world, ball.body).y, -rise, 1e-4);
}

TEST(a_wholly_frozen_body_bears_weight_until_it_is_thawed) {
    urto_world *world = make_world();
    thing shelf = add_crate(world, "shelf", 0, 0);
    urto_body_set_freeze_x(world, shelf.body, true);
    urto_body_set_freeze_y(world, shelf.body, true);
    urto_body_set_freeze_rotation(world, shelf.body, true);
    add_wall(world, "overlapping", vec2(0.9f, -0.5f), 1, 1);
    thing load = add_crate(world, "load", 0, 1);
    take_steps(world, STEPS_TO_SLEEP);
    assert_vec2_exactly(urto_body_position(world, shelf.body), 0, 0);
    assert_vec2_near(urto_body_position(world, load.body), 0, 1, RESTING_OVERLAP);
    urto_body_set_freeze_x(world, shelf.body, false);
    urto_body_set_freeze_y(world, shelf.body, false);
    take_steps(world, 120);
    assert_between(urto_body_position(world, shelf.body).y, -100, -0.5);
}

TEST(speed_and_spin_are_capped_by_their_settings) {
    urto_world *world = make_weightless_world();
    thing crate = add_crate(world, "crate", 0, 0);
    urto_body_set_max_speed(world, crate.body, 5);
    urto_body_set_max_angular_speed(world, crate.body, 2);
    for (int step = 0; step < 60; step++) {
        urto_body_add_impulse(world, crate.body, vec2(30, -40));
        urto_body_add_torque(world, crate.body, -1000);
        take_steps(world, 1);
        assert_vec2_near(urto_body_velocity(world, crate.body), 3, -4, 1e-5);
        assert_near(urto_body_angular_velocity(world, crate.body), -2, 1e-5);
    }
    assert_vec2_near(urto_body_position(world, crate.body), 3, -4, 1e-3);
    assert_near(urto_body_angle(world, crate.body), -2, 0.02);
}

TEST(there_is_no_hidden_cap_on_speed) {
    urto_world *world = make_weightless_world();
    thing crate = add_crate(world, "crate", 0, 0);
    urto_body_set_velocity(world, crate.body, vec2(9e5f, 0));
    take_steps(world, 6);
    assert_vec2_exactly(urto_body_velocity(world, crate.body), 9e5, 0);
    assert_vec2_near(urto_body_position(world, crate.body), 9e4, 0, 0.1);
}

TEST(a_free_wheel_keeps_300_radians_a_second_and_counts_its_turns) {
    urto_world *world = make_weightless_world();
    thing wheel = add_ball(world, "wheel", 0, 0, 0.5f);
    urto_body_set_angular_velocity(world, wheel.body, 300);
    take_steps(world, 120);
    assert_exactly(urto_body_angular_velocity(world, wheel.body), 300);
    assert_near(urto_body_angle(world, wheel.body), 600, 0.01);
}

TEST(the_largest_finite_forces_leave_a_body_finite_and_within_its_caps) {
    urto_world *world = make_world();
    add_floor(world);
    thing crate = add_crate(world, "crate", 0, 0.5f);
    urto_body_set_mass(world, crate.body, 1e-6f);
    for (int step = 0; step < 4; step++) {
        float huge = step % 2 ? 3e38f : -3e38f;
        for (int repeat = 0; repeat < 2; repeat++) {
            urto_body_add_force_at(world, crate.body, vec2(huge, huge), vec2(1e9f, 1e9f));
            urto_body_add_impulse_at(world, crate.body, vec2(-huge, huge), vec2(1e9f, -1e9f));
            urto_body_add_torque(world, crate.body, huge);
        }
        take_steps(world, 1);
        assert_between(urto_vec2_length(urto_body_velocity(world, crate.body)), 0, 1.001e6);
        assert_near(urto_body_angular_velocity(world, crate.body), 0, 1.001e6);
        assert_vec2_near(urto_body_position(world, crate.body), 0, 0, 1e5);
    }
}

TEST(a_disabled_body_stays_put_and_resumes_with_its_velocity) {
    urto_world *world = make_world();
    thing crate = add_crate(world, "crate", 0, 0);
    urto_body_set_velocity(world, crate.body, vec2(6, 0));
    urto_body_set_enabled(world, crate.body, false);
    take_steps(world, STEPS_TO_SLEEP);
    assert_vec2_exactly(urto_body_position(world, crate.body), 0, 0);
    assert_vec2_exactly(urto_body_velocity(world, crate.body), 6, 0);
    urto_body_set_enabled(world, crate.body, true);
    take_steps(world, 60);
    assert_vec2_near(urto_body_position(world, crate.body), 6, -GRAVITY / 2, 1e-4);
}

TEST(a_collision_keeps_momentum) {
    urto_world *world = make_weightless_world();
    thing light = add_ball(world, "light", -2, 0, 0.5f);
    thing heavy = add_ball(world, "heavy", 0, 0, 0.5f);
    urto_body_set_mass(world, light.body, 1);
    urto_body_set_mass(world, heavy.body, 3);
    urto_body_set_velocity(world, light.body, vec2(4, 0));
    take_steps(world, 30);
    assert_vec2_near(urto_body_velocity(world, light.body), 1, 0, 0.01);
    assert_near(urto_body_velocity(world, light.body).x +
                    3 * urto_body_velocity(world, heavy.body).x,
                4, 1e-4);
}

TEST(bodies_made_overlapping_separate_gently) {
    urto_world *world = make_weightless_world();
    thing left = add_crate(world, "left", -0.1f, 0);
    thing right = add_crate(world, "right", 0.1f, 0);
    float gap = 0.2f;
    for (int step = 0; step < 120; step++) {
        take_steps(world, 1);
        float now = urto_vec2_distance(urto_body_position(world, left.body),
                                       urto_body_position(world, right.body));
        assert_between(now - gap, -1e-4, 0.1);
        gap = now;
    }
    assert_between(gap, 1 - RESTING_OVERLAP, 1.5);
}

TEST(a_body_made_in_the_floor_rises_out_without_jumping) {
    urto_world *world = make_world();
    add_floor(world);
    thing crate = add_crate(world, "crate", 0, 0.1f);
    for (int step = 0; step < 120; step++) {
        take_steps(world, 1);
        assert_between(urto_body_position(world, crate.body).y, 0.099, 0.52);
    }
    assert_near(urto_body_position(world, crate.body).y, 0.5, RESTING_OVERLAP);
}

TEST(static_geometry_wins_when_a_body_is_crushed) {
    urto_world *world = make_world();
    const urto_vec2 line[] = {{-5, 0}, {5, 0}};
    urto_add_edge(world, URTO_NO_BODY, NULL, line, 2);
    thing crate = add_crate(world, "crate", 0, 0.5f);
    urto_body_set_freeze_x(world, crate.body, true);
    urto_body_set_freeze_rotation(world, crate.body, true);
    thing press = add_slab(world, "press", URTO_KINEMATIC, vec2(0, 3), 10, 4);
    urto_body_set_velocity(world, press.body, vec2(0, -0.8f));
    /* The press comes down 0.8 m. If the two shared that evenly, the crate would sink 0.4 m. */
    for (int step = 0; step < 60; step++) {
        take_steps(world, 1);
        assert_between(urto_body_position(world, crate.body).y, 0.3, 0.501);
    }
    urto_body_destroy(world, press.body);
    take_steps(world, 120);
    assert_near(urto_body_position(world, crate.body).y, 0.5, RESTING_OVERLAP);
}

TEST(a_heavy_body_does_not_drive_a_light_one_through_an_edge) {
    urto_world *world = make_world();
    const urto_vec2 line[] = {{-50, 0}, {50, 0}};
    urto_add_edge(world, URTO_NO_BODY, NULL, line, 2);
    thing light = add_slab(world, "light", URTO_DYNAMIC, vec2(0, 0.1f), 0.5f, 0.2f);
    thing heavy = add_crate(world, "heavy", 0, 2);
    urto_body_set_mass(world, heavy.body, 1000);
    urto_body_set_velocity(world, heavy.body, vec2(0, -10));
    for (int step = 0; step < 120; step++) {
        take_steps(world, 1);
        assert_between(urto_body_position(world, light.body).y, 0, 10);
    }
}

TEST(a_spin_too_slow_to_change_the_angle_in_one_step_still_adds_up) {
    urto_world_def def = urto_world_defaults();
    def.allow_sleep = false;
    urto_world *world = make_world_from(def);
    urto_body wheel = add_ball(world, "wheel", 0, 0, 1).body;
    urto_body_set_angle(world, wheel, 3);
    urto_body_set_angular_velocity(world, wheel, 6e-6f);
    take_steps(world, 600);
    assert_near(urto_body_angle(world, wheel), 3.00006, 3e-7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_spin_too_slow_to_change_the_angle_in_one_step_still_adds_up),
        RULE(free_flight_is_the_exact_parabola_whatever_the_substeps),
        RULE(a_body_falls_by_the_worlds_gravity_times_its_scale_whatever_its_mass),
        RULE(drag_divides_velocity_once_a_step_whatever_the_substeps),
        RULE(enormous_drag_stops_a_body_and_never_reverses_it),
        RULE(forces_and_torques_add_up_and_last_one_step),
        RULE(a_force_at_a_point_also_turns_the_body),
        RULE(impulses_act_at_once),
        RULE(forces_do_nothing_to_a_body_that_is_disabled_or_not_dynamic),
        RULE(a_frozen_axis_ignores_gravity_forces_and_new_velocities),
        RULE(a_frozen_axis_holds_against_contacts_while_the_free_one_gives),
        RULE(a_wholly_frozen_body_bears_weight_until_it_is_thawed),
        RULE(speed_and_spin_are_capped_by_their_settings),
        RULE(there_is_no_hidden_cap_on_speed),
        RULE(a_free_wheel_keeps_300_radians_a_second_and_counts_its_turns),
        RULE(the_largest_finite_forces_leave_a_body_finite_and_within_its_caps),
        RULE(a_disabled_body_stays_put_and_resumes_with_its_velocity),
        RULE(a_collision_keeps_momentum),
        RULE(bodies_made_overlapping_separate_gently),
        RULE(a_body_made_in_the_floor_rises_out_without_jumping),
        RULE(static_geometry_wins_when_a_body_is_crushed),
        RULE(a_heavy_body_does_not_drive_a_light_one_through_an_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

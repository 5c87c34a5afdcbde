/* Mass, inertia and the centre of mass. */
#include "tests/support/fixture.h"

#include <math.h>

#define PI 3.14159265358979323846

#define assert_mass(world, body, mass, inertia, x, y)                                              \
    (assert_near(urto_body_mass(world, body), mass, 1e-5 * (mass)),                                \
     assert_near(urto_body_inertia(world, body), inertia, 1e-5 * (inertia)),                       \
     assert_vec2_near(urto_body_local_center_of_mass(world, body), x, y, 1e-5))

static urto_collider add_weight(urto_world *world, urto_body body, float x, float density) {
    urto_collider_def def = urto_collider_defaults();
    def.offset = vec2(x, 0);
    def.density = density;
    return urto_add_box(world, body, &def, 1, 1);
}

TEST(each_shape_weighs_its_density_times_its_area) {
    urto_world *world = make_world();
    urto_collider_def def = urto_collider_defaults();
    def.density = 2;
    urto_body box = add_body(world, URTO_DYNAMIC, 0, 0);
    urto_add_box(world, box, &def, 3, 4);
    assert_mass(world, box, 24, 50, 0, 0);

    urto_body circle = add_body(world, URTO_DYNAMIC, 0, 0);
    urto_add_circle(world, circle, &def, 3);
    assert_mass(world, circle, 18 * PI, 81 * PI, 0, 0);

    /* A 4 x 2 box of 16 kg, and two half discs of pi kg with their flat sides 2 m out. */
    urto_body capsule = add_body(world, URTO_DYNAMIC, 0, 0);
    urto_add_capsule(world, capsule, &def, 2, 6);
    assert_mass(world, capsule, 16 + 2 * PI, 16 * 20.0 / 12 + 2 * PI * (0.5 + 4 + 16 / (3 * PI)), 0,
                0);

    urto_body triangle = add_body(world, URTO_DYNAMIC, 0, 0);
    const urto_vec2 corners[] = {{0, 0}, {3, 0}, {0, 3}};
    urto_add_polygon(world, triangle, &def, corners, COUNT_OF(corners));
    assert_mass(world, triangle, 9, 9, 1, 1);
}

TEST(a_polygon_of_many_corners_has_its_exact_mass_and_rests_on_a_floor) {
    urto_world *world = make_world();
    urto_vec2 corners[200];
    const double turn = 2 * PI / COUNT_OF(corners);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = vec2((float)(2 * cos(turn * i)), (float)(2 * sin(turn * i)));
    }
    urto_body body = add_body(world, URTO_DYNAMIC, 0, 3);
    urto_add_polygon(world, body, NULL, corners, COUNT_OF(corners));
    double mass = 2 * COUNT_OF(corners) * sin(turn);
    assert_mass(world, body, mass, mass * 4 * (2 + cos(turn)) / 6, 0, 0);
    add_floor(world);
    take_steps(world, 60);
    assert_near(urto_body_position(world, body).y, 2, RESTING_OVERLAP);
}

TEST(a_colliders_offset_and_angle_carry_its_mass) {
    urto_world *world = make_world();
    urto_body body = add_body(world, URTO_DYNAMIC, 10, 20);
    urto_body_set_angle(world, body, URTO_PI);
    urto_collider_def def = urto_collider_defaults();
    def.offset = vec2(5, 0);
    def.angle = URTO_PI / 2;
    const urto_vec2 corners[] = {{0, 0}, {3, 0}, {0, 3}};
    urto_add_polygon(world, body, &def, corners, COUNT_OF(corners));
    assert_mass(world, body, 4.5, 4.5, 4, 1);
    assert_vec2_near(urto_body_center_of_mass(world, body), 6, 19, 1e-5);
    assert_vec2_exactly(urto_body_position(world, body), 10, 20);
}

TEST(a_small_collider_far_from_its_bodys_origin_keeps_its_own_inertia) {
    urto_world *world = make_world();
    urto_body body = add_body(world, URTO_DYNAMIC, 0, 0);
    add_weight(world, body, 1000, 1);
    assert_mass(world, body, 1, 1.0 / 6, 1000, 0);
}

TEST(mass_follows_every_change_to_the_colliders_at_once) {
    urto_world *world = make_world();
    urto_body body = add_body(world, URTO_DYNAMIC, 0, 0);
    add_weight(world, body, 0, 3);
    urto_collider extra = add_weight(world, body, 4, 1);
    assert_mass(world, body, 4, 4.0 / 6 + 12, 1, 0);
    urto_collider_set_density(world, extra, 3);
    assert_mass(world, body, 6, 25, 2, 0);
    urto_collider_set_offset(world, extra, vec2(0, -2));
    assert_mass(world, body, 6, 7, 0, -1);
    urto_collider_set_enabled(world, extra, false);
    assert_mass(world, body, 3, 0.5, 0, 0);
    urto_collider_set_enabled(world, extra, true);
    assert_mass(world, body, 6, 7, 0, -1);
    urto_collider_set_is_trigger(world, extra, true);
    assert_mass(world, body, 3, 0.5, 0, 0);
    urto_collider_set_is_trigger(world, extra, false);
    assert_mass(world, body, 6, 7, 0, -1);
    urto_collider_destroy(world, extra);
    assert_mass(world, body, 3, 0.5, 0, 0);
    assert_vec2_exactly(urto_body_position(world, body), 0, 0);
}

TEST(a_set_mass_scales_the_inertia_and_zero_returns_to_density) {
    urto_world *world = make_world();
    urto_body body = add_body(world, URTO_DYNAMIC, 0, 0);
    urto_body_set_mass(world, body, 12);
    add_weight(world, body, 0, 3);
    add_weight(world, body, 4, 1);
    assert_mass(world, body, 12, 38, 1, 0);
    urto_body_set_mass(world, body, 0);
    assert_mass(world, body, 4, 38.0 / 3, 1, 0);
}

TEST(inertia_and_the_centre_can_be_overridden_and_given_back) {
    urto_world *world = make_world();
    urto_body body = add_body(world, URTO_DYNAMIC, 0, 0);
    urto_body_set_inertia(world, body, 7);
    urto_body_set_local_center_of_mass(world, body, vec2(0, -2));
    add_weight(world, body, 1, 6);
    assert_mass(world, body, 6, 7, 0, -2);
    urto_body_add_angular_impulse(world, body, 14);
    assert_near(urto_body_angular_velocity(world, body), 2, 1e-6);
    urto_body_reset_center_of_mass(world, body);
    assert_mass(world, body, 6, 7, 1, 0);
    urto_body_set_inertia(world, body, 0);
    assert_mass(world, body, 6, 1, 1, 0);
}

TEST(a_body_that_is_not_dynamic_has_no_mass_and_turns_about_its_origin) {
    for (urto_body_type type = URTO_KINEMATIC; type <= URTO_STATIC; type++) {
        urto_world *world = make_world();
        urto_body body = add_body(world, type, 0, 0);
        urto_body_set_mass(world, body, 6);
        add_weight(world, body, 3, 1);
        assert_mass(world, body, 0, 0, 0, 0);
        urto_body_set_type(world, body, URTO_DYNAMIC);
        assert_mass(world, body, 6, 1, 3, 0);
    }
}

TEST(a_dynamic_body_with_no_mass_of_its_own_weighs_a_kilogram_and_falls_like_any_other) {
    urto_world *world = make_world();
    urto_body bodies[5];
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        bodies[i] = add_body(world, URTO_DYNAMIC, 5 * (float)i, 0);
    }
    const urto_vec2 line[] = {{-1, 0}, {1, 0}};
    urto_collider_set_is_trigger(world, add_weight(world, bodies[1], 0, 5), true);
    add_weight(world, bodies[2], 0, 0);
    urto_add_edge(world, bodies[3], NULL, line, COUNT_OF(line));
    urto_collider_destroy(world, add_weight(world, bodies[4], 1, 5));
    take_steps(world, 60);
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        assert_exactly(urto_body_mass(world, bodies[i]), 1);
        assert_vec2_near(urto_body_position(world, bodies[i]), 5 * i, -GRAVITY / 2, 1e-4);
    }
}

TEST(a_box_of_no_density_still_tips_over_and_lies_flat) {
    urto_world *world = make_world();
    add_floor(world);
    urto_body body = add_body(world, URTO_DYNAMIC, 0, 1);
    urto_body_set_angle(world, body, 0.3f);
    add_weight(world, body, 0, 0);
    take_steps(world, 120);
    assert_near(urto_body_position(world, body).y, 0.5, RESTING_OVERLAP);
    assert_near(urto_body_angle(world, body), 0, 0.005);
}

TEST(a_body_spins_about_its_centre_of_mass_but_is_set_about_its_origin) {
    urto_world *world = make_weightless_world();
    urto_body body = add_body(world, URTO_DYNAMIC, 0, 0);
    add_weight(world, body, 2, 1);
    urto_body_set_angular_velocity(world, body, URTO_PI);
    assert_vec2_near(urto_body_point_velocity(world, body, vec2(0, 0)), 0, -2 * PI, 1e-5);
    take_steps(world, 60);
    assert_vec2_near(urto_body_center_of_mass(world, body), 2, 0, 1e-5);
    assert_vec2_near(urto_body_position(world, body), 4, 0, 1e-4);
    urto_body_set_angle(world, body, URTO_PI / 2);
    assert_vec2_near(urto_body_position(world, body), 4, 0, 1e-4);
    assert_vec2_near(urto_body_center_of_mass(world, body), 4, 2, 1e-4);
}

TEST(the_lightest_and_heaviest_bodies_rest_on_a_floor) {
    const float masses[] = {1e-12f, 1e12f};
    for (int i = 0; i < COUNT_OF(masses); i++) {
        urto_world *world = make_world();
        add_floor(world);
        thing crate = add_crate(world, "crate", 0, 1);
        urto_body_set_mass(world, crate.body, masses[i]);
        take_steps(world, 60);
        assert_vec2_near(urto_body_position(world, crate.body), 0, 0.5, RESTING_OVERLAP);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(each_shape_weighs_its_density_times_its_area),
        RULE(a_polygon_of_many_corners_has_its_exact_mass_and_rests_on_a_floor),
        RULE(a_colliders_offset_and_angle_carry_its_mass),
        RULE(a_small_collider_far_from_its_bodys_origin_keeps_its_own_inertia),
        RULE(mass_follows_every_change_to_the_colliders_at_once),
        RULE(a_set_mass_scales_the_inertia_and_zero_returns_to_density),
        RULE(inertia_and_the_centre_can_be_overridden_and_given_back),
        RULE(a_body_that_is_not_dynamic_has_no_mass_and_turns_about_its_origin),
        RULE(a_dynamic_body_with_no_mass_of_its_own_weighs_a_kilogram_and_falls_like_any_other),
        RULE(a_box_of_no_density_still_tips_over_and_lies_flat),
        RULE(a_body_spins_about_its_centre_of_mass_but_is_set_about_its_origin),
        RULE(the_lightest_and_heaviest_bodies_rest_on_a_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

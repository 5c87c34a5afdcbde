/* Area and point effectors, and what all effectors have in common. */
#include "tests/support/fixture.h"
#include "tests/support/ledger.h"

#include <math.h>

static urto_collider add_area(urto_world *world, urto_area_effector area) {
    urto_collider zone = add_zone(world, "zone", vec2(0, 0), 2000, 2000);
    urto_collider_set_area_effector(world, zone, &area);
    return zone;
}

static urto_collider add_pull(urto_world *world, urto_point_effector pull) {
    urto_collider zone = add_zone(world, "zone", vec2(0, 0), 2000, 2000);
    urto_collider_set_point_effector(world, zone, &pull);
    return zone;
}

TEST(an_area_gives_a_force_or_an_acceleration_in_either_frame) {
    for (int mode = 0; mode < 4; mode++) {
        urto_world *world = make_weightless_world();
        urto_area_effector area = {{8, 0}, .ignore_mass = mode & 1, .is_local = mode & 2};
        urto_collider_set_angle(world, add_area(world, area), URTO_PI / 2);
        thing crate = add_slab(world, "crate", URTO_DYNAMIC, vec2(0, 0), 2, 2);
        take_steps(world, 60);
        double speed = area.ignore_mass ? 8 : 2;
        assert_vec2_near(urto_body_velocity(world, crate.body), area.is_local ? 0 : speed,
                         area.is_local ? speed : 0, 1e-4);
    }
}

TEST(a_mirrored_collider_mirrors_its_force_and_its_point) {
    urto_world *world = make_weightless_world();
    urto_collider zone = add_area(world, (urto_area_effector){.force = {6, 0}, .is_local = true});
    urto_collider_set_point_effector(
        world, zone, &(urto_point_effector){.point = {3, 4}, .strength = 12, .radius = 1});
    urto_collider_set_scale(world, zone, vec2(-2, 1));
    urto_body crate = add_crate(world, "crate", -6, 0).body;
    take_steps(world, 1);
    assert_vec2_near(urto_body_velocity(world, crate), -0.1, 0.2, 1e-6);
}

TEST(drag_of_any_strength_gives_its_terminal_speed_without_overshoot) {
    static const float drags[] = {2, 60, 1e3f, 1e9f};
    for (int i = 0; i < COUNT_OF(drags); i++) {
        urto_world *world = make_world();
        add_area(world, (urto_area_effector){.linear_drag = drags[i], .angular_drag = drags[i]});
        urto_body crate = add_crate(world, "crate", 0, 0).body;
        urto_body_set_allow_sleep(world, crate, false);
        urto_body_set_velocity(world, crate, vec2(10, 0));
        urto_body_set_angular_velocity(world, crate, 10);
        take_steps(world, 1);
        double kept = 10 / (1 + STEP_TIME * (double)drags[i]),
               terminal = GRAVITY / (double)drags[i];
        assert_near(urto_body_velocity(world, crate).x, kept, 1e-5);
        assert_near(urto_body_angular_velocity(world, crate), kept, 1e-5);
        take_steps(world, 400);
        assert_near(urto_body_velocity(world, crate).y, -terminal, terminal * 1e-4);
    }
}

TEST(drag_changes_neither_what_an_impulse_does_nor_what_a_body_weighs) {
    urto_world *world = make_world();
    add_area(world, (urto_area_effector){.linear_drag = 100});
    add_floor(world);
    thing crate = add_crate(world, "crate", 0, 0.5f);
    /* Friction holds 0.4 x 9.81 = 3.9 N. */
    for (int step = 0; step < 60; step++) {
        urto_body_add_force(world, crate.body, vec2(3.7f, 0));
        take_steps(world, 1);
    }
    assert_near(urto_body_velocity(world, crate.body).x, 0, 1e-4);
    urto_body_add_impulse(world, crate.body, vec2(2, 0));
    assert_near(urto_body_velocity(world, crate.body).x, 2, 1e-4);
}

TEST(a_body_of_many_colliders_in_an_area_of_many_pieces_counts_once) {
    urto_world *world = make_weightless_world();
    urto_collider_def def = urto_collider_defaults();
    def.is_trigger = true;
    const urto_vec2 zigzag[] = {{-1, 0}, {-0.3f, 0.2f}, {0, -0.2f}, {0.3f, 0.2f}, {1, 0}};
    urto_collider zone = urto_add_edge(world, URTO_NO_BODY, &def, zigzag, COUNT_OF(zigzag));
    urto_collider_set_area_effector(world, zone, &(urto_area_effector){.force = {6, 0}, true});
    urto_body hero = add_crate(world, "hero", 0, 0).body;
    urto_add_circle(world, hero, NULL, 0.6f);
    take_steps(world, 1);
    assert_vec2_near(urto_body_velocity(world, hero), 0.1, 0, 1e-6);
}

TEST(triggers_catch_an_effector_only_on_a_body_with_nothing_solid) {
    urto_world *world = make_weightless_world();
    urto_collider_set_area_effector(world, add_zone(world, "zone", vec2(0, 0), 2, 2),
                                    &(urto_area_effector){.force = {6, 0}, true});
    urto_collider_def sensor = urto_collider_defaults();
    sensor.is_trigger = true;
    urto_body guard = add_crate(world, "guard", 3, 0).body;
    urto_body coin = add_body(world, URTO_DYNAMIC, 0, 0);
    urto_add_circle(world, guard, &sensor, 5);
    urto_add_circle(world, coin, &sensor, 0.1f);
    take_steps(world, 1);
    assert_vec2_exactly(urto_body_velocity(world, guard), 0, 0);
    assert_vec2_near(urto_body_velocity(world, coin), 0.1, 0, 1e-6);
}

TEST(an_effector_follows_layers_and_spares_all_but_free_dynamic_bodies) {
    urto_world *world = make_weightless_world();
    urto_collider_set_exclude_layers(world, add_area(world, (urto_area_effector){.force = {60, 0}}),
                                     URTO_LAYER_BIT(1));
    thing ghost = add_crate(world, "ghost", 0, 0), led = add_crate(world, "led", 0, 3);
    thing aimed = add_crate(world, "aimed", 0, 6);
    thing lift = add_slab(world, "lift", URTO_KINEMATIC, vec2(0, 9), 1, 1);
    urto_collider_set_layer(world, ghost.collider, 1);
    urto_body_move_position(world, led.body, vec2(0, 3.25f));
    urto_body_move_rotation(world, aimed.body, 0.1f);
    take_steps(world, 1);
    assert_vec2_exactly(urto_body_velocity(world, ghost.body), 0, 0);
    assert_vec2_exactly(urto_body_velocity(world, lift.body), 0, 0);
    assert_vec2_near(urto_body_position(world, led.body), 0, 3.25, 1e-6);
    assert_vec2_near(urto_body_velocity(world, aimed.body), 1, 0, 1e-6);
}

TEST(a_solid_effector_acts_on_what_touches_it) {
    urto_world *world = make_world();
    urto_collider ceiling = add_wall(world, "ceiling", vec2(0, 1), 20, 1);
    urto_collider_set_area_effector(world, ceiling, &(urto_area_effector){.force = {0, 20}, true});
    thing stuck = add_crate(world, "stuck", 0, 0), loose = add_crate(world, "loose", 3, -0.01f);
    take_steps(world, 60);
    assert_near(urto_body_position(world, stuck.body).y, 0, RESTING_OVERLAP);
    assert_near(urto_body_velocity(world, loose.body).y, -GRAVITY, 1e-3);
}

TEST(a_point_pulls_by_its_falloff_and_fades_within_its_radius) {
    static const double shares[] = {1, 0.25, 0.0625};
    for (int falloff = 0; falloff < COUNT_OF(shares); falloff++) {
        urto_world *world = make_weightless_world();
        add_pull(world, (urto_point_effector){.point = {10, 0}, -6, 4, (urto_falloff)falloff});
        thing far = add_slab(world, "far", URTO_DYNAMIC, vec2(10, 16), 2, 1);
        thing near = add_crate(world, "near", 8, 0), centered = add_crate(world, "centered", 10, 0);
        take_steps(world, 1);
        assert_vec2_near(urto_body_velocity(world, far.body), 0, 0.05 * shares[falloff], 1e-7);
        assert_vec2_near(urto_body_velocity(world, near.body), -0.05, 0, 1e-7);
        assert_vec2_exactly(urto_body_velocity(world, centered.body), 0, 0);
    }
}

TEST(an_orbit_keeps_its_period_and_its_radius) {
    urto_world *world = make_weightless_world();
    const float radius = 10, period = 5, speed = 2 * URTO_PI * radius / period;
    add_pull(world, (urto_point_effector){.strength = speed * speed * radius,
                                          .radius = 1,
                                          .falloff = URTO_FALLOFF_INVERSE_SQUARE,
                                          .ignore_mass = true});
    urto_body moon = add_ball(world, "moon", radius, 0, 0.3f).body;
    urto_body_set_velocity(world, moon, vec2(0, speed));
    take_steps(world, 300);
    assert_vec2_near(urto_body_position(world, moon), radius, 0, 2 * URTO_PI * radius * 1e-3f);
    for (int step = 0; step < 50 * 300; step++) {
        take_steps(world, 1);
        assert_near(urto_vec2_length(urto_body_position(world, moon)), radius, 0.01);
    }
}

TEST(the_strongest_effectors_leave_every_number_finite) {
    urto_world *world = make_world();
    urto_collider zone =
        add_pull(world, (urto_point_effector){.point = {0, 0}, 1e18f, 1e-6f, 2, true});
    urto_collider_set_area_effector(
        world, zone, &(urto_area_effector){.force = {1e18f, -1e18f}, true, true, 1e9f, 1e9f});
    urto_collider_set_buoyancy_effector(world, zone,
                                        &(urto_buoyancy_effector){1e12f, {1e9f, 0}, 1e9f, 1e9f});
    add_floor(world);
    urto_body bodies[] = {add_crate(world, "light", 0, 0.5f).body,
                          add_crate(world, "heavy", 0, 1.5f).body};
    urto_body_set_mass(world, bodies[0], 1e-12f);
    urto_body_set_mass(world, bodies[1], 1e12f);
    take_steps(world, 20);
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        urto_pose pose = urto_body_pose(world, bodies[i]);
        assert_true(isfinite(pose.position.x + pose.position.y + pose.angle));
    }
}

TEST(each_kind_is_set_read_and_removed_by_itself) {
    urto_world *world = make_world();
    urto_collider other = add_area(world, (urto_area_effector){.force = {1, 0}});
    urto_collider zone = add_zone(world, "zone", vec2(0, 0), 1, 1);
    uint64_t bare = urto_world_hash(world);
    urto_area_effector area;
    urto_point_effector pull;
    urto_buoyancy_effector fluid;
    urto_collider_set_area_effector(world, zone, &(urto_area_effector){.angular_drag = 3});
    urto_collider_set_point_effector(world, zone, NULL);
    urto_collider_set_buoyancy_effector(world, zone, NULL);
    assert_true(urto_world_hash(world) != bare);
    assert_ok(urto_collider_remove_point_effector(world, zone));
    assert_false(urto_collider_point_effector(world, zone, &pull));
    assert_true(urto_collider_buoyancy_effector(world, zone, &fluid));
    assert_exactly(fluid.density, 2);
    urto_collider_remove_buoyancy_effector(world, zone);
    urto_collider_remove_area_effector(world, zone);
    assert_ok(urto_collider_remove_area_effector(world, zone));
    assert_true(urto_world_hash(world) == bare);

    urto_collider_set_area_effector(world, zone, &(urto_area_effector){.angular_drag = 3});
    urto_collider_destroy(world, other);
    assert_false(urto_collider_area_effector(world, add_floor(world), NULL));
    assert_true(urto_collider_area_effector(world, zone, &area));
    assert_exactly(area.angular_drag, 3);
}

TEST(bad_effectors_are_refused) {
    const urto_status bad = URTO_ERROR_ARGUMENT;
    urto_world *world = make_world();
    urto_collider zone = add_floor(world), gone = add_floor(world);
    urto_collider_destroy(world, gone);
    urto_area_effector areas[] = {{.force.y = NAN}, {.linear_drag = -1}, {.angular_drag = NAN}};
    const char *area_faults[] = {"force.y", "linear_drag", "angular_drag"};
    urto_point_effector pulls[] = {{.point.x = NAN, .radius = 1},
                                   {.strength = INFINITY, .radius = 1},
                                   {.radius = 0},
                                   {.radius = 1, .falloff = (urto_falloff)3}};
    const char *pull_faults[] = {"point.x", "strength", "radius", "falloff"};
    urto_buoyancy_effector fluids[] = {{.density = -1}, {.flow.x = NAN}, {.linear_drag = NAN}};
    const char *fluid_faults[] = {"density", "flow.x", "linear_drag"};
    for (int i = 0; i < COUNT_OF(areas); i++)
        assert_refused(urto_collider_set_area_effector(world, zone, &areas[i]), bad,
                       area_faults[i]);
    for (int i = 0; i < COUNT_OF(pulls); i++)
        assert_refused(urto_collider_set_point_effector(world, zone, &pulls[i]), bad,
                       pull_faults[i]);
    for (int i = 0; i < COUNT_OF(fluids); i++)
        assert_refused(urto_collider_set_buoyancy_effector(world, zone, &fluids[i]), bad,
                       fluid_faults[i]);
    assert_refused(urto_collider_set_area_effector(world, gone, NULL), URTO_ERROR_HANDLE,
                   "collider");
    assert_refused(urto_collider_remove_point_effector(world, gone), URTO_ERROR_HANDLE, "collider");
    assert_fails(!urto_collider_buoyancy_effector(world, gone, NULL), URTO_ERROR_HANDLE,
                 "collider");
}

TEST(a_failed_allocation_is_reported_and_the_effector_works_after_it) {
    for (int failing = 1, failures = 1; failures > 0; failing++) {
        ledger accounts;
        urto_world_def def = urto_world_defaults();
        def.allocator = open_ledger(&accounts);
        def.on_error = collect_report;
        urto_world *world = urto_world_create(&def);
        urto_collider zone = add_zone(world, "zone", vec2(0, 0), 100, 100);
        urto_body crate = add_crate(world, "crate", 0, 0).body;
        urto_area_effector mud = {.linear_drag = 30};
        accounts.failing_request = accounts.requests + failing;
        if (urto_collider_set_area_effector(world, zone, &mud) != URTO_OK) {
            assert_false(urto_collider_area_effector(world, zone, NULL));
            assert_ok(urto_collider_set_area_effector(world, zone, &mud));
        }
        for (int step = 0; step < 60; step++)
            urto_world_step(world);
        assert_near(urto_body_velocity(world, crate).y, -GRAVITY / 30, 1e-4);
        failures = claim_reports(URTO_ERROR_MEMORY);
        assert_true(failures > 0 || failing > 4);

        accounts.failing_request = 0;
        int requests = accounts.requests;
        take_steps(world, 60);
        assert_int_equal(accounts.requests, requests);
        urto_world_destroy(world);
        assert_true(ledger_is_settled(&accounts));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(an_area_gives_a_force_or_an_acceleration_in_either_frame),
        RULE(a_mirrored_collider_mirrors_its_force_and_its_point),
        RULE(drag_of_any_strength_gives_its_terminal_speed_without_overshoot),
        RULE(drag_changes_neither_what_an_impulse_does_nor_what_a_body_weighs),
        RULE(a_body_of_many_colliders_in_an_area_of_many_pieces_counts_once),
        RULE(triggers_catch_an_effector_only_on_a_body_with_nothing_solid),
        RULE(an_effector_follows_layers_and_spares_all_but_free_dynamic_bodies),
        RULE(a_solid_effector_acts_on_what_touches_it),
        RULE(a_point_pulls_by_its_falloff_and_fades_within_its_radius),
        RULE(an_orbit_keeps_its_period_and_its_radius),
        RULE(the_strongest_effectors_leave_every_number_finite),
        RULE(each_kind_is_set_read_and_removed_by_itself),
        RULE(bad_effectors_are_refused),
        RULE(a_failed_allocation_is_reported_and_the_effector_works_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

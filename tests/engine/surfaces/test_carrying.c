/* Conveyors and rolling resistance, against closed forms. */
#include "tests/support/fixture.h"

TEST(a_conveyor_brings_a_crate_up_to_its_speed_by_friction) {
    urto_world *world = make_world();
    urto_collider belt = add_floor(world);
    thing crate = add_crate(world, "crate", 0, 0.5f);
    take_steps(world, STEPS_TO_SLEEP);
    assert_ok(urto_collider_set_surface_speed(world, belt, 3));
    take_steps(world, 30);
    assert_near(urto_body_velocity(world, crate.body).x, 0.4 * GRAVITY / 2, 0.005);
    take_steps(world, 120);
    assert_vec2_near(urto_body_velocity(world, crate.body), 3, 0, 1e-4);
}

TEST(a_conveyor_runs_round_its_collider_whichever_is_the_older) {
    for (int i = 0; i < 4; i++) {
        urto_world *world = make_world();
        float side = i & 1 ? -1 : 1;
        urto_world_set_gravity(world, vec2(0, -9.81f * side));
        urto_body crate = i & 2 ? add_crate(world, "crate", 0, side).body : URTO_NO_BODY;
        urto_collider_set_surface_speed(world, add_wall(world, "belt", vec2(0, 0), 40, 1), 2);
        crate = i & 2 ? crate : add_crate(world, "crate", 0, side).body;
        take_steps(world, 60);
        assert_near(urto_body_velocity(world, crate).x, 2 * side, 1e-3);
    }
}

TEST(a_tread_drives_its_own_body_and_a_hard_landing_feels_the_belt) {
    urto_world *world = make_world();
    urto_collider floor = add_floor(world);
    thing tank = add_crate(world, "tank", -20, 0.5f);
    urto_collider_set_surface_speed(world, tank.collider, 1);
    take_steps(world, 60);
    assert_near(urto_body_velocity(world, tank.body).x, 1, 1e-3);

    urto_collider_set_surface_speed(world, floor, -2);
    thing parcel = add_slab(world, "parcel", URTO_DYNAMIC, vec2(0, 0.3f), 2, 0.2f);
    urto_body_set_velocity(world, parcel.body, vec2(0, -20));
    take_steps(world, 1);
    assert_near(urto_body_velocity(world, parcel.body).x, -2, 0.01);
}

TEST(rolling_resistance_slows_a_disc_evenly_and_then_holds_it) {
    for (int substeps = 2; substeps <= 8; substeps *= 2) {
        urto_world *world = make_world();
        urto_world_set_substeps(world, substeps);
        urto_collider floor = add_floor(world);
        thing free_disc = add_ball(world, "free", -50, 0.5f, 0.5f),
              disc = add_ball(world, "disc", 0, 0.5f, 0.5f);
        urto_collider_set_rolling_resistance(world, disc.collider, 0.1f);
        const urto_body bodies[] = {free_disc.body, disc.body};
        for (int i = 0; i < 2; i++) {
            urto_body_set_velocity(world, bodies[i], vec2(2, 0));
            urto_body_set_angular_velocity(world, bodies[i], -4);
        }
        take_steps(world, 120);
        assert_near(urto_body_velocity(world, free_disc.body).x, 2, 0.003);
        assert_near(urto_body_velocity(world, disc.body).x, 2 - 2 * (2.0 / 3 * 0.1 * GRAVITY),
                    0.005);

        urto_collider_set_rolling_resistance(world, floor, 0.2f);
        urto_world_set_gravity(world, urto_vec2_rotate(vec2(0, -9.81f), 0.1f));
        take_steps(world, 300);
        assert_false(urto_body_awake(world, free_disc.body));
    }
}

TEST(a_plain_contact_keeps_its_bits_whatever_shares_its_lanes) {
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        urto_world *world = make_world();
        urto_world_set_simd(world, i ? URTO_SIMD_SCALAR : URTO_SIMD_AUTO);
        add_floor(world);
        for (int k = 0; k < 90; k++) {
            thing next =
                k % 2 ? add_crate(world, "crate", (float)(k % 30) * 1.1f, 0.5f + (float)k / 25)
                      : add_ball(world, "ball", (float)(k % 30) * 1.1f, 0.5f + (float)k / 25, 0.5f);
            urto_collider_set_surface_speed(world, next.collider, k % 7 ? 0 : 1);
            urto_collider_set_rolling_resistance(world, next.collider, k % 5 ? 0 : 0.2f);
        }
        take_steps(world, 120);
        hashes[i] = urto_world_hash(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_conveyor_brings_a_crate_up_to_its_speed_by_friction),
        RULE(a_conveyor_runs_round_its_collider_whichever_is_the_older),
        RULE(a_tread_drives_its_own_body_and_a_hard_landing_feels_the_belt),
        RULE(rolling_resistance_slows_a_disc_evenly_and_then_holds_it),
        RULE(a_plain_contact_keeps_its_bits_whatever_shares_its_lanes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

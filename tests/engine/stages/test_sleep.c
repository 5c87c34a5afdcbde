/* When bodies sleep, what wakes them, and which do so together. */
#include "tests/support/fixture.h"

typedef struct stack {
    urto_world *world;
    thing shelf;
    thing crates[3]; /* from the bottom up */
} stack;

static stack add_stack(urto_world *world, urto_body_type shelf_type, float x) {
    stack made = {.world = world};
    made.shelf = add_slab(world, "shelf", shelf_type, vec2(x, -0.5f), 6, 1);
    for (int i = 0; i < COUNT_OF(made.crates); i++) {
        made.crates[i] = add_crate(world, "crate", x, 0.5f + (float)i);
    }
    return made;
}

static int count_awake(stack tested) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(tested.crates); i++) {
        count += urto_body_awake(tested.world, tested.crates[i].body);
    }
    return count;
}

static stack make_sleeping_stack(urto_body_type shelf_type) {
    stack made = add_stack(make_world(), shelf_type, 0);
    take_steps(made.world, STEPS_TO_SLEEP);
    assert_int_equal(count_awake(made), 0);
    return made;
}

TEST(a_body_sleeps_half_a_second_to_a_second_after_coming_to_rest_at_any_step_rate) {
    const int rates[] = {30, 60, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        urto_world *world = make_world();
        urto_world_set_fixed_dt(world, 1.0 / rates[i]);
        add_floor(world);
        thing crate = add_crate(world, "crate", 0, 0.5f);
        take_steps(world, rates[i] / 2 - 1);
        assert_true(urto_body_awake(world, crate.body));
        take_steps(world, rates[i] / 2 + 3);
        assert_false(urto_body_awake(world, crate.body));
    }
}

TEST(a_sleeping_body_is_perfectly_still_and_out_of_the_solver) {
    stack tested = make_sleeping_stack(URTO_STATIC);
    urto_vec2 position = urto_body_position(tested.world, tested.crates[2].body);
    take_steps(tested.world, 100);
    assert_vec2_exactly(urto_body_position(tested.world, tested.crates[2].body), position.x,
                        position.y);
    assert_vec2_exactly(urto_body_velocity(tested.world, tested.crates[2].body), 0, 0);
    assert_exactly(urto_body_angular_velocity(tested.world, tested.crates[2].body), 0);
    urto_stats stats = urto_world_stats(tested.world);
    assert_int_equal(stats.awake_bodies, 0);
    assert_int_equal(stats.awake_islands, 0);
    assert_int_equal(stats.contacts, 0);
}

TEST(only_a_body_slower_than_the_sleep_speed_sleeps) {
    urto_world *world = make_weightless_world();
    thing slow = add_crate(world, "slow", 0, 0);
    thing fast = add_crate(world, "fast", 0, 5);
    thing turning = add_slab(world, "turning", URTO_DYNAMIC, vec2(0, 30), 20, 1);
    urto_body_set_velocity(world, slow.body, vec2(0.008f, 0));
    urto_body_set_velocity(world, fast.body, vec2(0.012f, 0));
    /* Its ends move at 0.05 m/s. */
    urto_body_set_angular_velocity(world, turning.body, 0.005f);
    take_steps(world, STEPS_TO_SLEEP);
    assert_false(urto_body_awake(world, slow.body));
    assert_true(urto_body_awake(world, fast.body));
    assert_true(urto_body_awake(world, turning.body));
    urto_world_set_sleep_speed(world, 0.1f);
    take_steps(world, STEPS_TO_SLEEP);
    assert_int_equal(urto_world_stats(world).awake_bodies, 0);
}

TEST(a_world_that_forbids_sleep_wakes_everything_and_keeps_it_awake) {
    stack tested = make_sleeping_stack(URTO_STATIC);
    urto_world_set_allow_sleep(tested.world, false);
    assert_int_equal(count_awake(tested), 3);
    take_steps(tested.world, 2 * STEPS_TO_SLEEP);
    assert_int_equal(count_awake(tested), 3);
    assert_refused(urto_body_set_awake(tested.world, tested.crates[0].body, false),
                   URTO_ERROR_STATE, "");
    urto_world_set_allow_sleep(tested.world, true);
    take_steps(tested.world, STEPS_TO_SLEEP);
    assert_int_equal(count_awake(tested), 0);
}

TEST(one_body_that_may_not_sleep_keeps_its_island_awake) {
    stack tested = make_sleeping_stack(URTO_STATIC);
    urto_body_set_allow_sleep(tested.world, tested.crates[2].body, false);
    take_steps(tested.world, 2 * STEPS_TO_SLEEP);
    assert_int_equal(count_awake(tested), 3);
    assert_refused(urto_body_set_awake(tested.world, tested.crates[2].body, false),
                   URTO_ERROR_STATE, "");
    assert_refused(urto_body_set_awake(tested.world, tested.crates[0].body, false),
                   URTO_ERROR_STATE, "");
}

TEST(setting_one_body_awake_or_asleep_does_so_to_its_whole_island) {
    stack tested = make_sleeping_stack(URTO_STATIC);
    urto_body_set_awake(tested.world, tested.crates[2].body, true);
    assert_int_equal(count_awake(tested), 3);
    take_steps(tested.world, 25);
    assert_int_equal(count_awake(tested), 3);
    urto_body_set_velocity(tested.world, tested.crates[0].body, vec2(1, 0));
    urto_body_set_awake(tested.world, tested.crates[2].body, false);
    assert_int_equal(count_awake(tested), 0);
    assert_vec2_exactly(urto_body_velocity(tested.world, tested.crates[0].body), 0, 0);
    take_steps(tested.world, 5);
    assert_int_equal(count_awake(tested), 0);
}

TEST(a_body_made_asleep_hangs_in_the_air_until_it_is_woken) {
    urto_world *world = make_world();
    urto_body_def def = urto_body_defaults();
    def.awake = false;
    def.velocity = vec2(3, 3);
    urto_body body = urto_body_create(world, &def);
    urto_add_box(world, body, NULL, 1, 1);
    take_steps(world, 10);
    assert_vec2_exactly(urto_body_position(world, body), 0, 0);
    urto_body_set_awake(world, body, true);
    take_steps(world, 60);
    assert_vec2_near(urto_body_position(world, body), 0, -GRAVITY / 2, 1e-4);
}

TEST(static_ground_kinematic_ground_and_triggers_do_not_join_islands) {
    for (urto_body_type type = URTO_KINEMATIC; type <= URTO_STATIC; type++) {
        stack tested = add_stack(make_world(), type, 0);
        thing restless = add_crate(tested.world, "restless", 2, 0.5f);
        urto_collider_def aura = named("aura");
        aura.is_trigger = true;
        urto_add_circle(tested.world, restless.body, &aura, 3);
        urto_body_set_allow_sleep(tested.world, restless.body, false);
        take_steps(tested.world, STEPS_TO_SLEEP);
        assert_int_equal(count_awake(tested), 0);
        assert_true(urto_body_awake(tested.world, restless.body));
    }
}

TEST(an_island_splits_when_the_body_that_joined_it_goes) {
    for (int destroy = 0; destroy < 2; destroy++) {
        urto_world *world = make_world();
        stack left = add_stack(world, URTO_STATIC, -3);
        stack right = add_stack(world, URTO_STATIC, 3);
        thing bridge = add_slab(world, "bridge", URTO_DYNAMIC, vec2(0, 3.1f), 7, 0.2f);
        urto_body_set_allow_sleep(world, right.crates[0].body, false);
        take_steps(world, 2 * STEPS_TO_SLEEP);
        assert_int_equal(count_awake(left), 3);
        if (destroy) {
            urto_body_destroy(world, bridge.body);
        } else {
            urto_body_set_velocity(world, bridge.body, vec2(0, 50));
        }
        take_steps(world, 2 * STEPS_TO_SLEEP);
        assert_int_equal(count_awake(left), 0);
        assert_int_equal(count_awake(right), 3);
    }
}

TEST(a_falling_body_wakes_the_stack_that_it_lands_on_and_no_other) {
    urto_world *world = make_world();
    stack struck = add_stack(world, URTO_STATIC, 0);
    stack spared = add_stack(world, URTO_STATIC, 10);
    take_steps(world, STEPS_TO_SLEEP);
    thing ball = add_ball(world, "ball", 0, 4.5f, 0.5f);
    take_steps(world, 15);
    assert_int_equal(count_awake(struck), 0);
    take_steps(world, 15);
    assert_int_equal(count_awake(struck), 3);
    assert_int_equal(count_awake(spared), 0);
    assert_near(urto_body_position(world, ball.body).y, 3.5, 0.02);
}

enum {
    WAYS_TO_LOSE_SUPPORT = 12,
};

static void take_support_away(stack tested, int way) {
    urto_world *world = tested.world;
    thing shelf = tested.shelf;
    switch (way) {
    case 0:
        urto_body_destroy(world, shelf.body);
        break;
    case 1:
        urto_collider_destroy(world, shelf.collider);
        break;
    case 2:
        urto_body_set_enabled(world, shelf.body, false);
        break;
    case 3:
        urto_collider_set_enabled(world, shelf.collider, false);
        break;
    case 4:
        urto_body_set_position(world, shelf.body, vec2(0, -20));
        break;
    case 5:
        urto_collider_set_offset(world, shelf.collider, vec2(0, -0.1f));
        break;
    case 6:
        urto_collider_set_is_trigger(world, shelf.collider, true);
        break;
    case 7:
        urto_layers_set_collide(world, 0, 1, false);
        break;
    case 8:
        urto_collider_set_layer(world, shelf.collider, 2);
        break;
    case 9:
        urto_collider_set_exclude_layers(world, shelf.collider, URTO_LAYER_BIT(0));
        break;
    case 10:
        urto_colliders_set_ignore(world, shelf.collider, tested.crates[0].collider, true);
        break;
    default:
        urto_body_set_type(world, shelf.body, URTO_DYNAMIC);
    }
}

TEST(sleeping_boxes_all_fall_in_the_step_after_their_shelf_stops_holding_them) {
    for (int variant = 0; variant < 2 * WAYS_TO_LOSE_SUPPORT; variant++) {
        stack tested = add_stack(make_world(), variant % 2 ? URTO_KINEMATIC : URTO_STATIC, 0);
        urto_collider_set_layer(tested.world, tested.shelf.collider, 1);
        urto_layers_set_collide(tested.world, 0, 2, false);
        thing beside = add_crate(tested.world, "beside", 2, 0.5f);
        take_steps(tested.world, STEPS_TO_SLEEP);
        assert_int_equal(count_awake(tested), 0);
        take_support_away(tested, variant / 2);
        take_steps(tested.world, 1);
        for (int i = 0; i < COUNT_OF(tested.crates); i++) {
            float speed = -urto_body_velocity(tested.world, tested.crates[i].body).y;
            if (!(speed > 0.1f && speed < 0.23f)) {
                fail_msg("in variant %d, crate %d falls at %g m/s", variant, i, (double)speed);
            }
        }
        bool still_held = variant / 2 == 10;
        assert_true(still_held || urto_body_velocity(tested.world, beside.body).y < -0.1f);
    }
}

TEST(taking_a_sleeping_box_from_under_others_wakes_them) {
    stack tested = make_sleeping_stack(URTO_STATIC);
    urto_body_destroy(tested.world, tested.crates[0].body);
    take_steps(tested.world, 90);
    assert_near(urto_body_position(tested.world, tested.crates[2].body).y, 1.5,
                2 * RESTING_OVERLAP);
}

TEST(a_solid_made_or_moved_into_a_sleeping_body_pushes_it_out) {
    for (int moved = 0; moved < 2; moved++) {
        urto_world *world = make_weightless_world();
        thing crate = add_crate(world, "crate", 0, 0);
        urto_collider wall = add_wall(world, "wall", vec2(10, 0), 1, 4);
        take_steps(world, STEPS_TO_SLEEP);
        if (moved) {
            urto_collider_set_offset(world, wall, vec2(-0.8f, 0));
        } else {
            add_wall(world, "wall", vec2(-0.8f, 0), 1, 4);
        }
        take_steps(world, 60);
        assert_between(urto_body_position(world, crate.body).x, 0.2 - RESTING_OVERLAP, 0.5);
    }
}

TEST(any_push_or_change_to_a_sleeping_body_wakes_its_island) {
    stack tested = make_sleeping_stack(URTO_STATIC);
    urto_world *world = tested.world;
    urto_body top = tested.crates[2].body;
    urto_snapshot *asleep = urto_snapshot_create(world);
#define WAKES(call)                                                                                \
    (assert_ok(call), take_steps(world, 1), assert_int_equal(count_awake(tested), 3),              \
     assert_ok(urto_world_restore(world, asleep)))
    WAKES(urto_body_add_force(world, top, vec2(1e-6f, 0)));
    WAKES(urto_body_add_force_at(world, top, vec2(1e-6f, 0), vec2(0, 0)));
    WAKES(urto_body_add_torque(world, top, 1e-6f));
    WAKES(urto_body_add_impulse(world, top, vec2(0, 1e-6f)));
    WAKES(urto_body_add_impulse_at(world, top, vec2(0, 1e-6f), vec2(1, 0)));
    WAKES(urto_body_add_angular_impulse(world, top, 1e-6f));
    WAKES(urto_body_set_velocity(world, top, vec2(1e-6f, 0)));
    WAKES(urto_body_set_angular_velocity(world, top, 1e-6f));
    WAKES(urto_body_set_position(world, top, vec2(0, 10)));
    WAKES(urto_body_set_angle(world, top, 0.01f));
    WAKES(urto_body_move_position(world, top, vec2(0.1f, 2.5f)));
    WAKES(urto_body_move_rotation(world, top, 0.01f));
    WAKES(urto_body_set_gravity_scale(world, top, -1));
    WAKES(urto_body_set_mass(world, top, 5));
    WAKES(urto_body_set_local_center_of_mass(world, top, vec2(2, 0)));
    WAKES(urto_collider_set_density(world, tested.crates[2].collider, 5));
    WAKES(urto_collider_set_offset(world, tested.crates[2].collider, vec2(2, 0)));
    WAKES(urto_collider_set_friction(world, tested.crates[2].collider, 0));
    WAKES(urto_world_set_gravity(world, vec2(0, 9.81f)));
#undef WAKES
    urto_snapshot_destroy(asleep);
}

TEST(a_zero_push_or_a_change_elsewhere_wakes_nothing) {
    stack tested = make_sleeping_stack(URTO_STATIC);
    urto_world *world = tested.world;
    urto_body top = tested.crates[2].body;
    urto_body_add_force(world, top, vec2(0, 0));
    urto_body_add_torque(world, top, 0);
    urto_body_add_impulse(world, top, vec2(0, 0));
    urto_body_add_angular_impulse(world, top, 0);
    urto_body_set_user_id(world, top, 7);
    urto_body_destroy(world, add_crate(world, "far", 50, 0).body);
    add_wall(world, "far", vec2(-50, 0), 1, 1);
    urto_collider zone = add_zone(world, "zone", vec2(0, 1), 4, 4);
    take_steps(world, 1);
    urto_collider_destroy(world, zone);
    take_steps(world, 1);
    assert_int_equal(count_awake(tested), 0);
}

TEST(a_tiny_steady_force_is_not_lost_to_sleep) {
    urto_world *world = make_weightless_world();
    thing crate = add_crate(world, "crate", 0, 0);
    urto_body_set_awake(world, crate.body, false);
    for (int step = 0; step < 600; step++) {
        urto_body_add_force(world, crate.body, vec2(0.01f, 0));
        take_steps(world, 1);
    }
    assert_vec2_near(urto_body_velocity(world, crate.body), 0.1, 0, 1e-5);
}

TEST(a_moving_kinematic_body_never_sleeps_and_nor_does_its_load) {
    stack tested = make_sleeping_stack(URTO_KINEMATIC);
    urto_body_set_velocity(tested.world, tested.shelf.body, vec2(0, -0.002f));
    take_steps(tested.world, 600);
    assert_true(urto_body_awake(tested.world, tested.shelf.body));
    assert_vec2_near(urto_body_position(tested.world, tested.shelf.body), 0, -0.52, 1e-4);
    assert_near(urto_body_position(tested.world, tested.crates[0].body).y, 0.48, RESTING_OVERLAP);
    urto_body_set_velocity(tested.world, tested.shelf.body, vec2(0, 0));
    take_steps(tested.world, 2 * STEPS_TO_SLEEP);
    assert_int_equal(count_awake(tested), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_body_sleeps_half_a_second_to_a_second_after_coming_to_rest_at_any_step_rate),
        RULE(a_sleeping_body_is_perfectly_still_and_out_of_the_solver),
        RULE(only_a_body_slower_than_the_sleep_speed_sleeps),
        RULE(a_world_that_forbids_sleep_wakes_everything_and_keeps_it_awake),
        RULE(one_body_that_may_not_sleep_keeps_its_island_awake),
        RULE(setting_one_body_awake_or_asleep_does_so_to_its_whole_island),
        RULE(a_body_made_asleep_hangs_in_the_air_until_it_is_woken),
        RULE(static_ground_kinematic_ground_and_triggers_do_not_join_islands),
        RULE(an_island_splits_when_the_body_that_joined_it_goes),
        RULE(a_falling_body_wakes_the_stack_that_it_lands_on_and_no_other),
        RULE(sleeping_boxes_all_fall_in_the_step_after_their_shelf_stops_holding_them),
        RULE(taking_a_sleeping_box_from_under_others_wakes_them),
        RULE(a_solid_made_or_moved_into_a_sleeping_body_pushes_it_out),
        RULE(any_push_or_change_to_a_sleeping_body_wakes_its_island),
        RULE(a_zero_push_or_a_change_elsewhere_wakes_nothing),
        RULE(a_tiny_steady_force_is_not_lost_to_sleep),
        RULE(a_moving_kinematic_body_never_sleeps_and_nor_does_its_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

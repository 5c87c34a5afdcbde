/* Crowds, shoves and crushes that use up the continuous pass, and bodies made where they cannot be.
 */
#include "tests/support/fixture.h"

static urto_body add_small_box(urto_world *world, float x, float y, float size) {
    return add_slab(world, "box", URTO_DYNAMIC, vec2(x, y), size, size).body;
}

static float speed_of(const urto_world *world, urto_body body) {
    return urto_vec2_length(urto_body_velocity(world, body));
}

TEST(a_shaken_kinematic_edge_loop_keeps_all_that_is_in_it) {
    enum {
        BOXES = 36,
        COLUMNS = 6
    };
    const urto_vec2 loop[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    for (int speed = 7; speed <= 15; speed += 8) {
        urto_world *world = make_world();
        urto_body shaker = add_body(world, URTO_KINEMATIC, 0, 0), boxes[BOXES];
        urto_add_edge(world, shaker, NULL, loop, COUNT_OF(loop));
        for (int i = 0; i < BOXES; i++) {
            int row = i / COLUMNS;
            boxes[i] = add_small_box(world, 0.25f * (float)(i % COLUMNS) - 0.6f,
                                     0.25f * (float)row - 0.8f, 0.2f);
        }
        for (int step = 1; step <= 120; step++) {
            urto_body_move_position(world, shaker,
                                    vec2(1 - urto_cos((float)(speed * step) / 60), 0));
            urto_world_step(world);
        }
        for (int i = 0; i < BOXES; i++)
            assert_vec2_near(urto_body_position(world, boxes[i]),
                             urto_body_position(world, shaker).x, 0, 1);
    }
}

TEST(a_fast_flipper_never_passes_through_the_ball) {
    for (int spin = 20; spin <= 60; spin += 10) {
        for (int place = 0; place < 8; place++) {
            urto_world *world = make_weightless_world();
            urto_body flipper = add_body(world, URTO_KINEMATIC, 0, 0);
            urto_collider_def blade = urto_collider_defaults();
            blade.offset.x = 1;
            urto_add_box(world, flipper, &blade, 2, 0.1f);
            urto_body ball = add_ball(world, "ball", 0.4f + 0.15f * (float)place, 0.15f, 0.1f).body;
            urto_body_move_rotation(world, flipper, (float)spin / 60);
            urto_world_step(world);
            urto_vec2 seen =
                urto_pose_to_local(urto_body_pose(world, flipper), urto_body_position(world, ball));
            assert_true(seen.y > 0.1f || seen.x > 2);
            discard_world(world);
        }
    }
}

TEST(a_heavy_fast_body_is_not_stalled_by_debris) {
    urto_world *world = make_weightless_world();
    urto_body truck = add_slab(world, "truck", URTO_DYNAMIC, vec2(0, 0), 2, 2).body;
    urto_body_set_mass(world, truck, 1000);
    urto_body_set_velocity(world, truck, vec2(60, 0));
    for (int i = 0; i < 6; i++)
        add_small_box(world, 3 + 0.55f * (float)i, 0, 0.5f);
    take_steps(world, 15);
    /* It gives the debris under 0.3% of its momentum. */
    assert_between(urto_body_position(world, truck).x, 14.9, 15.001);
}

TEST(a_runner_who_pins_a_crate_to_a_wall_hits_it_once_and_stays_against_it) {
    const float masses[] = {2, 10, 70};
    for (int i = 0; i < 3 * COUNT_OF(masses); i++) {
        urto_world *world = make_world();
        add_floor(world);
        add_wall(world, "wall", vec2(3, 2), 1, 4);
        urto_body_set_mass(world, add_crate(world, "crate", 2, 0.5f).body, masses[i % 3]);
        urto_body runner = add_slab(world, "runner", URTO_DYNAMIC, vec2(0, 0.9f), 0.6f, 1.8f).body;
        urto_body_set_mass(world, runner, 70);
        urto_body_set_freeze_rotation(world, runner, true);
        urto_body_set_callbacks(world, runner, logger(NULL, CHANGES | HITS, NULL));
        for (int step = 0; step < 120; step++) {
            urto_body_set_velocity(world, runner,
                                   vec2((float)(2 << i / 3), urto_body_velocity(world, runner).y));
            urto_world_step(world);
        }
        assert_log("enter runner floor, enter runner crate, hit runner crate");
        assert_near(urto_body_position(world, runner).x, 1.2, 0.005);
        discard_world(world);
    }
}

TEST(a_press_does_not_fire_a_bouncy_body_out_at_absurd_speed) {
    urto_world *world = make_world();
    add_floor(world);
    add_crate(world, "crate", 0, 0.5f);
    thing rubber = add_crate(world, "rubber", 0, 1.5f);
    urto_collider_set_bounciness(world, rubber.collider, 0.5f);
    urto_body press = add_slab(world, "press", URTO_KINEMATIC, vec2(0, 2.6f), 4, 1).body;
    urto_body_set_velocity(world, press, vec2(0, -3));
    for (int step = 0; step < 20; step++) {
        urto_world_step(world);
        assert_between(speed_of(world, rubber.body), 0, 4 * 3);
    }
}

TEST(many_bodies_made_at_one_point_part_gently) {
    enum {
        BALLS = 40
    };
    urto_world *world = make_weightless_world();
    urto_body balls[BALLS];
    for (int i = 0; i < BALLS; i++) {
        thing ball = add_ball(world, "ball", 0, 0, 0.25f);
        urto_collider_set_bounciness(world, ball.collider, 0.5f);
        balls[i] = ball.body;
    }
    for (int step = 0; step < 60; step++) {
        urto_world_step(world);
        for (int i = 0; i < BALLS; i++)
            assert_between(speed_of(world, balls[i]), 0, 4);
    }
}

/* The pebbles take all the low colours first. */
TEST(a_pebble_comes_out_of_a_boulder_that_has_many_contacts) {
    urto_world *world = make_world();
    add_floor(world);
    add_slab(world, "boulder", URTO_DYNAMIC, vec2(0, 1), 12, 2);
    for (int i = 0; i < 40; i++)
        add_small_box(world, 0.25f * (float)i - 5.5f, 2.1f, 0.2f);
    take_steps(world, 5);
    urto_body pebble = add_small_box(world, 5, 1.95f, 0.2f);
    take_steps(world, 30);
    assert_near(urto_body_position(world, pebble).y, 2.1, RESTING_OVERLAP);
}

TEST(hail_does_not_turn_a_boulder_in_a_pile_from_its_path) {
    urto_world *world = make_weightless_world();
    urto_body boulder = add_slab(world, "boulder", URTO_DYNAMIC, vec2(0, 0), 10, 10).body;
    urto_body_set_velocity(world, boulder, vec2(0, 3));
    for (int i = 0; i < 10; i++)
        add_small_box(world, (float)i - 4.5f, 5.1f, 0.2f);
    take_steps(world, 1);
    urto_body_set_angular_velocity(world, boulder, 0.6f);
    urto_body hail[40];
    for (int i = 0; i < COUNT_OF(hail); i++) {
        hail[i] =
            add_ball(world, "hail", -5.5f - 0.01f * (float)i, 0.2f * (float)i - 4, 0.02f).body;
        urto_body_set_velocity(world, hail[i], vec2(100, 0));
    }
    take_steps(world, 1);
    assert_near(urto_body_angle(world, boulder), 0.6 / 60, 0.0005);
    for (int i = 0; i < COUNT_OF(hail); i++) {
        urto_vec2 seen =
            urto_pose_to_local(urto_body_pose(world, boulder), urto_body_position(world, hail[i]));
        assert_between(seen.x, -5.1, -5);
    }
}

TEST(a_heavy_ball_stops_at_a_light_gate_that_is_frozen_and_in_a_pile) {
    for (int shot = 0; shot < 20; shot++) {
        urto_world *world = make_world();
        add_floor(world);
        urto_body gate = add_slab(world, "gate", URTO_DYNAMIC, vec2(0, 1.5f), 0.2f, 3).body;
        urto_body_set_freeze_x(world, gate, true);
        urto_body_set_freeze_rotation(world, gate, true);
        for (int i = 0; i < 10; i++)
            add_small_box(world, 0, 3.1f + 0.2f * (float)i, 0.2f);
        take_steps(world, 10);
        urto_body ball = add_ball(world, "ball", -5 - 0.06f * (float)shot, 1.5f, 0.15f).body;
        urto_body_set_mass(world, ball, 100);
        urto_body_set_velocity(world, ball, vec2(75, 0));
        take_steps(world, 10);
        assert_near(urto_body_position(world, ball).x, -0.25, 0.05);
        discard_world(world);
    }
}

TEST(a_body_made_inside_a_tiled_floor_comes_out_on_top_and_sleeps) {
    enum {
        COLUMNS = 6,
        ROWS = 4
    };
    const float depths[] = {0.4f, 0.55f, 0.9f, 1.5f};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        urto_world *world = make_world();
        for (int row = 0; row < ROWS; row++)
            for (int column = 0; column < COLUMNS; column++)
                add_wall(world, "tile", vec2((float)column - 2.5f, -0.5f - (float)row), 1, 1);
        urto_body box = add_small_box(world, 0.1f, -depths[i], 0.8f);
        take_steps(world, 240);
        assert_near(urto_body_position(world, box).y, 0.4, RESTING_OVERLAP);
        assert_false(urto_body_awake(world, box));
    }
}

TEST(a_neighbour_that_a_body_passes_through_hides_no_wall_from_it) {
    urto_world *world = make_weightless_world();
    add_wall(world, "wall", vec2(2, 0), 1, 4);
    urto_collider_set_layer(world, add_wall(world, "curtain", vec2(1, 0), 1, 4), 1);
    urto_layers_set_collide(world, 0, 1, false);
    urto_body ball = add_ball(world, "ball", -1, 0, 0.25f).body;
    urto_body_set_velocity(world, ball, vec2(5, 0));
    take_steps(world, 60);
    assert_vec2_near(urto_body_position(world, ball), 1.25, 0, RESTING_OVERLAP);
}

TEST(a_pile_a_kilometre_from_the_origin_comes_to_rest) {
    urto_world *world = make_world();
    add_wall(world, "floor", vec2(1000, 999.5f), 40, 1);
    urto_body top = URTO_NO_BODY;
    for (int i = 0; i < 5; i++)
        top = add_crate(world, "crate", 1000 + 0.05f * (float)i, 1000.6f + 1.1f * (float)i).body;
    take_steps(world, 240);
    assert_near(urto_body_position(world, top).y, 1004.5, 0.01);
    assert_false(urto_body_awake(world, top));
}

/* Some of these sizes load a tower just to where it takes more substeps. */
TEST(a_tower_does_not_bob_for_ever_between_two_tiers) {
    for (int tenths = 12; tenths <= 18; tenths++) {
        urto_world_def def = urto_world_defaults();
        def.fixed_dt = 1.0 / 144;
        urto_world *world = make_world_from(def);
        float size = (float)tenths / 10;
        add_floor(world);
        urto_body top = URTO_NO_BODY;
        for (int storey = 0; storey < 30; storey++)
            top = add_small_box(world, 0.01f * (float)(storey % 2), size * ((float)storey + 0.5f),
                                size);
        take_steps(world, 10 * 144);
        assert_false(urto_body_awake(world, top));
        discard_world(world);
    }
}

TEST(a_crate_that_was_wedged_for_long_is_not_fired_when_one_jaw_goes) {
    for (int steps = 5; steps < 700; steps *= 5) {
        urto_world *world = make_weightless_world();
        thing crate = add_crate(world, "crate", 0, 0);
        urto_body_set_allow_sleep(world, crate.body, false);
        urto_collider upper = add_wall(world, "upper", vec2(0, 0.95f), 4, 1);
        urto_collider_set_angle(world, upper, 0.05f);
        add_wall(world, "lower", vec2(0, -0.95f), 4, 1);
        take_steps(world, steps);
        urto_collider_destroy(world, upper);
        take_steps(world, 1);
        assert_between(urto_vec2_length(urto_body_velocity(world, crate.body)), 0, 1.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_shaken_kinematic_edge_loop_keeps_all_that_is_in_it),
        RULE(a_fast_flipper_never_passes_through_the_ball),
        RULE(a_heavy_fast_body_is_not_stalled_by_debris),
        RULE(a_runner_who_pins_a_crate_to_a_wall_hits_it_once_and_stays_against_it),
        RULE(a_press_does_not_fire_a_bouncy_body_out_at_absurd_speed),
        RULE(many_bodies_made_at_one_point_part_gently),
        RULE(a_pebble_comes_out_of_a_boulder_that_has_many_contacts),
        RULE(hail_does_not_turn_a_boulder_in_a_pile_from_its_path),
        RULE(a_heavy_ball_stops_at_a_light_gate_that_is_frozen_and_in_a_pile),
        RULE(a_body_made_inside_a_tiled_floor_comes_out_on_top_and_sleeps),
        RULE(a_neighbour_that_a_body_passes_through_hides_no_wall_from_it),
        RULE(a_pile_a_kilometre_from_the_origin_comes_to_rest),
        RULE(a_tower_does_not_bob_for_ever_between_two_tiers),
        RULE(a_crate_that_was_wedged_for_long_is_not_fired_when_one_jaw_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

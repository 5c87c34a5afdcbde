/* Floating, against Archimedes. */
#include "tests/support/fixture.h"

#include <math.h>

enum {
    STEPS_TO_SETTLE = 900
};

static urto_collider flood(urto_world *world, urto_collider zone, float density) {
    urto_buoyancy_effector fluid = urto_buoyancy_effector_defaults();
    fluid.density = density;
    urto_collider_set_buoyancy_effector(world, zone, &fluid);
    return zone;
}

/* Its surface is y = 0. */
static urto_collider add_sea(urto_world *world, float density) {
    return flood(world, add_zone(world, "sea", vec2(0, -50), 400, 100), density);
}

static thing add_plank(urto_world *world, float x, float y) {
    return add_slab(world, "plank", URTO_DYNAMIC, vec2(x, y), 3, 1);
}

TEST(a_tilted_box_rights_itself_and_sleeps_at_its_depth) {
    static const float densities[] = {1.1f, 2, 10, 100, 1000};
    for (int i = 0; i < COUNT_OF(densities); i++) {
        urto_world *world = make_world();
        add_sea(world, densities[i]);
        urto_body plank = add_plank(world, 0, 2).body;
        urto_body_set_angle(world, plank, 0.5f);
        take_steps(world, STEPS_TO_SETTLE);
        assert_near(urto_body_position(world, plank).y, 0.5f - 1 / densities[i],
                    2e-3f / densities[i]);
        assert_near(urto_body_angle(world, plank), 0, 2e-3);
        assert_false(urto_body_awake(world, plank));
    }
}

TEST(a_ball_and_a_capsule_sink_by_their_own_weight) {
    urto_world *world = make_world();
    /* At half a radius deep, a unit ball displaces this much, and a capsule 2 m longer 1 more. */
    const float segment = URTO_PI / 3 - sqrtf(3) / 4;
    add_sea(world, 1);
    urto_body ball = add_ball(world, "ball", 0, 0, 1).body;
    urto_body log = add_body(world, URTO_DYNAMIC, 9, 0);
    urto_add_capsule(world, log, NULL, 4, 2);
    urto_body_set_mass(world, ball, segment);
    urto_body_set_mass(world, log, segment + 1);
    take_steps(world, STEPS_TO_SETTLE);
    assert_near(urto_body_position(world, ball).y, 0.5, 1e-3);
    assert_near(urto_body_position(world, log).y, 0.5, 1e-3);
}

TEST(a_light_raft_sinks_by_the_weight_of_its_load) {
    urto_world *world = make_world();
    add_sea(world, 2);
    thing raft = add_slab(world, "raft", URTO_DYNAMIC, vec2(0, 0), 6, 1);
    urto_body crate = add_crate(world, "crate", 0, 1).body;
    urto_body_set_mass(world, raft.body, 0.2f);
    urto_body_set_mass(world, crate, 5.8f);
    urto_body_set_position(world, raft.body, vec2(0, 0.2f));
    urto_body_set_position(world, crate, vec2(0, 1.2f));
    take_steps(world, STEPS_TO_SETTLE);
    assert_near(urto_body_position(world, raft.body).y, 0, 5e-3);
    assert_false(urto_body_awake(world, raft.body));
}

TEST(a_box_bobs_at_its_natural_period_and_gains_no_energy) {
    urto_world *world = make_world();
    urto_collider_set_buoyancy_effector(world, add_sea(world, 2),
                                        &(urto_buoyancy_effector){.density = 2});
    urto_body plank = add_plank(world, 0, 0.2f).body;
    int rises = 0;
    for (int step = 0; step < 3600; step++) {
        float before = urto_body_position(world, plank).y;
        take_steps(world, 1);
        rises += before < 0 && urto_body_position(world, plank).y >= 0;
        assert_near(urto_body_position(world, plank).y, 0, 0.201);
    }
    assert_near(rises, 60 * sqrt(2 * GRAVITY) / (2 * (double)URTO_PI), 1);
}

TEST(a_stone_sinks_at_its_terminal_speed_and_goes_with_the_flow) {
    static const float drags[] = {4, 1e6f};
    for (int i = 0; i < COUNT_OF(drags); i++) {
        urto_world *world = make_world();
        urto_buoyancy_effector river = {0.5f, {3, 0}, drags[i], drags[i]};
        urto_collider_set_buoyancy_effector(world, add_sea(world, 1), &river);
        urto_body stone = add_crate(world, "stone", 0, -1).body;
        take_steps(world, 400);
        urto_vec2 before = urto_body_position(world, stone);
        take_steps(world, 60);
        assert_vec2_near(urto_vec2_sub(urto_body_position(world, stone), before), 3,
                         -GRAVITY / (double)drags[i], 1e-3);
    }
}

TEST(pools_side_by_side_act_as_one) {
    urto_world *whole = make_world(), *tiled = make_world();
    add_sea(whole, 2);
    for (int x = -8; x < 8; x++)
        for (int y = -4; y < 0; y++)
            flood(tiled, add_zone(tiled, "tile", vec2((float)x + 0.5f, (float)y + 0.5f), 1, 1), 2);
    urto_body one = add_plank(whole, 0.5f, 1).body, other = add_plank(tiled, 0.5f, 1).body;
    take_steps(whole, STEPS_TO_SETTLE);
    take_steps(tiled, STEPS_TO_SETTLE);
    urto_vec2 expected = urto_body_position(whole, one);
    assert_vec2_near(urto_body_position(tiled, other), expected.x, expected.y, 1e-3);
    assert_false(urto_body_awake(tiled, other));
}

TEST(a_tile_map_or_a_concave_outline_holds_water) {
    urto_world *world = make_world();
    urto_collider_def def = urto_collider_defaults();
    def.is_trigger = true;
    def.offset = vec2(-16, -3);
    uint32_t cells[3 * 32];
    for (int i = 0; i < COUNT_OF(cells); i++)
        cells[i] = 1;
    urto_tile_map_def grid = {.columns = 32, .rows = 3, .cell_size = {1, 1}, .cells = cells};
    urto_collider map = flood(world, urto_add_tile_map(world, URTO_NO_BODY, &def, &grid), 4);
    def.offset = vec2(50, 0);
    const urto_vec2 reef[] = {{-9, 0}, {-9, -5}, {0, -0.5f}, {9, -5}, {9, 0}};
    flood(world, urto_add_polygon(world, URTO_NO_BODY, &def, reef, COUNT_OF(reef)), 4);
    urto_body on_map = add_plank(world, 0.3f, 0).body, on_reef = add_plank(world, 50, 0).body;
    take_steps(world, STEPS_TO_SETTLE);
    assert_near(urto_body_position(world, on_map).y, 0.25, 1e-3);
    assert_near(urto_body_position(world, on_reef).y, 0.25, 1e-3);
    assert_false(urto_body_awake(world, on_map));

    urto_tile_map_set_cells(world, map, 0, 2, 32, 1, NULL);
    take_steps(world, STEPS_TO_SETTLE);
    assert_near(urto_body_position(world, on_map).y, -0.75, 1e-3);
    urto_tile_map_set_cells(world, map, 0, 0, 32, 3, NULL);
    take_steps(world, 60);
    assert_near(urto_body_velocity(world, on_map).y, -GRAVITY, 1e-3);
}

TEST(a_thin_light_plank_comes_to_rest_instead_of_skipping) {
    static const float densities[] = {10, 1000};
    for (int i = 0; i < COUNT_OF(densities); i++) {
        urto_world *world = make_world();
        add_sea(world, densities[i]);
        urto_body plank = add_slab(world, "plank", URTO_DYNAMIC, vec2(0, 2), 1, 0.02f).body;
        urto_body_set_angle(world, plank, 0.5f);
        take_steps(world, STEPS_TO_SETTLE);
        assert_near(urto_body_position(world, plank).y, 0.01f - 0.02f / densities[i], 1e-5);
        assert_false(urto_body_awake(world, plank));
    }
}

TEST(lift_opposes_gravity_in_any_direction_and_unit) {
    static const float turns[] = {0, 0.7f, URTO_PI}, meters[] = {1, 1, 16};
    urto_vec2 first = {0, 0};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        float meter = meters[i];
        urto_vec2 up = urto_vec2_rotate(vec2(0, meter), turns[i]);
        urto_world_def def = urto_world_defaults();
        def.units_per_meter = meter;
        def.gravity = urto_vec2_scale(up, -9.81f);
        urto_world *world = make_world_from(def);
        urto_collider sea = add_zone(world, "sea", urto_vec2_scale(up, -5), 40 * meter, 10 * meter);
        urto_collider_set_angle(world, flood(world, sea, 4), turns[i]);
        urto_body plank = add_slab(world, "plank", URTO_DYNAMIC, up, 3 * meter, meter).body;
        urto_body_set_angle(world, plank, turns[i] + 0.3f);
        take_steps(world, 90);
        urto_vec2 place = urto_vec2_rotate(
            urto_vec2_scale(urto_body_position(world, plank), 1 / meter), -turns[i]);
        first = i == 0 ? place : first;
        assert_vec2_near(place, first.x, first.y, 1e-3);
        take_steps(world, STEPS_TO_SETTLE);
        assert_near(urto_vec2_dot(urto_body_position(world, plank), up) / (meter * meter), 0.25,
                    1e-3);
        assert_false(urto_body_awake(world, plank));
    }
}

typedef enum change {
    DRAIN,
    THICKEN,
    DISABLE,
    DESTROY,
    DESTROY_BODY,
    FILTER,
    LOWER,
    TAKE_AWAY,
    EBB,
    ADD_WIND,
    CHANGE_COUNT
} change;

static void make_change(urto_world *world, thing sea, change what) {
    if (what == DRAIN)
        urto_collider_remove_buoyancy_effector(world, sea.collider);
    else if (what == THICKEN)
        flood(world, sea.collider, 3);
    else if (what == DISABLE)
        urto_collider_set_enabled(world, sea.collider, false);
    else if (what == DESTROY)
        urto_collider_destroy(world, sea.collider);
    else if (what == DESTROY_BODY)
        urto_body_destroy(world, sea.body);
    else if (what == FILTER)
        urto_layers_set_collide(world, 0, 0, false);
    else if (what == LOWER)
        urto_collider_set_offset(world, sea.collider, vec2(0, -0.1f));
    else if (what == TAKE_AWAY)
        urto_body_set_position(world, sea.body, vec2(500, 0));
    else if (what == EBB)
        urto_body_set_velocity(world, sea.body, vec2(0, -0.001f));
    else
        urto_collider_set_area_effector(world, add_zone(world, "wind", vec2(0, 0), 9, 9),
                                        &(urto_area_effector){.force = {1, 0}});
}

TEST(every_change_to_an_effector_wakes_what_floats_in_it) {
    for (change what = DRAIN; what < CHANGE_COUNT; what++) {
        urto_world *world = make_world();
        thing sea = add_slab(world, "sea", URTO_KINEMATIC, vec2(0, -5), 40, 10);
        urto_collider_set_is_trigger(world, flood(world, sea.collider, 2), true);
        urto_body plank = add_plank(world, 0, 0).body;
        take_steps(world, 2 * STEPS_TO_SLEEP);
        flood(world, sea.collider, 2);
        urto_world_shift_origin(world, vec2(1, 0));
        take_steps(world, 1);
        assert_false(urto_body_awake(world, plank));
        make_change(world, sea, what);
        take_steps(world, 1);
        assert_false(urto_vec2_length(urto_body_velocity(world, plank)) == 0);
        take_steps(world, STEPS_TO_SLEEP);
        assert_true(urto_body_awake(world, plank));
    }
}

static urto_world *make_harbor(int threads) {
    urto_world_def def = urto_world_defaults();
    def.threads = threads;
    urto_world *world = make_world_from(def);
    urto_collider sea = add_sea(world, 2);
    urto_collider_set_point_effector(world, sea, &(urto_point_effector){.point = {0, 50}, 1, 2});
    urto_collider_set_area_effector(world, add_zone(world, "wind", vec2(0, 2), 30, 4),
                                    &(urto_area_effector){.force = {2, 0}, .linear_drag = 1});
    for (int row = 0; row < 10; row++)
        for (int column = -20; column < 20; column++)
            add_crate(world, "crate", 1.1f * (float)column + 0.1f * (float)row, 1.1f * (float)row);
    return world;
}

TEST(threads_and_snapshots_change_no_bit) {
    urto_world *alone = make_harbor(1), *shared = make_harbor(3), *restored = make_world();
    take_steps(alone, 40);
    urto_snapshot *snapshot = urto_snapshot_create(alone);
    urto_world_restore(restored, snapshot);
    urto_snapshot_destroy(snapshot);
    take_steps(alone, 40);
    take_steps(restored, 40);
    take_steps(shared, 80);
    assert_true(urto_world_hash(restored) == urto_world_hash(alone));
    assert_true(urto_world_hash(shared) == urto_world_hash(alone));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_tilted_box_rights_itself_and_sleeps_at_its_depth),
        RULE(a_ball_and_a_capsule_sink_by_their_own_weight),
        RULE(a_light_raft_sinks_by_the_weight_of_its_load),
        RULE(a_box_bobs_at_its_natural_period_and_gains_no_energy),
        RULE(a_stone_sinks_at_its_terminal_speed_and_goes_with_the_flow),
        RULE(pools_side_by_side_act_as_one),
        RULE(a_tile_map_or_a_concave_outline_holds_water),
        RULE(a_thin_light_plank_comes_to_rest_instead_of_skipping),
        RULE(lift_opposes_gravity_in_any_direction_and_unit),
        RULE(every_change_to_an_effector_wakes_what_floats_in_it),
        RULE(threads_and_snapshots_change_no_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

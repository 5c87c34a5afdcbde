/* The calls of circuit.h. */
#include "tests/engine/racing/orders.h"
#include "tests/support/fixture.h"
#include "tests/support/ledger.h"

#include <math.h>
#include <stdlib.h>

static urto_track *track;
static urto_bridge bridge;

static int make_track(void **state) {
    (void)state;
    urto_track_def def = bridged_track();
    track = urto_track_create(NULL, &def);
    return urto_track_bridges(track, &bridge, 1) > 0 ? 0 : -1;
}

static int destroy_track(void **state) {
    (void)state;
    urto_track_destroy(track);
    return 0;
}

/* That its checkpoints are those of the track, placed at `origin`. */
static void check_checkpoints(const urto_world *world, urto_body circuit, urto_pose origin,
                              int count) {
    urto_collider gates[64];
    assert_int_equal(urto_circuit_checkpoints(world, circuit, gates, COUNT_OF(gates)), count);
    for (int i = 0; i < count; i++) {
        urto_station at =
            urto_track_station(track, urto_track_length(track) * (float)i / (float)count);
        urto_vec2 point = urto_pose_to_world(origin, at.point);
        urto_circuit_spot spot = urto_circuit_checkpoint_spot(world, circuit, i);
        assert_int_equal(urto_circuit_checkpoint_index(world, circuit, gates[i]), i);
        assert_vec2_near(spot.pose.position, point.x, point.y, 0.01);
        assert_near(spot.pose.angle, origin.angle + at.heading, 1e-3);
        assert_near(spot.elevation, at.height, 1e-3);
    }
}

TEST(a_circuit_is_placed_as_its_definition_says) {
    urto_world *world = make_weightless_world();
    urto_circuit_def def = {{100, -50}, 2, 0.1f, {.friction = 0.3f}, 3, 4, 40, 77};
    urto_body circuit = urto_add_circuit(world, track, &def);
    urto_pose origin = {def.position, def.angle};
    check_checkpoints(world, circuit, origin, 40);
    assert_int_equal(urto_body_user_id(world, circuit), 77);

    urto_collider walls[512], line;
    int count = urto_circuit_walls(world, circuit, walls, COUNT_OF(walls));
    assert_between(count, 2, COUNT_OF(walls));
    for (int i = 0; i < count; i++) {
        assert_int_equal(urto_collider_layer(world, walls[i]), 3);
        assert_exactly(urto_collider_friction(world, walls[i]), 0.3f);
        assert_near(urto_collider_radius(world, walls[i]), 0.6, 1e-6);
        assert_int_equal(urto_circuit_checkpoint_index(world, circuit, walls[i]), -1);
    }
    urto_circuit_checkpoints(world, circuit, &line, 1);
    assert_int_equal(urto_collider_layer(world, line), 4);
    assert_int_equal(
        urto_circuit_checkpoint_index(world, circuit, add_zone(world, "zone", vec2(0, 0), 1, 1)),
        -1);

    for (int slot = 0; slot < 12; slot++) {
        urto_circuit_spot spot = urto_circuit_grid_spot(world, circuit, slot, 4);
        assert_vec2_near(urto_pose_to_local(origin, spot.pose.position), -4 * (slot + 1),
                         slot % 2 ? -2.4 : 2.4, 1e-3);
        assert_near(spot.pose.angle, 2, 1e-6);
        assert_exactly(spot.elevation, 0);
    }
}

static urto_station off_the_level(void) {
    urto_stretch stretch = bridge.over_height != 0 ? bridge.over : bridge.under;
    return urto_track_station(track, stretch.from - 10);
}

TEST(bodies_land_on_a_new_circuit_keep_to_it_through_a_shift_and_are_let_down_when_it_goes) {
    urto_world *world = make_weightless_world();
    urto_station ramp = off_the_level();
    assert_true(fabsf(ramp.height) > 1);
    urto_body body = add_crate(world, "crate", ramp.point.x, ramp.point.y).body;
    take_steps(world, STEPS_TO_SLEEP);
    urto_body circuit = urto_add_circuit(world, track, NULL);
    assert_near(urto_body_elevation(world, body), ramp.height, 0.03);

    urto_world_shift_origin(world, vec2(3000, 1000));
    take_steps(world, 2);
    assert_near(urto_body_elevation(world, body), ramp.height, 0.03);
    assert_false(urto_body_awake(world, body));
    check_checkpoints(world, circuit, (urto_pose){{-3000, -1000}, 0}, 16);

    urto_body_destroy(world, circuit);
    take_steps(world, 1);
    assert_exactly(urto_body_elevation(world, body), 0);
    assert_false(urto_raycast_any(world, vec2(-3000, -1000), vec2(-3000, -900), NULL));
}

TEST(a_world_file_holds_a_circuit_and_what_is_on_its_bridges) {
    urto_world *world = make_weightless_world();
    urto_body circuit = urto_add_circuit(world, track, NULL);
    urto_station ramp = off_the_level();
    urto_body climber = add_crate(world, "climber", ramp.point.x, ramp.point.y).body;
    urto_body_set_velocity(world, climber, urto_vec2_rotate(vec2(15, 0), ramp.heading));
    urto_body upper = add_crate(world, "upper", bridge.point.x, bridge.point.y).body;
    urto_body lower = add_crate(world, "lower", bridge.point.x, bridge.point.y).body;
    urto_body_set_elevation(world, upper, bridge.over_height);
    urto_body_set_elevation(world, lower, bridge.under_height);
    take_steps(world, 3);

    size_t size = urto_world_save_memory(world, NULL, 0);
    void *bytes = malloc(size);
    urto_world_save_memory(world, bytes, size);
    urto_world *loaded = urto_world_load_memory(bytes, size, NULL);
    free(bytes);
    check_checkpoints(loaded, circuit, (urto_pose){0}, 16);
    take_steps(world, 200);
    take_steps(loaded, 200);
    assert_near(urto_body_elevation(loaded, upper), bridge.over_height, 0.03);
    assert_near(urto_body_elevation(loaded, lower), bridge.under_height, 0.03);
    assert_int_equal(urto_world_hash(loaded), urto_world_hash(world));
    urto_world_destroy(loaded);
}

TEST(a_lack_of_memory_leaves_the_world_as_it_was) {
    urto_track_def shape = urto_track_defaults();
    shape.length = 500;
    shape.resolution = 12;
    urto_track *small = urto_track_create(NULL, &shape);
    uint64_t first_outcome = 0;
    int failing = 1;
    for (urto_body circuit = URTO_NO_BODY; circuit.id == 0; failing++) {
        ledger accounts;
        urto_world_def def = urto_world_defaults();
        def.on_error = collect_report;
        def.allocator = open_ledger(&accounts);
        urto_world *world = urto_world_create(&def);
        uint64_t hash = urto_world_hash(world);
        accounts.failing_request = accounts.requests + failing;
        circuit = urto_add_circuit(world, small, NULL);
        accounts.failing_request = 0;
        assert_int_equal(claim_reports(URTO_ERROR_MEMORY), circuit.id == 0);
        assert_int_equal(urto_world_hash(world) == hash, circuit.id == 0);
        if (circuit.id == 0)
            urto_add_circuit(world, small, NULL);
        first_outcome = failing == 1 ? urto_world_hash(world) : first_outcome;
        assert_int_equal(urto_world_hash(world), first_outcome);
        urto_world_destroy(world);
        assert_true(ledger_is_settled(&accounts));
    }
    assert_between(failing, 20, 1e4);
    urto_track_destroy(small);
}

TEST(bad_input_is_refused) {
    urto_world *world = make_weightless_world();
    const urto_status bad = URTO_ERROR_ARGUMENT;
    assert_fails(urto_add_circuit(world, NULL, NULL).id == 0, bad, "track");
    const struct {
        urto_circuit_def def;
        const char *name;
    } cases[] = {{{.position = {NAN, 0}}, "position"},
                 {{.angle = INFINITY}, "angle"},
                 {{.wall_thickness = 0.3f}, "wall_thickness"},
                 {{.wall_material.friction = -1}, "wall_material.friction"},
                 {{.wall_layer = 64}, "wall_layer"},
                 {{.checkpoint_layer = -1}, "checkpoint_layer"},
                 {{.checkpoint_count = 0}, "checkpoint_count"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_fails(urto_add_circuit(world, track, &cases[i].def).id == 0, bad, cases[i].name);

    urto_body circuit = urto_add_circuit(world, track, NULL);
    urto_body crate = add_crate(world, "crate", 0, 0).body;
    assert_fails(urto_circuit_walls(world, URTO_NO_BODY, NULL, 0) == -1, URTO_ERROR_HANDLE,
                 "circuit");
    assert_fails(urto_circuit_checkpoints(world, circuit, NULL, 1) == -1, bad, "checkpoints");
    assert_fails(urto_circuit_checkpoint_index(world, circuit, URTO_NO_COLLIDER) == -1,
                 URTO_ERROR_HANDLE, "collider");
    assert_fails(urto_circuit_checkpoint_spot(world, circuit, 16).pose.angle == 0, bad,
                 "checkpoint");
    assert_fails(urto_circuit_grid_spot(world, crate, 0, 4).pose.position.x == 0, URTO_ERROR_STATE,
                 "circuit");
    assert_fails(urto_circuit_grid_spot(world, circuit, -1, 4).pose.position.y == 0, bad, "slot");
    assert_fails(urto_circuit_grid_spot(world, circuit, 12, 4).pose.position.x == 0,
                 URTO_ERROR_LIMIT, "slot");
    assert_fails(urto_circuit_grid_spot(world, circuit, 0, NAN).pose.position.x == 0, bad,
                 "spacing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_circuit_is_placed_as_its_definition_says),
        RULE(bodies_land_on_a_new_circuit_keep_to_it_through_a_shift_and_are_let_down_when_it_goes),
        RULE(a_world_file_holds_a_circuit_and_what_is_on_its_bridges),
        RULE(a_lack_of_memory_leaves_the_world_as_it_was),
        RULE(bad_input_is_refused),
    };
    return cmocka_run_group_tests(tests, make_track, destroy_track);
}

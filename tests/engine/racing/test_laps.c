/* Simulated cars lap generated tracks in a real world. */
#include "tests/engine/racing/orders.h"
#include "tests/support/fixture.h"
#include "tests/support/random.h"
#include "viewer/scenes/racing/race.h"

#include <math.h>

enum {
    TRACKS = 50
};

/* A race, and a record of it that does not rely on the race's own. */
typedef struct meet {
    urto_world *world;
    urto_track *track;
    course route;
    race contest;
    int gates_entered, gates_out_of_order; /* by car 0 */
    int wall_hits;
} meet;

static void note_gate(urto_world *world, const urto_trigger *trigger, void *context) {
    meet *self = context;
    int gate = urto_circuit_checkpoint_index(world, self->contest.circuit, trigger->self.collider);
    if (trigger->other.body.id == self->contest.racers[0].vehicle.body.id)
        self->gates_out_of_order += gate != self->gates_entered++ % self->contest.checkpoint_count;
}

static void note_hit(urto_world *world, const urto_collision *collision, void *context) {
    (void)world;
    meet *self = context;
    self->wall_hits += collision->self.body.id == self->contest.circuit.id;
}

static void open_meet(meet *self, const urto_track_def *def, int cars) {
    *self = (meet){make_weightless_world(), .track = urto_track_create(NULL, def)};
    assert_non_null(self->track);
    assert_true(course_create(&self->route, self->track));
    assert_true(race_begin(&self->contest, self->world, self->track, &self->route, cars, false));
    urto_world_set_callbacks(self->world, &(urto_callbacks){.on_trigger_enter = note_gate,
                                                            .on_collision_hit = note_hit,
                                                            .context = self});
}

static void close_meet(meet *self) {
    discard_world(self->world);
    course_release(&self->route);
    urto_track_destroy(self->track);
}

static void run_step(meet *self, const car_controls *player) {
    race_drive(&self->contest, self->world, &self->route, player);
    urto_world_step(self->world);
}

/* Until every car has done a lap, at a mean of 10 m/s or more. */
static void run_a_lap(meet *self) {
    double deadline = urto_world_time(self->world) + (double)urto_track_length(self->track) / 10;
    for (int i = 0; i < self->contest.count; i++) {
        while (race_laps_done(&self->contest, i) == 0) {
            assert_between(urto_world_time(self->world), 0, deadline);
            run_step(self, NULL);
        }
    }
}

static urto_track_def drivable_track(int seed) {
    generator source = {(uint64_t)seed};
    urto_track_def def = urto_track_defaults();
    def.seed = (uint64_t)seed;
    def.width = random_between(&source, 8, 16);
    def.length = def.width * random_between(&source, 80, 280);
    def.curviness = random_between(&source, 0.4f, 1);
    def.max_turn = random_between(&source, 2, 5);
    def.resolution = random_between(&source, 1, 4);
    def.clearance = random_between(&source, 2, 7);
    def.max_slope = random_between(&source, 0.1f, 0.3f);
    return def;
}

/* From `seed` on, the first that suits the size of the car, and has a bridge if it must. */
static urto_track_def next_inspected_track(int *seed, bool needs_bridge) {
    for (;;) {
        assert_between(*seed, 0, INSPECTED_TRACKS - 1);
        urto_track_def def = any_track((*seed)++);
        if (def.width >= 12 && def.width <= 20 && (!needs_bridge || has_bridge(&def)))
            return def;
    }
}

TEST(a_car_laps_fifty_tracks_through_every_checkpoint_in_order_and_hits_no_wall) {
    int bridged = 0, seed = 0;
    for (int lap = 0; lap < TRACKS; lap++) {
        urto_track_def def = next_inspected_track(&seed, lap % 3 != 0);
        meet day;
        open_meet(&day, &def, 1);
        run_a_lap(&day);
        assert_int_equal(day.gates_entered, day.contest.checkpoint_count + 1);
        assert_int_equal(day.gates_out_of_order, 0);
        assert_int_equal(day.wall_hits, 0);
        assert_exactly(urto_body_elevation(day.world, day.contest.racers[0].vehicle.body), 0);
        bridged += urto_track_bridges(day.track, NULL, 0) > 0;
        close_meet(&day);
    }
    print_message("%d of %d have a bridge\n", bridged, TRACKS);
    assert_between(bridged, 0.5 * TRACKS, TRACKS);
}

TEST(a_full_field_finishes_and_the_fastest_car_gains_places) {
    for (int seed = 0; seed < 4; seed++) {
        urto_track_def def = drivable_track(seed);
        meet day;
        open_meet(&day, &def, RACE_MOST_CARS);
        assert_int_equal(race_position(&day.contest, 0), RACE_MOST_CARS);
        run_a_lap(&day);
        assert_between(race_position(&day.contest, 0), 1, RACE_MOST_CARS - 1);
        assert_int_equal(day.gates_out_of_order, 0);
        close_meet(&day);
    }
}

TEST(a_driver_recovers_from_any_heading_against_a_wall_or_behind_a_stopped_car) {
    urto_track_def def = drivable_track(1);
    for (int eighth = 0; eighth < 8; eighth++) {
        meet day;
        open_meet(&day, &def, 2);
        urto_body body = day.contest.racers[1].vehicle.body;
        urto_body_set_position(day.world, body, vec2(-17, def.width / 2 - CAR_LENGTH / 2));
        urto_body_set_position(day.world, day.contest.racers[0].vehicle.body,
                               vec2(-12, def.width / 2 - CAR_LENGTH / 2));
        urto_body_set_angle(day.world, body, (float)eighth * URTO_PI / 4);
        for (int step = 0; day.contest.racers[1].checkpoints_passed < 2; step++) {
            assert_between(step, 0, 25 * 60);
            run_step(&day, &(car_controls){.handbrake = true});
        }
        close_meet(&day);
    }
}

TEST(reversing_over_the_line_and_crossing_it_again_is_no_lap) {
    urto_track_def def = drivable_track(2);
    meet day;
    open_meet(&day, &def, 1);
    urto_body body = day.contest.racers[0].vehicle.body;
    for (int leg = 0; leg < 3; leg++) {
        float way = leg % 2 ? -1 : 1;
        for (int step = 0; way * urto_body_position(day.world, body).x < 4; step++) {
            assert_between(step, 0, 600);
            run_step(&day, &(car_controls){.pedal = way});
        }
    }
    assert_int_equal(day.gates_entered, 3);
    assert_int_equal(day.contest.racers[0].checkpoints_passed, 1);
    close_meet(&day);
}

TEST(full_lock_at_speed_turns_a_car_at_about_its_grip_and_only_the_handbrake_slides_it) {
    for (int handbrake = 0; handbrake < 2; handbrake++) {
        urto_world *world = make_weightless_world();
        car vehicle = car_create(world, (urto_circuit_spot){0});
        urto_body_set_velocity(world, vehicle.body, vec2(35, 0));
        float widest = 0;
        for (int step = 0; step < 90; step++) {
            car_drive(&vehicle, world, (car_controls){0.5f, 1, handbrake});
            take_steps(world, 1);
            urto_vec2 travel = car_velocity(&vehicle, world);
            widest = fmaxf(widest, fabsf(urto_atan2(travel.y, travel.x)));
        }
        float turning =
            urto_body_angular_velocity(world, vehicle.body) * car_velocity(&vehicle, world).x;
        if (!handbrake)
            assert_between(turning, 0.8f * CAR_GRIP, 1.2f * CAR_GRIP);
        assert_between(widest, handbrake ? 0.4 : 0, handbrake ? 3.2 : 0.15);
    }
}

TEST(a_reckless_player_in_traffic_stays_between_the_walls_and_on_the_road_beneath) {
    urto_track_def def = bridged_track();
    meet day;
    open_meet(&day, &def, 4);
    generator source = {1};
    car_controls keys = {0};
    urto_body body = day.contest.racers[0].vehicle.body;
    bool has_climbed = false;
    for (int step = 0; step < 12000; step++) {
        if (step % 20 == 0)
            keys = (car_controls){1, .steering = (float)(random_index(&source, 3) - 1)};
        run_step(&day, step % 300 < 120 ? &keys : NULL);
        sighting seen = day.contest.field[0];
        float elevation = urto_body_elevation(day.world, body);
        assert_between(seen.across, -def.width / 2, def.width / 2);
        assert_near(elevation, course_at(&day.route, seen.mark)->height, 0.35);
        has_climbed |= fabsf(elevation) > 2;
    }
    assert_true(has_climbed && day.wall_hits > 20 && race_laps_done(&day.contest, 0) > 0);
    close_meet(&day);
}

static uint64_t hash_after(meet *self, int steps) {
    for (int step = 0; step < steps; step++)
        run_step(self, NULL);
    return urto_world_hash(self->world);
}

TEST(a_race_restored_on_a_ramp_runs_again_bit_for_bit) {
    urto_track_def def = bridged_track();
    meet day;
    open_meet(&day, &def, 4);
    for (int step = 0;
         fabsf(urto_body_elevation(day.world, day.contest.racers[0].vehicle.body)) < 1; step++) {
        assert_between(step, 0, 9000);
        run_step(&day, NULL);
    }
    urto_snapshot *moment = urto_snapshot_create(day.world);
    race then = day.contest;
    uint64_t first = hash_after(&day, 600);
    assert_ok(urto_world_restore(day.world, moment));
    day.contest = then;
    assert_int_equal(hash_after(&day, 600), first);
    urto_snapshot_destroy(moment);
    close_meet(&day);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_car_laps_fifty_tracks_through_every_checkpoint_in_order_and_hits_no_wall),
        RULE(a_full_field_finishes_and_the_fastest_car_gains_places),
        RULE(a_driver_recovers_from_any_heading_against_a_wall_or_behind_a_stopped_car),
        RULE(reversing_over_the_line_and_crossing_it_again_is_no_lap),
        RULE(full_lock_at_speed_turns_a_car_at_about_its_grip_and_only_the_handbrake_slides_it),
        RULE(a_reckless_player_in_traffic_stays_between_the_walls_and_on_the_road_beneath),
        RULE(a_race_restored_on_a_ramp_runs_again_bit_for_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each field of a world's definition: its default, its getter and setter, and what it refuses. */
#include "tests/support/fixture.h"
#include "tests/support/ledger.h"

#include <math.h>

#define BAD URTO_ERROR_ARGUMENT

#define WORLD_FIELD(field, value)                                                                  \
    do {                                                                                           \
        urto_world_def def = urto_world_defaults();                                                \
        urto_world *changed = make_world();                                                        \
        assert_true(urto_world_##field(changed) == def.field);                                     \
        def.field = value;                                                                         \
        assert_ok(urto_world_set_##field(changed, def.field));                                     \
        assert_true(urto_world_##field(changed) == def.field);                                     \
        assert_true(urto_world_##field(make_world_from(def)) == def.field);                        \
    } while (0)

TEST(a_world_has_the_documented_defaults_and_null_means_them) {
    urto_world_def def = urto_world_defaults();
    assert_vec2_exactly(def.gravity, 0, -9.81f);
    assert_exactly(def.fixed_dt, 1.0 / 60.0);
    assert_true(def.substeps == 4 && def.max_steps_per_advance == 8 && def.threads == 1);
    assert_true(def.units_per_meter == 1 && def.allow_sleep && def.sleep_speed == 0.01f);
    assert_true(def.bounce_threshold == 1 && def.hit_threshold == 1);
    assert_false(def.record_events || def.record_moved_bodies || def.user_data);
    assert_false(def.jobs.submit || def.allocator.allocate || def.on_error);
    assert_int_equal(def.simd, URTO_SIMD_AUTO);

    urto_world *world = urto_world_create(NULL);
    assert_int_equal(urto_world_hash(world), urto_world_hash(make_world()));
    assert_int_not_equal(urto_world_simd(world), URTO_SIMD_AUTO);
    urto_world_destroy(world);
}

TEST(every_plain_field_of_a_world_round_trips) {
    int user_data;
    WORLD_FIELD(fixed_dt, 1e-6);
    WORLD_FIELD(fixed_dt, 1);
    WORLD_FIELD(substeps, URTO_MAX_SUBSTEPS);
    WORLD_FIELD(max_steps_per_advance, 1);
    WORLD_FIELD(allow_sleep, false);
    WORLD_FIELD(sleep_speed, 0);
    WORLD_FIELD(bounce_threshold, 0.3f);
    WORLD_FIELD(hit_threshold, 0);
    WORLD_FIELD(record_events, true);
    WORLD_FIELD(record_moved_bodies, true);
    WORLD_FIELD(user_data, &user_data);
    WORLD_FIELD(threads, 3);
}

TEST(gravity_and_thresholds_round_trip_in_a_world_with_its_own_unit) {
    urto_world_def def = urto_world_defaults();
    def.units_per_meter = 37;
    def.gravity = vec2(0.1f, 300);
    def.hit_threshold = 0.7f;
    urto_world *world = make_world_from(def);
    assert_exactly(urto_world_units_per_meter(world), 37);
    assert_vec2_exactly(urto_world_gravity(world), 0.1f, 300);
    assert_exactly(urto_world_hit_threshold(world), 0.7f);
    assert_exactly(urto_world_sleep_speed(world), 0.01f);
    urto_world_set_gravity(world, vec2(-0.3f, 0));
    urto_world_set_bounce_threshold(world, 0.9f);
    assert_vec2_exactly(urto_world_gravity(world), -0.3f, 0);
    assert_exactly(urto_world_bounce_threshold(world), 0.9f);
}

static void count_report(urto_status status, const char *message, void *context) {
    (void)status;
    (void)message;
    ++*(int *)context;
}

TEST(the_allocator_and_the_error_handler_round_trip_and_get_their_contexts) {
    ledger accounts;
    int reports[2] = {0};
    urto_world_def def = urto_world_defaults();
    def.allocator = open_ledger(&accounts);
    def.on_error = count_report;
    def.error_context = &reports[0];
    urto_world *world = urto_world_create(&def);
    urto_allocator allocator = urto_world_allocator(world);
    assert_memory_equal(&allocator, &def.allocator, sizeof allocator);
    for (int i = 0; i < 2; i++) {
        assert_true(urto_world_on_error(world) == count_report);
        assert_ptr_equal(urto_world_error_context(world), &reports[i]);
        urto_world_set_substeps(world, 0);
        urto_world_set_on_error(world, count_report, &reports[1]);
    }
    urto_world_destroy(world);
    assert_true(reports[0] == 1 && reports[1] == 1);
}

TEST(with_no_error_handler_a_report_is_one_line_on_standard_error) {
    urto_world *world = make_world();
    urto_world_set_on_error(world, NULL, NULL);
    urto_world_def def = urto_world_defaults();
    def.substeps = 0;
    expect_reports_on_standard_error();
    assert_refused(urto_world_set_substeps(world, 0), BAD, "substeps");
    assert_fails(urto_world_create(&def) == NULL, BAD, "substeps");
}

static void refuse_def(urto_world_def def, urto_status status, const char *field) {
    def.on_error = collect_report;
    assert_fails(urto_world_create(&def) == NULL, status, field);
}

#define REFUSE_FIELD(field, value, status, name)                                                   \
    do {                                                                                           \
        urto_world_def def = urto_world_defaults();                                                \
        def.field = value;                                                                         \
        refuse_def(def, status, name);                                                             \
    } while (0)
/* The same, and through the setter, whose parameter is `argument`. */
#define REFUSE_SETTING(field, value, status, argument)                                             \
    REFUSE_FIELD(field, value, status, #field);                                                    \
    assert_refused(urto_world_set_##field(world, value), status, argument)

TEST(gravity_and_a_new_origin_must_be_within_the_largest_length) {
    urto_world *world = make_world();
    add_crate(world, "crate", 0, 0);
    const urto_vec2 vectors[] = {{NAN, 0}, {0, NAN}, {INFINITY, 0}, {0, -INFINITY}, {1.1e9f, 0}};
    for (int i = 0; i < COUNT_OF(vectors); i++) {
        REFUSE_SETTING(gravity, vectors[i], BAD, "gravity");
        assert_refused(urto_world_shift_origin(world, vectors[i]), BAD, "new_origin");
    }
}

TEST(a_step_and_a_unit_must_be_in_their_ranges) {
    urto_world *world = make_world();
    const float values[] = {NAN, INFINITY, -1, 0, 0.9e-6f, 1.1e6f};
    for (int i = 0; i < COUNT_OF(values); i++) {
        REFUSE_SETTING(fixed_dt, (double)values[i], BAD, "fixed_dt");
        REFUSE_FIELD(units_per_meter, values[i], BAD, "units_per_meter");
    }
    REFUSE_SETTING(fixed_dt, 1.001, BAD, "fixed_dt");
    REFUSE_FIELD(units_per_meter, 0.9e-3f, BAD, "units_per_meter");
}

TEST(a_threshold_must_be_a_speed) {
    urto_world *world = make_world();
    const float values[] = {NAN, INFINITY, -0.001f, 1.1e9f};
    for (int i = 0; i < COUNT_OF(values); i++) {
        REFUSE_SETTING(sleep_speed, values[i], BAD, "speed");
        REFUSE_SETTING(bounce_threshold, values[i], BAD, "bounce_threshold");
        REFUSE_SETTING(hit_threshold, values[i], BAD, "hit_threshold");
    }
}

TEST(a_count_must_be_from_one_to_its_limit) {
    urto_world *world = make_world();
    for (int count = -1; count <= 0; count++) {
        REFUSE_SETTING(substeps, count, BAD, "substeps");
        REFUSE_SETTING(max_steps_per_advance, count, BAD, "steps");
        REFUSE_SETTING(threads, count, BAD, "threads");
    }
    REFUSE_SETTING(substeps, URTO_MAX_SUBSTEPS + 1, BAD, "substeps");
    REFUSE_SETTING(threads, URTO_MAX_THREADS + 1, BAD, "threads");
    assert_int_equal(urto_world_threads(world), 1);
}

TEST(an_instruction_set_or_a_phase_must_be_one_that_exists) {
    urto_world *world = make_world();
    REFUSE_SETTING(simd, (urto_simd)-1, BAD, "simd");
    REFUSE_SETTING(simd, (urto_simd)(URTO_SIMD_AVX512 + 1), BAD, "simd");
    assert_fails(urto_world_phase_time(world, (urto_phase)-1) == 0, BAD, "phase");
    assert_fails(urto_world_phase_time(world, URTO_PHASE_COUNT) == 0, BAD, "phase");
    assert_fails(urto_world_serial_time(world, URTO_PHASE_COUNT) == 0, BAD, "phase");
}

static void wait_for_nothing(void *ticket, void *context) {
    (void)ticket;
    (void)context;
}

TEST(an_allocator_or_a_job_system_needs_both_its_functions) {
    urto_world *world = make_world();
    urto_allocator whole = urto_world_allocator(world);
    REFUSE_FIELD(allocator.allocate, whole.allocate, BAD, "allocator");
    REFUSE_FIELD(allocator.release, whole.release, BAD, "allocator");
    urto_job_system half = {.wait = wait_for_nothing};
    REFUSE_FIELD(jobs, half, BAD, "jobs");
    assert_refused(urto_world_set_jobs(world, &half), BAD, "jobs");
}

TEST(frame_time_must_be_finite_and_not_negative) {
    urto_world *world = make_world();
    urto_world_advance(world, 0.5 * STEP_TIME);
    const double times[] = {(double)NAN, HUGE_VAL, -HUGE_VAL, -1e-9};
    for (int i = 0; i < COUNT_OF(times); i++) {
        assert_fails(urto_world_advance(world, times[i]) == -1, BAD, "elapsed");
    }
    assert_near(urto_world_interpolation(world), 0.5, 1e-6);
}

TEST(the_polled_arrays_are_refused_unless_they_are_recorded) {
    urto_world *world = make_world();
    assert_fails(urto_world_events(world, NULL, 0) <= 0, URTO_ERROR_STATE, "record_events");
    assert_fails(urto_world_moved_bodies(world, NULL, 0) <= 0, URTO_ERROR_STATE,
                 "record_moved_bodies");
}

TEST(an_output_buffer_must_be_there_unless_its_capacity_is_zero) {
    urto_world *world = make_world();
    urto_world_set_record_events(world, true);
    urto_world_set_record_moved_bodies(world, true);
    add_floor(world);
    add_crate(world, "crate", 0, 0.4f);
    take_steps(world, 1);
    assert_fails(urto_world_bodies(world, NULL, 1) <= 0, BAD, "bodies");
    assert_fails(urto_world_colliders(world, NULL, 1) <= 0, BAD, "colliders");
    assert_fails(urto_world_events(world, NULL, 1) <= 0, BAD, "events");
    assert_fails(urto_world_moved_bodies(world, NULL, 1) <= 0, BAD, "bodies");
    assert_fails(urto_world_bodies(world, &(urto_body){0}, -1) <= 0, BAD, "capacity");
    assert_fails(urto_world_colliders(world, &(urto_collider){0}, -1) <= 0, BAD, "capacity");
    assert_fails(urto_world_events(world, &(urto_event){0}, -1) <= 0, BAD, "capacity");
    assert_fails(urto_world_moved_bodies(world, &(urto_moved_body){0}, -1) <= 0, BAD, "capacity");
}

TEST(a_null_snapshot_is_refused_but_destroying_null_is_ignored) {
    urto_world *world = make_world();
    assert_refused(urto_world_save(world, NULL), BAD, "snapshot");
    assert_refused(urto_world_restore(world, NULL), BAD, "snapshot");
    urto_snapshot_destroy(NULL);
    urto_world_destroy(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_world_has_the_documented_defaults_and_null_means_them),
        RULE(every_plain_field_of_a_world_round_trips),
        RULE(gravity_and_thresholds_round_trip_in_a_world_with_its_own_unit),
        RULE(the_allocator_and_the_error_handler_round_trip_and_get_their_contexts),
        RULE(with_no_error_handler_a_report_is_one_line_on_standard_error),
        RULE(gravity_and_a_new_origin_must_be_within_the_largest_length),
        RULE(a_step_and_a_unit_must_be_in_their_ranges),
        RULE(a_threshold_must_be_a_speed),
        RULE(a_count_must_be_from_one_to_its_limit),
        RULE(an_instruction_set_or_a_phase_must_be_one_that_exists),
        RULE(an_allocator_or_a_job_system_needs_both_its_functions),
        RULE(frame_time_must_be_finite_and_not_negative),
        RULE(the_polled_arrays_are_refused_unless_they_are_recorded),
        RULE(an_output_buffer_must_be_there_unless_its_capacity_is_zero),
        RULE(a_null_snapshot_is_refused_but_destroying_null_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

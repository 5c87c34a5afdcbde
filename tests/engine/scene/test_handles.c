/* The life of a handle, and the lists of what a world and a body hold. */
#include "tests/support/fixture.h"

TEST(a_handle_is_valid_until_its_thing_is_destroyed_and_never_again) {
    urto_world *world = make_world();
    thing first = add_crate(world, "first", 0, 0);
    assert_true(urto_body_is_valid(world, first.body));
    assert_true(urto_collider_is_valid(world, first.collider));
    urto_body_destroy(world, first.body);
    /* More reuses than a 16-bit generation could tell apart. */
    for (int round = 0; round < 70000; round++) {
        thing heir = add_crate(world, "heir", 0, 0);
        assert_false(urto_body_is_valid(world, first.body));
        assert_false(urto_collider_is_valid(world, first.collider));
        urto_body_destroy(world, heir.body);
    }
}

TEST(asking_whether_a_handle_is_valid_never_reports) {
    urto_world *world = make_world();
    thing crate = add_crate(world, "crate", 0, 0);
    assert_false(urto_body_is_valid(world, URTO_NO_BODY));
    assert_false(urto_collider_is_valid(world, URTO_NO_COLLIDER));
    assert_false(urto_body_is_valid(world, (urto_body){UINT64_MAX}));
    assert_false(urto_collider_is_valid(world, (urto_collider){UINT64_MAX}));
    assert_false(urto_body_is_valid(NULL, crate.body));
    assert_false(urto_collider_is_valid(NULL, crate.collider));
}

TEST(a_handle_that_was_never_given_out_is_not_valid) {
    urto_world *world = make_world();
    urto_world *ahead = make_world();
    urto_body_destroy(world, add_crate(world, "crate", 0, 0).body);
    urto_body_destroy(ahead, add_crate(ahead, "crate", 0, 0).body);
    thing future = add_crate(ahead, "crate", 0, 0);
    assert_false(urto_body_is_valid(world, future.body));
    assert_false(urto_collider_is_valid(world, future.collider));
}

TEST(handles_depend_only_on_the_calls_made) {
    urto_world *worlds[] = {make_world(), make_weightless_world()};
    urto_world_set_threads(worlds[1], 2);
    log_world(worlds[1], CHANGES);
    for (int round = 0; round < 40; round++) {
        thing made[2];
        for (int i = 0; i < 2; i++) {
            made[i] = add_crate(worlds[i], "crate", (float)round, 0);
            if (round % 3 == 0) {
                urto_body_destroy(worlds[i], made[i].body);
            }
            take_steps(worlds[i], 1);
        }
        assert_int_equal(made[0].body.id, made[1].body.id);
        assert_int_equal(made[0].collider.id, made[1].collider.id);
    }
}

TEST(a_body_holds_any_number_of_colliders_oldest_first_and_takes_them_with_it) {
    urto_world *world = make_world();
    urto_collider floor = add_floor(world);
    urto_body body = add_body(world, URTO_DYNAMIC, 0, 1);
    urto_collider made[300];
    urto_collider listed[300];
    urto_collider_def def = urto_collider_defaults();
    for (int i = 0; i < COUNT_OF(made); i++) {
        def.offset.x = 0.1f * (float)(i - 150);
        made[i] = urto_add_box(world, body, &def, 0.1f, 1);
    }
    urto_collider_destroy(world, made[0]);
    urto_collider newest = urto_add_circle(world, body, NULL, 0.1f);
    assert_int_equal(urto_body_colliders(world, body, listed, COUNT_OF(listed)), 300);
    assert_memory_equal(listed, made + 1, 299 * sizeof made[0]);
    assert_int_equal(listed[299].id, newest.id);
    take_steps(world, 60);
    assert_vec2_near(urto_body_position(world, body), 0, 0.5, RESTING_OVERLAP);

    urto_body_destroy(world, body);
    for (int i = 0; i < COUNT_OF(listed); i++) {
        assert_false(urto_collider_is_valid(world, listed[i]));
    }
    assert_int_equal(urto_world_colliders(world, listed, COUNT_OF(listed)), 1);
    assert_int_equal(listed[0].id, floor.id);
}

TEST(a_world_lists_each_living_thing_once_even_if_it_is_disabled) {
    urto_world *world = make_world();
    for (int i = 0; i < 6; i++) {
        thing made = add_slab(world, "slab", (urto_body_type)(i % 3), vec2(3 * (float)i, 0), 1, 1);
        urto_body_set_user_id(world, made.body, UINT64_C(1) << i);
        urto_collider_set_user_id(world, made.collider, UINT64_C(1) << i);
        urto_body_set_enabled(world, made.body, i != 3);
        urto_collider_set_enabled(world, made.collider, i != 4);
    }
    urto_body bodies[6];
    urto_collider colliders[6];
    assert_int_equal(urto_world_bodies(world, bodies, 6), 6);
    uint64_t expected = 63 - urto_body_user_id(world, bodies[1]);
    urto_body_destroy(world, bodies[1]);
    assert_int_equal(urto_world_bodies(world, bodies, 6), 5);
    assert_int_equal(urto_world_colliders(world, colliders, 6), 5);
    uint64_t body_ids = 0;
    uint64_t collider_ids = 0;
    for (int i = 0; i < 5; i++) {
        body_ids |= urto_body_user_id(world, bodies[i]);
        collider_ids |= urto_collider_user_id(world, colliders[i]);
    }
    assert_int_equal(body_ids, expected);
    assert_int_equal(collider_ids, expected);
}

TEST(a_list_fills_a_short_buffer_and_returns_the_full_count) {
    urto_world *world = make_world();
    thing crate = add_crate(world, "crate", 0, 0);
    urto_add_circle(world, crate.body, NULL, 1);
    add_body(world, URTO_STATIC, 0, 0);
    urto_body bodies[2] = {0};
    urto_collider colliders[2] = {0};
    urto_collider own[2] = {0};
    urto_vec2 points[2] = {0};
    assert_int_equal(urto_world_bodies(world, bodies, 1), 2);
    assert_int_equal(urto_world_colliders(world, colliders, 1), 2);
    assert_int_equal(urto_body_colliders(world, crate.body, own, 1), 2);
    assert_int_equal(urto_collider_points(world, crate.collider, points, 1), 4);
    assert_true(bodies[0].id != 0 && colliders[0].id != 0 && own[0].id != 0 && points[0].x != 0);
    assert_true(bodies[1].id == 0 && colliders[1].id == 0 && own[1].id == 0 && points[1].x == 0);
}

TEST(the_stats_count_what_the_world_holds) {
    urto_world *world = make_world();
    add_floor(world);
    add_crate(world, "lower", 0, 0.5f);
    add_crate(world, "upper", 0, 1.5f);
    add_crate(world, "alone", 10, 0.5f);
    add_body(world, URTO_STATIC, 0, 0);
    take_steps(world, 3);
    urto_stats stats = urto_world_stats(world);
    assert_int_equal(stats.bodies, 4);
    assert_int_equal(stats.awake_bodies, 3);
    assert_int_equal(stats.colliders, 4);
    assert_int_equal(stats.pairs, 3);
    assert_int_equal(stats.contacts, 3);
    assert_int_equal(stats.awake_islands, 2);
    assert_int_equal(stats.sweeps, 0);
    assert_int_equal(stats.impacts, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_handle_is_valid_until_its_thing_is_destroyed_and_never_again),
        RULE(asking_whether_a_handle_is_valid_never_reports),
        RULE(a_handle_that_was_never_given_out_is_not_valid),
        RULE(handles_depend_only_on_the_calls_made),
        RULE(a_body_holds_any_number_of_colliders_oldest_first_and_takes_them_with_it),
        RULE(a_world_lists_each_living_thing_once_even_if_it_is_disabled),
        RULE(a_list_fills_a_short_buffer_and_returns_the_full_count),
        RULE(the_stats_count_what_the_world_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Whom an explosion strikes, and how hard. */
#include "tests/support/fixture.h"
#include "tests/support/ledger.h"

#include <math.h>

/* At the origin. */
static urto_explosion_def bomb(float radius, float impulse) {
    urto_explosion_def def = urto_explosion_defaults();
    def.radius = radius;
    def.impulse = impulse;
    return def;
}

TEST(the_impulse_falls_off_evenly_and_hits_come_nearest_first) {
    urto_world *world = make_weightless_world();
    thing far = add_slab(world, "far", URTO_DYNAMIC, vec2(0, -6.5f), 2, 1);
    thing near = add_crate(world, "near", 2.5f, 0), beyond = add_crate(world, "beyond", 7, 7);
    take_steps(world, STEPS_TO_SLEEP);
    urto_explosion_def def = bomb(8, 4);
    urto_explosion_hit hits[4];
    assert_int_equal(urto_explode(world, &def, NULL, hits, COUNT_OF(hits)), 2);
    assert_true(hits[0].body.id == near.body.id && hits[0].collider.id == near.collider.id);
    assert_vec2_near(hits[0].point, 2, 0, 1e-5);
    assert_vec2_near(hits[0].impulse, 3, 0, 1e-5);
    assert_near(hits[1].distance, 6, 1e-5);
    assert_near(hits[1].share, 0.25, 1e-5);
    assert_vec2_near(urto_body_velocity(world, near.body), 3, 0, 1e-5);
    assert_vec2_near(urto_body_velocity(world, far.body), 0, -0.5, 1e-5);
    assert_true(urto_body_awake(world, far.body));
    assert_false(urto_body_awake(world, beyond.body));

    def.falloff = 0;
    def.impulse = -2;
    def.ignore_mass = true;
    assert_int_equal(urto_explode(world, &def, NULL, hits, 1), 2);
    assert_true(hits[0].body.id == near.body.id);
    assert_vec2_near(urto_body_velocity(world, far.body), 0, 1.5, 1e-5);
}

TEST(a_body_is_struck_once_at_its_nearest_point) {
    urto_world *world = make_weightless_world();
    urto_body struck = add_crate(world, "struck", 4, 1).body;
    urto_body twin = add_crate(world, "twin", 4, 101).body;
    urto_collider_def def = urto_collider_defaults();
    def.offset = vec2(-1, -1);
    urto_collider head = urto_add_circle(world, struck, &def, 1);
    urto_add_circle(world, twin, &def, 1);
    urto_explosion_def blast = bomb(8, 4);
    urto_explosion_hit hit;
    assert_int_equal(urto_explode(world, &blast, NULL, &hit, 1), 1);
    assert_true(hit.collider.id == head.id);
    urto_body_add_impulse_at(world, twin, vec2(3, 0), vec2(2, 100));
    assert_vec2_near(urto_body_velocity(world, struck), urto_body_velocity(world, twin).x, 0, 1e-5);
    assert_near(urto_body_angular_velocity(world, struck), urto_body_angular_velocity(world, twin),
                1e-4);
}

TEST(a_body_that_holds_the_center_takes_the_whole_impulse) {
    urto_world *world = make_weightless_world();
    urto_body crate = add_crate(world, "crate", 0.3f, 0.4f).body;
    urto_body centered = add_ball(world, "centered", 0, 0, 0.1f).body;
    urto_explosion_def def = bomb(8, 5);
    assert_int_equal(urto_explode(world, &def, NULL, NULL, 0), 2);
    assert_vec2_near(urto_body_velocity(world, crate), 3, 4, 1e-5);
    assert_exactly(urto_body_angular_velocity(world, crate), 0);
    assert_vec2_exactly(urto_body_velocity(world, centered), 0, 0);
}

TEST(scenery_is_reported_but_not_pushed_and_the_filter_is_obeyed) {
    urto_world *world = make_weightless_world();
    urto_collider wall = add_wall(world, "wall", vec2(1.5f, 0), 1, 1);
    add_wall(world, "other wall", vec2(2.5f, 0), 1, 1);
    thing lift = add_slab(world, "lift", URTO_KINEMATIC, vec2(-3.5f, 0), 1, 1);
    thing thrower = add_crate(world, "thrower", 0, 2), ghost = add_crate(world, "ghost", 0, -2);
    add_zone(world, "zone", vec2(0, 6), 1, 1);
    urto_collider_set_layer(world, ghost.collider, 1);
    urto_filter filter = {.layers = URTO_LAYER_BIT(0), .ignore_body = thrower.body};
    urto_explosion_def def = bomb(8, 4);
    urto_explosion_hit hits[8];
    uint64_t before = urto_world_hash(world);
    assert_int_equal(urto_explode(world, &def, &filter, hits, COUNT_OF(hits)), 3);
    assert_true(hits[0].collider.id == wall.id && hits[0].body.id == 0);
    assert_true(hits[2].body.id == lift.body.id);
    assert_vec2_exactly(hits[2].impulse, 0, 0);
    assert_true(urto_world_hash(world) == before);
    filter.triggers = true;
    assert_int_equal(urto_explode(world, &def, &filter, NULL, 0), 4);
}

TEST(a_wall_shields_only_what_is_wholly_behind_it) {
    urto_world *world = make_world();
    add_floor(world);
    add_wall(world, "high", vec2(2, 2), 0.2f, 4);
    add_wall(world, "low", vec2(-2, 0.25f), 0.2f, 0.5f);
    thing hidden = add_crate(world, "hidden", 4, 0.5f);
    thing tall = add_slab(world, "tall", URTO_DYNAMIC, vec2(-4, 1), 1, 2);
    thing open = add_slab(world, "open", URTO_DYNAMIC, vec2(1.5f, 0.1f), 0.2f, 0.2f);
    take_steps(world, STEPS_TO_SLEEP);
    urto_explosion_def def = bomb(8, 4);
    def.blocking_layers = URTO_LAYER_BIT(0);
    urto_explosion_hit hits[8];
    int count = urto_explode(world, &def, NULL, hits, COUNT_OF(hits));
    assert_int_equal(count, 5);
    assert_true(hits[count - 1].body.id == tall.body.id);
    assert_between(hits[count - 1].point.y, 0.9, 2);
    assert_true(urto_body_velocity(world, tall.body).x < 0);
    assert_true(urto_body_velocity(world, open.body).x > 0);
    assert_false(urto_body_awake(world, hidden.body));
    def.blocking_layers = URTO_LAYER_BIT(1);
    assert_int_equal(urto_explode(world, &def, NULL, NULL, 0), 6);
}

TEST(bad_explosions_are_refused) {
    urto_world *world = make_world();
    add_crate(world, "crate", 1, 0);
    const urto_explosion_def defs[] = {
        {.center.x = NAN}, {.radius = -1}, {.impulse = INFINITY}, {.falloff = 2}};
    const char *faults[] = {"center.x", "radius", "impulse", "falloff"};
    for (int i = 0; i < COUNT_OF(defs); i++)
        assert_fails(urto_explode(world, &defs[i], NULL, NULL, 0) == -1, URTO_ERROR_ARGUMENT,
                     faults[i]);
    assert_fails(urto_explode(world, NULL, NULL, NULL, 1) == -1, URTO_ERROR_ARGUMENT, "hits");
}

TEST(an_explosion_with_no_memory_pushes_nothing) {
    ledger accounts;
    urto_world_def def = urto_world_defaults();
    def.allocator = open_ledger(&accounts);
    def.on_error = collect_report;
    urto_world *world = urto_world_create(&def);
    urto_body crate = add_crate(world, "crate", 1, 0).body;
    accounts.failing_request = accounts.requests + 1;
    assert_fails(urto_explode(world, NULL, NULL, NULL, 0) == -1, URTO_ERROR_MEMORY, "memory");
    assert_vec2_exactly(urto_body_velocity(world, crate), 0, 0);
    assert_int_equal(urto_explode(world, NULL, NULL, NULL, 0), 1);
    urto_world_destroy(world);
    assert_true(ledger_is_settled(&accounts));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(the_impulse_falls_off_evenly_and_hits_come_nearest_first),
        RULE(a_body_is_struck_once_at_its_nearest_point),
        RULE(a_body_that_holds_the_center_takes_the_whole_impulse),
        RULE(scenery_is_reported_but_not_pushed_and_the_filter_is_obeyed),
        RULE(a_wall_shields_only_what_is_wholly_behind_it),
        RULE(bad_explosions_are_refused),
        RULE(an_explosion_with_no_memory_pushes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

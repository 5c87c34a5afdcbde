/* Slicing, shattering and carving. */
#include "tests/support/fixture.h"
#include "tests/support/ledger.h"
#include "tests/support/random.h"

#include <math.h>

enum {
    ROOM = 512,
    SHAPE_KINDS = 6
};

static const urto_vec2 CUP[] = {{-1.5f, 0}, {1.5f, 0},  {1.5f, 3},  {0.5f, 3},
                                {0.5f, 1},  {-0.5f, 1}, {-0.5f, 3}, {-1.5f, 3}};

typedef struct totals {
    double mass, momentum_x, momentum_y, moment_x, moment_y, spin;
} totals;

static totals totals_of(const urto_world *world, const urto_body *bodies, int count) {
    totals sum = {0};
    for (int i = 0; i < count; i++) {
        double mass = (double)urto_body_mass(world, bodies[i]);
        urto_vec2 at = urto_body_center_of_mass(world, bodies[i]),
                  velocity = urto_body_velocity(world, bodies[i]);
        sum.mass += mass;
        sum.momentum_x += mass * (double)velocity.x;
        sum.momentum_y += mass * (double)velocity.y;
        sum.moment_x += mass * (double)at.x;
        sum.moment_y += mass * (double)at.y;
        sum.spin += mass * (double)urto_vec2_cross(at, velocity) +
                    (double)(urto_body_inertia(world, bodies[i]) *
                             urto_body_angular_velocity(world, bodies[i]));
    }
    return sum;
}

static urto_collider first_collider(const urto_world *world, urto_body body) {
    urto_collider collider;
    assert_true(urto_body_colliders(world, body, &collider, 1) > 0);
    return collider;
}

/* Kinds 0 and 1 are round. */
static urto_body add_tumbler(urto_world *world, generator *dice, int kind) {
    urto_body_def def = urto_body_defaults();
    def.position = random_vector(dice, 3);
    def.angle = random_between(dice, -9, 9);
    def.velocity = random_vector(dice, 5);
    def.angular_velocity = random_between(dice, -4, 4);
    def.mass = random_one_in(dice, 3) ? 7 : 0;
    urto_body body = urto_body_create(world, &def);
    urto_collider_def part = urto_collider_defaults();
    part.offset = random_vector(dice, 1);
    part.angle = random_between(dice, -3, 3);
    part.scale.x = random_one_in(dice, 2) ? -1 : 1;
    part.density = random_one_in(dice, 5) ? 0 : 3;
    const urto_vec2 frame[] = {{-2, -2}, {2, -2}, {2, 2}, {-2, 2}, {-1, -1}, {1, -1}, {0, 1}};
    const urto_tile_map_def map = {3, 2, {1, 1}, (uint32_t[]){1, 0, 1, 1, 1, 1}, NULL, 0};
    if (kind == 0)
        urto_add_circle(world, body, &part, 1);
    else if (kind == 1)
        urto_add_capsule(world, body, &part, 3, 1);
    else if (kind == 2)
        urto_add_polygon(world, body, &part, CUP, COUNT_OF(CUP));
    else if (kind == 3)
        urto_add_outline(world, body, &part, frame, (int[]){4, 3}, 2);
    else if (kind == 4)
        urto_add_tile_map(world, body, &part, &map);
    for (int i = 0; kind == 5 && i < 3; i++) {
        part.angle += 1;
        part.density *= 2;
        urto_add_box(world, body, &part, 3, 0.5f);
    }
    return body;
}

TEST(fragments_have_the_mass_and_momenta_of_the_whole) {
    generator dice = {1};
    for (int round = 0; round < 240; round++) {
        urto_world *world = make_weightless_world();
        int kind = round % SHAPE_KINDS;
        urto_body whole = add_tumbler(world, &dice, kind), fragments[ROOM];
        totals before = totals_of(world, &whole, 1);
        double own_spin = 4 * (double)urto_body_inertia(world, whole);
        urto_vec2 center = urto_body_center_of_mass(world, whole);
        urto_vec2 point = urto_vec2_add(center, random_vector(&dice, 2));
        urto_shatter_def def = urto_shatter_defaults();
        def.fragment.min_area = 0;
        def.cells = 4 + random_index(&dice, 30);
        def.focus = random_between(&dice, 0, 0.8f);
        def.seed = random_bits(&dice);
        int count =
            random_one_in(&dice, 2)
                ? urto_body_shatter(world, whole, point, &def, fragments, ROOM)
                : urto_body_slice(world, whole, center, point, &def.fragment, fragments, ROOM);
        assert_between(count, 2, ROOM);
        assert_false(urto_body_is_valid(world, whole));
        assert_int_equal(urto_world_bodies(world, NULL, 0), count);

        totals after = totals_of(world, fragments, count);
        double slack = 2e-4 * before.mass;
        assert_near(after.mass, before.mass, slack / 10);
        assert_near(after.moment_x, before.moment_x, slack);
        assert_near(after.moment_y, before.moment_y, slack);
        assert_near(after.momentum_x, before.momentum_x, slack);
        assert_near(after.momentum_y, before.momentum_y, slack);
        assert_near(after.spin, before.spin, 5 * slack + (kind < 2 ? 0.01 * own_spin : 0));
        discard_world(world);
    }
}

TEST(each_point_of_a_shattered_body_is_in_exactly_one_fragment) {
    generator dice = {2};
    for (int kind = 2; kind < 5; kind++) {
        urto_world *world = make_world();
        urto_body whole = add_tumbler(world, &dice, kind);
        urto_vec2 center = urto_body_center_of_mass(world, whole), probes[500];
        int covers[COUNT_OF(probes)], inside = 0;
        for (int i = 0; i < COUNT_OF(probes); i++) {
            probes[i] = urto_vec2_add(center, random_vector(&dice, 2.5f));
            inside += covers[i] = urto_overlap_point(world, probes[i], NULL, NULL, 0);
        }
        assert_between(inside, 50, 450);
        assert_true(urto_body_shatter(world, whole, center, NULL, NULL, 0) >= 6);
        for (int i = 0; i < COUNT_OF(probes); i++)
            assert_int_equal(urto_overlap_point(world, probes[i], NULL, NULL, 0), covers[i]);
    }
}

TEST(a_slice_gives_a_body_for_each_connected_part_left_side_first) {
    urto_world *world = make_world();
    urto_body cup = add_body(world, URTO_DYNAMIC, 10, 0), fragments[3];
    urto_add_polygon(world, cup, NULL, CUP, COUNT_OF(CUP));
    assert_int_equal(urto_body_slice(world, cup, vec2(0, 2), vec2(1, 2), NULL, fragments, 3), 3);
    const double masses[] = {1, 1, 5};
    for (int i = 0; i < 3; i++) {
        assert_near(urto_body_mass(world, fragments[i]), masses[i], 1e-5);
        assert_vec2_near(urto_body_position(world, fragments[i]), 10, 0, 1e-5);
    }
    urto_collider_set_density(world, first_collider(world, fragments[2]), 2);
    assert_near(urto_body_mass(world, fragments[2]), 10, 1e-5);
}

static urto_body add_hammer(urto_world *world) {
    urto_body hammer = add_body(world, URTO_DYNAMIC, 0, 0);
    urto_add_box(world, hammer, NULL, 2, 0.2f);
    urto_collider_def head = urto_collider_defaults();
    head.offset.x = 1.2501f;
    head.density = 8;
    urto_add_box(world, hammer, &head, 0.5f, 1);
    head.is_trigger = true;
    urto_add_circle(world, hammer, &head, 3);
    return hammer;
}

TEST(colliders_that_abut_stay_together_and_triggers_go) {
    urto_world *world = make_world();
    urto_body halves[2];
    assert_int_equal(
        urto_body_slice(world, add_hammer(world), vec2(0, 0), vec2(0, 1), NULL, halves, 2), 2);
    assert_int_equal(urto_body_colliders(world, halves[0], NULL, 0), 1);
    assert_int_equal(urto_body_colliders(world, halves[1], NULL, 0), 2);
    assert_near(urto_body_mass(world, halves[1]), 4.2, 1e-4);
}

TEST(crumbs_are_dropped_and_what_would_not_come_apart_is_left_alone) {
    urto_world *world = make_world();
    urto_body cup = add_body(world, URTO_DYNAMIC, 0, 0);
    urto_add_polygon(world, cup, NULL, CUP, COUNT_OF(CUP));
    uint64_t hash = urto_world_hash(world);
    urto_fragment_def def = urto_fragment_defaults();
    def.min_area = 0;
    const float heights[] = {5, 3, 0, 2.99999f};
    for (int i = 0; i < COUNT_OF(heights); i++)
        assert_int_equal(
            urto_body_slice(world, cup, vec2(0, heights[i]), vec2(1, heights[i]), &def, NULL, 0),
            0);
    def.min_area = 0.3f;
    assert_int_equal(urto_body_slice(world, cup, vec2(0, 2.8f), vec2(1, 2.8f), &def, NULL, 0), 0);
    assert_true(urto_world_hash(world) == hash);
    /* The tips are 0.4 and 0.2. */
    assert_int_equal(urto_body_slice(world, cup, vec2(-1, 2.6f), vec2(1, 2.8f), &def, NULL, 0), 2);
}

static void count_collision(urto_world *world, const urto_collision *collision, void *count) {
    (void)world, (void)collision;
    ++*(int *)count;
}

TEST(fragments_inherit_settings_and_on_request_callbacks_and_type) {
    for (int keeps = 0; keeps < 2; keeps++) {
        urto_world *world = make_world();
        int heard = 0;
        urto_body_def def = urto_body_defaults();
        def.type = URTO_KINEMATIC;
        def.freeze_rotation = true;
        def.velocity = vec2(3, 0);
        def.gravity_scale = 2;
        def.linear_drag = 0.5f;
        def.user_id = 7;
        def.user_data = &heard;
        urto_body whole = urto_body_create(world, &def), half;
        urto_collider_def part = named("pane");
        part.layer = 3;
        part.group = 4;
        part.material.friction = 0.9f;
        part.one_way = vec2(1, 0);
        part.scale.x = -1;
        part.angle = URTO_PI / 2;
        part.filter_contacts = true;
        urto_callbacks callbacks = {.on_collision_hit = count_collision, .context = &heard};
        urto_collider_set_callbacks(world, urto_add_box(world, whole, &part, 2, 2), &callbacks);
        urto_body_set_callbacks(world, whole, &callbacks);

        urto_fragment_def how = {.come_loose = !keeps, .keep_callbacks = keeps};
        assert_int_equal(urto_body_slice(world, whole, vec2(0, 0), vec2(1, 1), &how, &half, 1), 2);
        urto_collider collider = first_collider(world, half);
        assert_vec2_exactly(urto_body_velocity(world, half), 3, 0);
        assert_exactly(urto_body_gravity_scale(world, half), 2);
        assert_exactly(urto_body_linear_drag(world, half), 0.5);
        assert_int_equal(urto_body_user_id(world, half), 7);
        assert_int_equal(urto_collider_layer(world, collider), 3);
        assert_int_equal(urto_collider_group(world, collider), 4);
        assert_exactly(urto_collider_friction(world, collider), 0.9f);
        assert_vec2_near(urto_collider_one_way(world, collider), 0, -1, 1e-6);

        assert_int_equal(urto_body_type_of(world, half), keeps ? URTO_KINEMATIC : URTO_DYNAMIC);
        assert_int_equal(urto_body_freeze_rotation(world, half), keeps);
        assert_int_equal(urto_body_user_data(world, half) != NULL, keeps);
        assert_int_equal(urto_collider_user_data(world, collider) != NULL, keeps);
        assert_int_equal(urto_collider_filter_contacts(world, collider), keeps);
        assert_int_equal(urto_body_callbacks(world, half).context == &heard, keeps);
        assert_int_equal(urto_collider_callbacks(world, collider).context == &heard, keeps);
    }
}

/* The mass of the fragment at a 4 m pane's corner, where it is struck. */
static float shatter_pane(urto_world *world, uint64_t seed, float focus) {
    float meter = urto_world_units_per_meter(world);
    urto_body pane = add_slab(world, "pane", URTO_STATIC, vec2(0, 0), 4 * meter, 4 * meter).body;
    urto_shatter_def def = {urto_fragment_defaults(), .cells = 40, .focus = focus, .seed = seed};
    urto_vec2 corner = vec2(1.8f * meter, 1.8f * meter);
    assert_between(urto_body_shatter(world, pane, corner, &def, NULL, 0), 38, 40);
    urto_collider struck;
    assert_int_equal(urto_overlap_point(world, corner, NULL, &struck, 1), 1);
    return urto_body_mass(world, urto_collider_body(world, struck));
}

TEST(the_pattern_follows_the_seed_and_the_focus_in_any_unit) {
    urto_world_def pixels = urto_world_defaults();
    pixels.units_per_meter = 16;
    urto_world *first = make_world(), *again = make_world();
    float mass = shatter_pane(first, 0, 0);
    shatter_pane(again, 0, 0);
    assert_true(urto_world_hash(first) == urto_world_hash(again));
    assert_near(shatter_pane(make_world_from(pixels), 0, 0), mass, 1e-4);
    assert_true(shatter_pane(make_world(), 1, 0) != mass);
    assert_between(shatter_pane(make_world(), 0, 1), 0, mass / 2);
}

TEST(fragments_at_rest_are_not_thrown_apart) {
    urto_world *world = make_weightless_world();
    urto_body fragments[ROOM];
    urto_shatter_def def = {urto_fragment_defaults(), .cells = 30, .focus = 0.5f};
    int count = urto_body_shatter(world, add_ball(world, "ball", 0, 0, 1).body, vec2(1, 0), &def,
                                  fragments, ROOM);
    assert_int_equal(count, 30);
    take_steps(world, 20);
    for (int i = 0; i < count; i++)
        assert_vec2_near(urto_body_position(world, fragments[i]), 0, 0, 1e-3);
}

static void shatter_self(urto_world *world, const urto_collision *collision, void *made) {
    *(int *)made += urto_body_shatter(world, collision->self.body, collision->point, NULL, NULL, 0);
}

TEST(a_body_breaks_once_however_many_of_its_callbacks_ask) {
    for (int listeners = 1; listeners <= 3; listeners++) {
        urto_world *world = make_world();
        int made = 0, exits = 0;
        urto_collider_set_callbacks(
            world, add_floor(world),
            &(urto_callbacks){.on_collision_exit = count_collision, .context = &exits});
        thing vase = add_crate(world, "vase", 0, 2);
        urto_callbacks callbacks = {.on_collision_hit = shatter_self, .context = &made};
        urto_body_set_callbacks(world, vase.body, &callbacks);
        callbacks.on_collision_enter = listeners > 1 ? shatter_self : NULL;
        callbacks.on_collision_exit = listeners > 2 ? shatter_self : NULL;
        if (listeners > 1)
            urto_collider_set_callbacks(world, vase.collider, &callbacks);
        for (int step = 0; step < 60 && made == 0; step++)
            take_steps(world, 1);
        assert_int_equal(made, 8);
        assert_int_equal(exits, 1);
        urto_body fragments[ROOM];
        take_steps(world, 60);
        assert_int_equal(urto_world_bodies(world, fragments, ROOM), 8);
        assert_near(totals_of(world, fragments, 8).mass, 1, 1e-4);
    }
}

TEST(lack_of_memory_leaves_the_body_whole_and_later_handles_the_same) {
    for (int slices = 0; slices < 2; slices++) {
        ledger accounts;
        urto_world_def def = urto_world_defaults();
        def.on_error = collect_report;
        urto_shatter_def how = {{.keep_callbacks = true}, .cells = 3};
        uint64_t first_outcome = 0;
        for (int failing = 1, count = -1; count < 0; failing++) {
            def.allocator = open_ledger(&accounts);
            urto_world *world = urto_world_create(&def);
            urto_body hammer = add_hammer(world);
            urto_body_set_callbacks(world, hammer,
                                    &(urto_callbacks){.on_collision_hit = count_collision});
            uint64_t hash = urto_world_hash(world);
            accounts.failing_request = accounts.requests + failing;
            count = slices ? urto_body_slice(world, hammer, vec2(0, 0), vec2(1, 0), &how.fragment,
                                             NULL, 0)
                           : urto_body_shatter(world, hammer, vec2(1, 0), &how, NULL, 0);
            accounts.failing_request = 0;
            assert_int_equal(claim_reports(URTO_ERROR_MEMORY), count < 0);
            if (count < 0) {
                assert_true(urto_world_hash(world) == hash);
                add_hammer(world);
                first_outcome = failing == 1 ? urto_world_hash(world) : first_outcome;
                assert_true(urto_world_hash(world) == first_outcome);
            } else {
                assert_true(count >= 2 && failing > 10);
            }
            urto_world_destroy(world);
            assert_true(ledger_is_settled(&accounts));
        }
    }
}

TEST(bad_input_is_refused) {
    urto_world *world = make_world();
    urto_body crate = add_crate(world, "crate", 0, 0).body,
              bare = add_body(world, URTO_DYNAMIC, 5, 0);
    const urto_vec2 here = {0, 0}, there = {1, 0}, nowhere = {NAN, 0};
    const urto_status bad = URTO_ERROR_ARGUMENT;
    assert_fails(urto_body_slice(world, URTO_NO_BODY, here, there, NULL, NULL, 0) < 0,
                 URTO_ERROR_HANDLE, "body");
    assert_fails(urto_body_slice(world, bare, here, there, NULL, NULL, 0) < 0, URTO_ERROR_STATE,
                 "body");
    assert_fails(urto_body_slice(world, crate, nowhere, there, NULL, NULL, 0) < 0, bad, "from");
    assert_fails(urto_body_slice(world, crate, here, nowhere, NULL, NULL, 0) < 0, bad, "to");
    assert_fails(urto_body_slice(world, crate, here, here, NULL, NULL, 0) < 0, bad, "to");
    assert_fails(urto_body_slice(world, crate, here, there, NULL, NULL, 1) < 0, bad, "fragments");
    assert_fails(urto_body_shatter(world, crate, nowhere, NULL, NULL, 0) < 0, bad, "point");
    const struct {
        urto_shatter_def def;
        const char *field;
    } faults[] = {
        {{.cells = 1}, "cells"},
        {{.cells = URTO_MAX_SHATTER_CELLS + 1}, "cells"},
        {{.cells = 2, .focus = NAN}, "focus"},
        {{.cells = 2, .fragment.min_area = -1}, "min_area"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++)
        assert_fails(urto_body_shatter(world, crate, here, &faults[i].def, NULL, 0) < 0, bad,
                     faults[i].field);
    expect_reports_on_standard_error();
    assert_fails(urto_body_shatter(NULL, crate, here, NULL, NULL, 0) < 0, bad, "world");
}

TEST(too_many_parts_or_points_are_refused) {
    static uint32_t posts[2 * URTO_MAX_FRAGMENTS];
    for (int i = 0; i < COUNT_OF(posts); i += 2)
        posts[i] = 1;
    urto_world *world = make_world();
    urto_body fence = add_body(world, URTO_STATIC, 0, 0);
    urto_add_tile_map(world, fence, NULL,
                      &(urto_tile_map_def){COUNT_OF(posts), 1, {1, 1}, .cells = posts});
    assert_fails(urto_body_slice(world, fence, vec2(0, 0.5f), vec2(1, 0.5f), NULL, NULL, 0) < 0,
                 URTO_ERROR_LIMIT, "body");
    const urto_shatter_def def = {.cells = URTO_MAX_SHATTER_CELLS};
    assert_fails(urto_body_shatter(world, fence, vec2(0, 0), &def, NULL, 0) < 0, URTO_ERROR_LIMIT,
                 "cells");
}

/* Takes out the square within `half` of `center` along each axis. */
static urto_status carve_square(urto_world *world, urto_collider collider, urto_vec2 center,
                                float half) {
    float x = center.x, y = center.y;
    const urto_vec2 corners[] = {
        {x - half, y - half}, {x + half, y - half}, {x + half, y + half}, {x - half, y + half}};
    return urto_collider_carve(world, collider,
                               &(urto_region){&(urto_outline){corners, (int[]){4}, 1}, 1});
}

TEST(carving_takes_away_the_hole_and_no_more_whatever_the_scale_and_radius) {
    generator dice = {3};
    for (int round = 0; round < 24; round++) {
        urto_world *world = make_world();
        int kind = round % 4, rounding_errors = 0;
        urto_body body = add_tumbler(world, &dice, kind);
        urto_collider collider = first_collider(world, body);
        urto_collider_set_scale(world, collider, vec2(round % 3 ? -1.7f : 1, 1.3f));
        if (kind >= 2)
            urto_collider_set_radius(world, collider, 0.2f);
        urto_vec2 center = urto_body_center_of_mass(world, body), probes[400];
        int covers[COUNT_OF(probes)], lost = 0;
        for (int i = 0; i < COUNT_OF(probes); i++) {
            urto_vec2 away = random_vector(&dice, 3);
            probes[i] = urto_vec2_add(center, away);
            bool is_in_hole = fabsf(away.x - 1) < 1 && fabsf(away.y) < 1;
            int covered = urto_overlap_point(world, probes[i], NULL, NULL, 0);
            covers[i] = covered && !is_in_hole;
            lost += covered && is_in_hole;
        }
        assert_true(lost > 0);
        assert_ok(carve_square(world, collider, vec2(center.x + 1, center.y), 1));
        for (int i = 0; i < COUNT_OF(probes); i++)
            rounding_errors += urto_overlap_point(world, probes[i], NULL, NULL, 0) != covers[i];
        assert_between(rounding_errors, 0, 2); /* arcs have become chords */
        discard_world(world);
    }
}

TEST(a_carve_that_misses_changes_nothing_and_one_that_leaves_a_sliver_empties) {
    urto_world *world = make_world();
    thing ball = add_ball(world, "ball", 9, 0, 1), crate = add_crate(world, "crate", 0, 0);
    uint64_t hash = urto_world_hash(world);
    assert_ok(carve_square(world, ball.collider, vec2(0, 0), 1));
    assert_true(urto_world_hash(world) == hash);
    assert_ok(carve_square(world, crate.collider, vec2(1, 0), 1));
    assert_near(urto_body_mass(world, crate.body), 0.5, 1e-6);
    assert_ok(carve_square(world, crate.collider, vec2(0.5000002f, 0), 1));
    assert_int_equal(urto_collider_points(world, crate.collider, NULL, 0), 0);

    urto_collider edge = urto_add_edge(world, URTO_NO_BODY, NULL, CUP, 2);
    assert_refused(urto_collider_carve(world, edge, &(urto_region){0}), URTO_ERROR_STATE,
                   "collider");
    assert_refused(urto_collider_carve(world, ball.collider, NULL), URTO_ERROR_ARGUMENT, "hole");
}

TEST(a_carve_that_lacks_memory_changes_nothing) {
    urto_status status = URTO_ERROR_MEMORY;
    for (int failing = 1; status != URTO_OK; failing++) {
        ledger accounts;
        urto_world_def def = urto_world_defaults();
        def.on_error = collect_report;
        def.allocator = open_ledger(&accounts);
        urto_world *world = urto_world_create(&def);
        urto_collider cup = urto_add_polygon(world, URTO_NO_BODY, NULL, CUP, COUNT_OF(CUP));
        urto_collider_set_radius(world, cup, 0.1f);
        uint64_t hash = urto_world_hash(world);
        accounts.failing_request = accounts.requests + failing;
        status = carve_square(world, cup, vec2(1, 3), 1);
        assert_int_equal(claim_reports(URTO_ERROR_MEMORY), status != URTO_OK);
        assert_int_equal(urto_world_hash(world) == hash, status != URTO_OK);
        urto_world_destroy(world);
        assert_true(ledger_is_settled(&accounts));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(fragments_have_the_mass_and_momenta_of_the_whole),
        RULE(each_point_of_a_shattered_body_is_in_exactly_one_fragment),
        RULE(a_slice_gives_a_body_for_each_connected_part_left_side_first),
        RULE(colliders_that_abut_stay_together_and_triggers_go),
        RULE(crumbs_are_dropped_and_what_would_not_come_apart_is_left_alone),
        RULE(fragments_inherit_settings_and_on_request_callbacks_and_type),
        RULE(the_pattern_follows_the_seed_and_the_focus_in_any_unit),
        RULE(fragments_at_rest_are_not_thrown_apart),
        RULE(a_body_breaks_once_however_many_of_its_callbacks_ask),
        RULE(lack_of_memory_leaves_the_body_whole_and_later_handles_the_same),
        RULE(bad_input_is_refused),
        RULE(too_many_parts_or_points_are_refused),
        RULE(carving_takes_away_the_hole_and_no_more_whatever_the_scale_and_radius),
        RULE(a_carve_that_misses_changes_nothing_and_one_that_leaves_a_sliver_empties),
        RULE(a_carve_that_lacks_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Debug drawing, held against the regions that the colliders cover; and SVG. */
#include "tests/hashes/scenes.h"
#include "tests/support/fixture.h"
#include "tests/support/ledger.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Sums over what was drawn in one colour, or in any. */
typedef struct tally {
    const urto_color *only;
    double area, length;
    int calls, shapes;
    urto_vec2 min, max;
} tally;

static bool counts(tally *sum, urto_color color, const urto_vec2 *points, int count) {
    if (sum->only && memcmp(sum->only, &color, 3) != 0)
        return false;
    for (int i = 0; i < count; i++) {
        assert_true(isfinite(points[i].x) && isfinite(points[i].y));
        bool is_first = sum->calls == 0 && i == 0;
        sum->min = is_first ? points[i]
                            : vec2(fminf(sum->min.x, points[i].x), fminf(sum->min.y, points[i].y));
        sum->max = is_first ? points[i]
                            : vec2(fmaxf(sum->max.x, points[i].x), fmaxf(sum->max.y, points[i].y));
    }
    sum->calls++;
    return true;
}

static double area_of(const urto_vec2 *points, int count) {
    double twice = 0;
    for (int i = 2; i < count; i++)
        twice += (double)urto_vec2_cross(urto_vec2_sub(points[i - 1], points[0]),
                                         urto_vec2_sub(points[i], points[0]));
    return fabs(twice) / 2;
}

static void tally_line(urto_vec2 from, urto_vec2 to, urto_color color, void *sum) {
    if (counts(sum, color, (urto_vec2[]){from, to}, 2))
        ((tally *)sum)->length += (double)urto_vec2_distance(from, to);
}

static void tally_fill(const urto_vec2 *points, int count, urto_color color, void *sum) {
    assert_true(count >= 3);
    if (counts(sum, color, points, count))
        ((tally *)sum)->area += area_of(points, count);
}

static void tally_shape(const urto_vec2 *points, int count, float radius, urto_color fill,
                        urto_color outline, void *sum) {
    (void)fill;
    assert_true(radius >= 0);
    ((tally *)sum)->shapes += counts(sum, outline, points, count);
}

static urto_draw_def showing(unsigned show) {
    urto_draw_def def = urto_draw_defaults();
    def.show = show;
    def.pixel_size = 0.001f;
    return def;
}

static tally draw_with(const urto_world *world, urto_draw_def def, const urto_color *only) {
    tally sum = {.only = only};
    assert_ok(urto_world_draw(world, &def, &(urto_drawer){tally_line, tally_fill, NULL, &sum}));
    return sum;
}

static tally in_ink(const urto_world *world, unsigned show, urto_ink ink) {
    urto_color color = urto_ink_color(ink);
    tally sum = draw_with(world, showing(show), &color);
    sum.only = NULL;
    return sum;
}

static double perimeter_of(const urto_region *region) {
    double length = 0;
    for (const urto_outline *each = region->outlines; each < region->outlines + region->count;
         each++) {
        const urto_vec2 *points = each->points;
        for (int ring = 0; ring < each->ring_count; points += each->ring_sizes[ring++])
            for (int i = 0; i < each->ring_sizes[ring]; i++)
                length +=
                    (double)urto_vec2_distance(points[i], points[(i + 1) % each->ring_sizes[ring]]);
    }
    return length;
}

/* The fills cover it once, the lines go round it once, and both end at its bounds. */
static void assert_drawn_as_it_is(urto_world *world, urto_collider collider) {
    const urto_vec2 scales[] = {{1, 1}, {-1.5f, 2}};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        urto_collider_set_scale(world, collider, scales[i]);
        urto_collider_set_angle(world, collider, 0.7f * (float)i);
        urto_region *region = urto_collider_region(world, collider);
        tally sum = draw_with(world, showing(URTO_DRAW_COLLIDERS), NULL);
        assert_near(sum.area / (double)urto_region_area(NULL, region), 1, 0.01);
        assert_near(sum.length / perimeter_of(region), 1, 0.005);
        urto_vec2 min, max;
        assert_true(urto_collider_bounds(world, collider, &min, &max));
        assert_vec2_near(sum.min, min.x, min.y, 0.005);
        assert_vec2_near(sum.max, max.x, max.y, 0.005);
        urto_region_destroy(region);
    }
    urto_collider_destroy(world, collider);
}

TEST(every_shape_is_drawn_as_the_area_that_it_covers) {
    urto_world *world = make_world();
    const urto_vec2 frame[] = {{0, 0}, {6, 0}, {6, 0}, {6, 2}, {4, 2}, {4, 5},
                               {2, 5}, {0, 5}, {1, 1}, {3, 1}, {3, 4}, {1, 4}},
                    line[] = {{0, 0}, {3, 0}, {3, 0}, {5, 2}, {8, 1}},
                    loop[] = {{0, 0}, {0, 3}, {4, 0}, {0, 0}};
    urto_vec2 round[300];
    for (int i = 0; i < COUNT_OF(round); i++)
        round[i] = urto_vec2_rotate(vec2(3, 0), -2 * URTO_PI * (float)i / COUNT_OF(round));
    urto_collider_def def = urto_collider_defaults();
    def.offset = vec2(3, -2);
    for (int rounded = 0; rounded < 2; rounded++) {
        def.radius = rounded ? 0.2f : 0;
        assert_drawn_as_it_is(world, urto_add_box(world, URTO_NO_BODY, &def, 2, 1));
        assert_drawn_as_it_is(world, urto_add_polygon(world, URTO_NO_BODY, &def, loop, 3));
        assert_drawn_as_it_is(world,
                              urto_add_polygon(world, URTO_NO_BODY, &def, round, COUNT_OF(round)));
        assert_drawn_as_it_is(world,
                              urto_add_outline(world, URTO_NO_BODY, &def, frame, (int[]){8, 4}, 2));
    }
    assert_drawn_as_it_is(world, urto_add_circle(world, URTO_NO_BODY, &def, 1));
    assert_drawn_as_it_is(world, urto_add_capsule(world, URTO_NO_BODY, &def, 1, 3));
    assert_drawn_as_it_is(world, urto_add_edge(world, URTO_NO_BODY, &def, line, COUNT_OF(line)));
    assert_drawn_as_it_is(world, urto_add_edge(world, URTO_NO_BODY, &def, loop, COUNT_OF(loop)));
}

static urto_collider add_noisy_map(urto_world *world, int side, uint64_t seed) {
    static uint32_t cells[200 * 200];
    generator source = {seed};
    const urto_tile_kind kinds[] = {{.point_count = 0},
                                    {{{0, 0}, {1, 0}, {1, 1}}, .point_count = 3},
                                    {{{0, 0}, {1, 0}, {1, 0.5f}, {0, 0.25f}}, .point_count = 4},
                                    {.is_empty = true}};
    for (int i = 0; i < side * side; i++) {
        uint32_t kind = random_one_in(&source, 2) ? 1 : (uint32_t)random_index(&source, 5);
        cells[i] = kind ? kind | ((uint32_t)random_bits(&source) & URTO_TILE_FLIPS) : 0;
    }
    return urto_add_tile_map(
        world, URTO_NO_BODY, NULL,
        &(urto_tile_map_def){side, side, {1, 1}, cells, kinds, COUNT_OF(kinds)});
}

TEST(a_tile_map_has_lines_only_where_it_ends) {
    urto_world *world = make_world();
    for (uint64_t seed = 1; seed <= 6; seed++)
        assert_drawn_as_it_is(world, add_noisy_map(world, seed < 5 ? 4 : 20, seed));
}

TEST(a_view_costs_what_it_shows_and_loses_nothing) {
    ledger accounts;
    urto_world_def world_def = urto_world_defaults();
    world_def.allocator = open_ledger(&accounts);
    urto_world *world = urto_world_create(&world_def);
    urto_collider map = add_noisy_map(world, 200, 1);
    for (int i = 0; i < 50; i++)
        add_crate(world, "crate", 2 * (float)i, -5);
    int requests = accounts.requests;
    urto_draw_def def = showing(URTO_DRAW_ALL);
    tally all = draw_with(world, def, NULL);
    def.view_min = vec2(100, 100);
    def.view_max = vec2(110, 110);
    tally part = draw_with(world, def, NULL);
    assert_between(part.calls, 1, all.calls / 100.0);
    assert_true(part.min.x <= 100 && part.min.y <= 100 && part.max.x >= 110 && part.max.y >= 110);
    def.show = 0;
    tally alone = {0};
    urto_collider_draw(world, map, urto_ink_color(URTO_INK_STATIC), &def,
                       &(urto_drawer){tally_line, tally_fill, NULL, &alone});
    assert_between(alone.area, part.area, 2 * part.area);
    assert_int_equal(accounts.requests, requests);
    urto_world_destroy(world);
}

static urto_color hide_named_secret(const urto_world *world, urto_collider collider,
                                    urto_color usual, void *context) {
    return urto_collider_user_data(world, collider) == context ? (urto_color){0, 0, 0, 0} : usual;
}

TEST(colours_tell_type_sleep_and_trigger) {
    urto_world *world = make_world();
    add_wall(world, "floor", vec2(0, -0.5f), 10, 1);
    thing crate = add_crate(world, "crate", 0, 0.5f);
    thing lift = add_slab(world, "lift", URTO_KINEMATIC, vec2(0, 5), 2, 1);
    urto_collider zone = add_zone(world, "zone", vec2(0, 9), 3, 1);
    assert_near(in_ink(world, URTO_DRAW_COLLIDERS, URTO_INK_STATIC).area, 10, 1e-4);
    assert_near(in_ink(world, URTO_DRAW_COLLIDERS, URTO_INK_DYNAMIC).area, 1, 1e-4);
    assert_near(in_ink(world, URTO_DRAW_COLLIDERS, URTO_INK_KINEMATIC).area, 2, 1e-4);
    assert_near(in_ink(world, URTO_DRAW_COLLIDERS, URTO_INK_TRIGGER).area, 3, 1e-4);
    take_steps(world, STEPS_TO_SLEEP);
    assert_near(in_ink(world, URTO_DRAW_COLLIDERS, URTO_INK_SLEEPING).area, 1, 1e-4);

    urto_body_set_enabled(world, lift.body, false);
    assert_int_equal(in_ink(world, URTO_DRAW_COLLIDERS, URTO_INK_DISABLED).calls, 0);
    assert_near(in_ink(world, URTO_DRAW_DISABLED, URTO_INK_DISABLED).length, 6, 1e-4);
    urto_draw_def def = showing(URTO_DRAW_COLLIDERS);
    urto_collider_set_layer(world, zone, 3);
    def.layers = ~URTO_LAYER_BIT(3);
    def.color = hide_named_secret;
    def.color_context = urto_collider_user_data(world, crate.collider);
    assert_near(draw_with(world, def, NULL).area, 10, 1e-4);
}

TEST(a_fast_body_is_drawn_and_culled_where_it_is_rendered) {
    urto_world *world = make_weightless_world();
    urto_body_set_velocity(world, add_crate(world, "bullet", 0, 0).body, vec2(600, 0));
    urto_world_advance(world, 1.25 * STEP_TIME);
    urto_draw_def def = showing(URTO_DRAW_COLLIDERS);
    def.view_max.x = 4;
    assert_near(draw_with(world, def, NULL).min.x, 2, 1e-3);
    def.interpolate = false;
    assert_int_equal(draw_with(world, def, NULL).calls, 0);
}

TEST(overlays_mark_contacts_pieces_and_motion) {
    urto_world *world = make_world();
    add_floor(world);
    add_crate(world, "crate", 3, 0.5f);
    add_zone(world, "zone", vec2(3, 1), 0.2f, 0.2f);
    take_steps(world, 10);
    tally contacts = in_ink(world, URTO_DRAW_CONTACTS, URTO_INK_CONTACT),
          normals = in_ink(world, URTO_DRAW_NORMALS, URTO_INK_NORMAL),
          impulses = in_ink(world, URTO_DRAW_IMPULSES, URTO_INK_IMPULSE);
    assert_vec2_near(contacts.min, 2.5, 0, 0.005);
    assert_vec2_near(contacts.max, 3.5, 0, 0.005);
    assert_int_equal(normals.calls, 2);
    assert_true(normals.max.y > 0.01f && impulses.max.y > 0.005f && impulses.min.y > -0.002f);
    assert_int_equal(in_ink(world, URTO_DRAW_BOUNDS, URTO_INK_BOUNDS).calls, 12);

    const urto_vec2 corner[] = {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}};
    urto_body body = add_body(world, URTO_DYNAMIC, 20, 20);
    urto_add_polygon(world, body, NULL, corner, COUNT_OF(corner));
    assert_int_equal(in_ink(world, URTO_DRAW_COLLIDERS, URTO_INK_PIECES).calls, 0);
    assert_near(in_ink(world, URTO_DRAW_COLLIDERS | URTO_DRAW_PIECES, URTO_INK_PIECES).length,
                sqrt(2), 1e-4);
    assert_vec2_near(in_ink(world, URTO_DRAW_CENTERS, URTO_INK_MOTION).max, 20 + 5.0 / 6,
                     20 + 5.0 / 6, 0.01);
    urto_body_set_velocity(world, body, vec2(10, 0));
    assert_near(in_ink(world, URTO_DRAW_VELOCITIES, URTO_INK_MOTION).max.x, 22 + 5.0 / 6, 0.01);
}

TEST(a_slider_shows_its_limits_and_a_rod_its_ends) {
    urto_world *world = make_world();
    urto_body body = add_crate(world, "crate", 1, 2).body;
    urto_slider_def slider = urto_slider_defaults();
    slider.limit = (urto_limit){true, -3, 4};
    urto_joint joint = urto_add_slider(world, URTO_NO_BODY, body, vec2(1, 2), vec2(0, 5), &slider);
    tally sum = in_ink(world, URTO_DRAW_JOINTS, URTO_INK_JOINT);
    assert_vec2_near(sum.min, 1, -1, 0.01);
    assert_vec2_near(sum.max, 1, 6, 0.01);
    urto_joint_set_enabled(world, joint, false);
    urto_add_distance_joint(world, URTO_NO_BODY, body, vec2(-4, 7), vec2(1, 2), NULL);
    sum = in_ink(world, URTO_DRAW_JOINTS, URTO_INK_JOINT);
    assert_vec2_near(sum.min, -4, 2, 0.01);
    assert_vec2_near(sum.max, 1, 7, 0.01);
}

TEST(any_drawer_can_take_a_whole_game_which_stays_as_it_was) {
    urto_world *world = make_world();
    game_scene.build(world, &(generator){1});
    take_steps(world, 30);
    uint64_t hash = urto_world_hash(world);
    urto_draw_def def = showing(URTO_DRAW_ALL);
    tally wires = {0}, whole = {0};
    urto_world_draw(world, &def, &(urto_drawer){.line = tally_line, .context = &wires});
    urto_world_draw(world, &def, &(urto_drawer){tally_line, tally_fill, tally_shape, &whole});
    assert_true(whole.shapes > 0 && whole.length < wires.length);
    assert_int_equal(urto_world_hash(world), hash);
}

TEST(bad_definitions_are_refused) {
    urto_world *world = make_world();
    tally sum = {0};
    const urto_drawer drawer = {.line = tally_line, .context = &sum};
    assert_refused(urto_world_draw(world, NULL, NULL), URTO_ERROR_ARGUMENT, "drawer");
    assert_refused(urto_world_draw(world, NULL, &(urto_drawer){0}), URTO_ERROR_ARGUMENT, "drawer");
    urto_svg_def svg = urto_svg_defaults();
    svg.size = 0;
    assert_fails(urto_world_svg(world, &svg, NULL, 0) == -1, URTO_ERROR_ARGUMENT, "size");
    svg = urto_svg_defaults();
    svg.draw.view_min = svg.draw.view_max = vec2(1, 1);
    assert_fails(urto_world_svg(world, &svg, NULL, 0) == -1, URTO_ERROR_ARGUMENT, "view_min");
    svg.draw.view_min.x = NAN;
    assert_refused(urto_world_draw(world, &svg.draw, &drawer), URTO_ERROR_ARGUMENT, "view_min");
    svg.draw = showing(1U << 20);
    assert_refused(urto_world_draw(world, &svg.draw, &drawer), URTO_ERROR_ARGUMENT, "show");
    assert_refused(urto_world_write_svg(world, NULL, "no/such/folder.svg"), URTO_ERROR_FILE,
                   "no/such/folder.svg");
    urto_vec2 min = {1, 1}, max = {1, 1};
    assert_false(urto_world_bounds(world, &min, &max));
    assert_vec2_exactly(min, 0, 0);
}

TEST(an_svg_places_things_either_way_up) {
    urto_world *world = make_world();
    add_ball(world, "ball", 2, 1, 0.5f);
    add_wall(world, "wall", vec2(6, 2), 2, 2);
    urto_svg_def def = urto_svg_defaults();
    def.size = 200;
    def.draw.view_min = vec2(0, 0);
    def.draw.view_max = vec2(10, 5);
    char text[2000], start[8];
    int length = urto_world_svg(world, &def, text, sizeof text);
    assert_int_equal(length, strlen(text));
    assert_non_null(strstr(text, "width=\"200\" height=\"100\""));
    assert_non_null(strstr(text, "<circle cx=\"40\" cy=\"80\" r=\"10\" fill=\"#f5b24c\""));
    assert_non_null(strstr(text, "d=\"M100 80L140 80L140 40L100 40Z\""));
    assert_string_equal(text + length - 7, "</svg>\n");
    assert_int_equal(urto_world_svg(world, &def, start, sizeof start), length);
    assert_string_equal(start, "<svg xm");

    def.y_down = true;
    assert_ok(urto_world_write_svg(world, &def, "test_draw.svg"));
    FILE *file = fopen("test_draw.svg", "rb");
    text[fread(text, 1, sizeof text - 1, file)] = 0;
    assert_int_equal(fclose(file) | remove("test_draw.svg"), 0);
    assert_non_null(strstr(text, "<circle cx=\"40\" cy=\"20\""));
}

TEST(an_svg_is_whole_or_refused_whichever_allocation_fails) {
    ledger accounts;
    urto_world_def def = urto_world_defaults();
    def.allocator = open_ledger(&accounts);
    def.on_error = collect_report;
    urto_world *world = urto_world_create(&def);
    add_noisy_map(world, 12, 1);
    int before = accounts.requests, length = urto_world_svg(world, NULL, NULL, 0),
        needed = accounts.requests - before;
    assert_true(length > 1000 && needed > 3);
    for (int request = 1; request <= needed; request++) {
        accounts.failing_request = accounts.requests + request;
        assert_int_equal(urto_world_svg(world, NULL, NULL, 0), -1);
        assert_int_equal(claim_reports(URTO_ERROR_MEMORY), 1);
    }
    urto_world_destroy(world);
    assert_true(ledger_is_settled(&accounts));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(every_shape_is_drawn_as_the_area_that_it_covers),
        RULE(a_tile_map_has_lines_only_where_it_ends),
        RULE(a_view_costs_what_it_shows_and_loses_nothing),
        RULE(colours_tell_type_sleep_and_trigger),
        RULE(a_fast_body_is_drawn_and_culled_where_it_is_rendered),
        RULE(overlays_mark_contacts_pieces_and_motion),
        RULE(a_slider_shows_its_limits_and_a_rod_its_ends),
        RULE(any_drawer_can_take_a_whole_game_which_stays_as_it_was),
        RULE(bad_definitions_are_refused),
        RULE(an_svg_places_things_either_way_up),
        RULE(an_svg_is_whole_or_refused_whichever_allocation_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "colliders/outlines/overlay/overlay.h"
#include "colliders/outlines/rings.h"
#include "tests/colliders/outlines/oracle.h"
#include "tests/colliders/outlines/sketch.h"
#include "tests/support/reports.h"

#include <float.h>
#include <stdlib.h>

/* How far an edge may move, as a share of the largest coordinate. */
#define PRECISION 3e-6

typedef urto_region *operation(const urto_context *, const urto_region *, const urto_region *);

static const urto_region *tidy(urto_region *region) {
    assert_tidy(kept(region));
    return region;
}

static const urto_region *repaired(const char *text, urto_fill fill) {
    return tidy(urto_outline_repair(&reporting, &written(text)->outline, fill));
}

static const urto_region *combined(operation *combine, const char *first, const char *second) {
    return tidy(combine(&reporting, &written(first)->region, &written(second)->region));
}

static void assert_parts(const urto_region *region, int outlines, int points, double area) {
    assert_int_equal(region->count, outlines);
    for (int i = 0; i < outlines; i++)
        points -= outline_point_count(&region->outlines[i]);
    assert_int_equal(points, 0);
    assert_exactly(plain_region_area(region), area);
}

TEST(two_squares_combine_as_sets) {
    const char *low = "0 0, 2 0, 2 2, 0 2", *high = "1 1, 1 3, 3 3, 3 1";
    assert_parts(combined(urto_region_union, low, high), 1, 8, 7);
    assert_parts(combined(urto_region_difference, low, high), 1, 6, 3);
    assert_parts(combined(urto_region_intersection, low, high), 1, 4, 1);
    assert_parts(combined(urto_region_difference, low, low), 0, 0, 0);
    assert_parts(combined(urto_region_union, low, "2 0, 5 0, 5 2, 2 2"), 1, 4, 10);
    assert_parts(combined(urto_region_union, low, "2 2, 3 2, 3 3, 2 3"), 2, 8, 5);
    assert_parts(tidy(urto_region_union(&reporting, &(urto_region){0}, &(urto_region){0})), 0, 0,
                 0);
}

TEST(an_island_in_a_hole_is_its_own_outline_with_its_own_holes) {
    const urto_region *nest =
        combined(urto_region_union, "0 0, 9 0, 9 9, 0 9; 1 1, 8 1, 8 8, 1 8",
                 "2 2, 7 2, 7 7, 2 7; 3 3, 4 3, 4 4, 3 4; 5 5, 6 5, 6 6, 5 6");
    assert_parts(nest, 2, 20, 55);
    assert_int_equal(nest->outlines[0].ring_count, 2);
    assert_int_equal(nest->outlines[1].ring_count, 3);
}

TEST(each_fill_has_its_own_meaning_for_a_hole) {
    const char *same_way = "0 0, 4 0, 4 4, 0 4; 3 1, 6 1, 6 2, 3 2";
    const char *other_way = "0 0, 4 0, 4 4, 0 4; 3 1, 3 2, 6 2, 6 1";
    assert_parts(repaired(same_way, URTO_FILL_OUTER_LESS_HOLES), 1, 8, 15);
    assert_parts(repaired(other_way, URTO_FILL_OUTER_LESS_HOLES), 1, 8, 15);
    assert_parts(repaired(same_way, URTO_FILL_EVEN_ODD), 2, 12, 17);
    assert_parts(repaired(same_way, URTO_FILL_NON_ZERO), 1, 8, 18);
    assert_parts(repaired(other_way, URTO_FILL_NON_ZERO), 2, 12, 17);
    for (urto_fill fill = 0; fill <= URTO_FILL_NON_ZERO; fill++) {
        assert_parts(repaired("0 0, 2 2, 2 0, 0 2", fill), 2, 6, 2);
        assert_parts(repaired("0 0, 1 1, 2 2; 5 5", fill), 0, 0, 0);
    }
}

/* Lines that nearly meet in one point, or nearly coincide, are the hardest to round. */
static sketch *knot(generator *source, int count) {
    sketch *drawn = new_sketch(count);
    float spread = random_one_in(source, 2) ? 1 : 1e-6f;
    for (int i = 0; i + 1 < count; i += 2) {
        vec2 arm = vec2_add_scaled((vec2){0.8f, 0.5f}, random_vector(source, 1), spread);
        vec2 middle = vec2_add((vec2){0.1f, 0.3f}, random_vector(source, 2e-7f));
        add_point(drawn, middle.x + arm.x, middle.y + arm.y);
        add_point(drawn, middle.x - arm.x, middle.y - arm.y);
    }
    return drawn;
}

enum {
    REACH = 6 /* no coordinate of a scribble is larger */
};

static sketch *any_scribble(generator *source, int kind, setting where) {
    int rings = 1 + random_index(source, 3);
    if (kind == 0)
        return in_setting(where, knot(source, 8 * rings));
    return in_setting(where, kind == 1 ? free_scribble(source, rings, 8)
                                       : grid_scribble(source, 1 + REACH, rings, 8));
}

static double blur_of(setting where) {
    return PRECISION * fmax((double)(REACH * where.scale + fabsf(where.shift)), (double)FLT_MIN);
}

/* Near a point of the first sketch. False if it is too near an edge of either to be sure of. */
static bool draw_probe(generator *source, setting where, const sketch *first, const sketch *second,
                       vec2 *probe) {
    vec2 corner = first->points[random_index(source, first->count)];
    *probe = vec2_add_scaled(corner, random_vector(source, 1), where.scale);
    return distance_to_edges(&first->outline, *probe) > blur_of(where) &&
           distance_to_edges(&second->outline, *probe) > blur_of(where);
}

static int total_winding_at(const sketch *drawn, vec2 point) {
    int total = 0;
    const vec2 *ring = drawn->points;
    for (int i = 0; i < drawn->outline.ring_count; ring += drawn->sizes[i++])
        total += ring_winding_at(ring, drawn->sizes[i], point);
    return total;
}

static void assert_repairs(generator *source, const sketch *drawn, setting where) {
    const urto_region *results[3];
    for (urto_fill fill = 0; fill <= URTO_FILL_NON_ZERO; fill++)
        results[fill] = tidy(urto_outline_repair(&reporting, &drawn->outline, fill));
    for (int i = 0; i < results[URTO_FILL_EVEN_ODD]->count; i++)
        assert_splits_exactly(&results[URTO_FILL_EVEN_ODD]->outlines[i], 8);
    vec2 probe;
    for (int i = 0; i < 12; i++) {
        if (!draw_probe(source, where, drawn, drawn, &probe))
            continue;
        int total = total_winding_at(drawn, probe);
        assert_int_equal(region_depth_at(results[URTO_FILL_OUTER_LESS_HOLES], probe),
                         outline_holds(&drawn->outline, probe));
        assert_int_equal(region_depth_at(results[URTO_FILL_EVEN_ODD], probe), total % 2 != 0);
        assert_int_equal(region_depth_at(results[URTO_FILL_NON_ZERO], probe), total != 0);
    }
}

TEST(repair_gives_valid_outlines_that_agree_with_winding_numbers) {
    generator source = {1};
    for (int trial = 0; trial < 400; trial++, forget_sketches()) {
        setting where = settings[trial % SETTING_COUNT];
        assert_repairs(&source, any_scribble(&source, trial % 4, where), where);
    }
}

static void assert_combines(generator *source, const sketch *a, const sketch *b, setting where) {
    const urto_region *either = tidy(urto_region_union(&reporting, &a->region, &b->region));
    const urto_region *both = tidy(urto_region_intersection(&reporting, &a->region, &b->region));
    const urto_region *only_a = tidy(urto_region_difference(&reporting, &a->region, &b->region));
    const urto_region *only_b = tidy(urto_region_difference(&reporting, &b->region, &a->region));
    assert_near(plain_region_area(only_a) + plain_region_area(only_b) + plain_region_area(both),
                plain_region_area(either), blur_of(where) * REACH * (double)where.scale);
    vec2 probe;
    for (int i = 0; i < 12; i++) {
        if (!draw_probe(source, where, a, b, &probe))
            continue;
        bool in_a = outline_holds(&a->outline, probe), in_b = outline_holds(&b->outline, probe);
        assert_int_equal(region_depth_at(either, probe), in_a || in_b);
        assert_int_equal(region_depth_at(both, probe), in_a && in_b);
        assert_int_equal(region_depth_at(only_a, probe), in_a && !in_b);
    }
}

TEST(booleans_agree_with_sampling_and_their_areas_add_up) {
    generator source = {2};
    for (int trial = 0; trial < 300; trial++, forget_sketches()) {
        setting where = settings[trial % SETTING_COUNT];
        const sketch *first = any_scribble(&source, trial % 4, where);
        assert_combines(&source, first, any_scribble(&source, trial % 4, where), where);
    }
}

/* Public calls seldom get this far, so it is driven directly. */
static urto_region *snap_rounded(const urto_context *context, const urto_region *input) {
    call c = CONTEXT_CALL(context);
    overlay work;
    urto_overlay_open(&work, &c);
    urto_region *result = NULL;
    if (urto_draw_ring(&work, &work.shapes, input->outlines->points, input->outlines->ring_sizes[0],
                       FIRST_SHAPE) &&
        urto_snap_round(&work, &work.shapes)) {
        assert_int_equal(work.graph.crossings.count, 0);
        result = urto_trace_region(&work, &c, WHERE_ODD, URTO_MAX_POINTS);
    }
    urto_overlay_close(&work, &c, result != NULL);
    return result;
}

/* In the last setting a pixel is two units, so that spans go through corners and along diagonals.
 */
TEST(one_pass_of_snap_rounding_leaves_no_crossing) {
    generator source = {3};
    for (int trial = 0; trial < 1200; trial++, forget_sketches()) {
        setting where = trial % 2 ? settings[trial / 2 % SETTING_COUNT] : (setting){1, -1e7f};
        const sketch *drawn =
            trial % 2 ? knot(&source, 12) : grid_scribble(&source, 8 + trial % 40, 1, 20);
        drawn = in_setting(where, drawn);
        const urto_region *result = tidy(snap_rounded(&reporting, &drawn->region));
        for (int i = 0; i < result->count; i++)
            assert_between(distance_to_edges(&drawn->outline, result->outlines[i].points[0]), 0,
                           blur_of(where) / 8);
    }
}

static bool has_point(const urto_region *region, vec2 point) {
    for (int i = 0; i < region->count; i++)
        for (int j = outline_point_count(&region->outlines[i]) - 1; j >= 0; j--)
            if (vec2_equal(region->outlines[i].points[j], point))
                return true;
    return false;
}

TEST(points_keep_their_bits_beside_far_larger_ones) {
    const sketch *spear = written("1e-20 3e-20, 0.1 -0.007, 9e8 0.3, 0.013 0.7");
    const urto_region *cut = tidy(
        urto_region_difference(&reporting, &spear->region, &written("5 -3, 7 -3, 6.1 9")->region));
    assert_int_equal(cut->count, 2);
    for (int i = 0; i < spear->count; i++)
        assert_true(has_point(cut, spear->points[i]));
}

TEST(hundreds_of_carvings_stay_valid_and_do_not_drift) {
    generator source = {4};
    const sketch *ground = written("0.1 0.2, 40.3 1.7, 39.9 20.1, 0.7 11.3");
    const urto_region *left = &ground->region;
    double carved = 0;
    for (int i = 0; i < 300; i++) {
        vec2 center = vec2_add((vec2){20, 14}, random_vector(&source, 12));
        const urto_region *bite = tidy(
            urto_region_from_circle(&reporting, center, random_between(&source, 0.2f, 1), 0.03f));
        carved += plain_region_area(kept(urto_region_intersection(&reporting, left, bite)));
        left = tidy(urto_region_difference(&reporting, left, bite));
    }
    assert_between(carved, 100, 400);
    assert_near(plain_region_area(left) + carved, plain_area(&ground->outline), 2e-4);
    for (int i = 0; i < ground->count; i++)
        assert_true(has_point(left, ground->points[i]));
}

/* Each ring of the sketch becomes an outline. */
static const urto_region *merged_rings(const sketch *drawn) {
    int count = drawn->outline.ring_count;
    urto_outline *outlines = malloc((size_t)count * sizeof *outlines);
    if (!outlines)
        abort();
    for (int i = 0, first = 0; i < count; first += drawn->sizes[i++])
        outlines[i] = (urto_outline){drawn->points + first, drawn->sizes + i, 1};
    urto_region *result = urto_region_merge(&reporting, &(urto_region){outlines, count});
    free(outlines);
    return tidy(result);
}

TEST(tiles_merge_into_outlines_with_no_seams) {
    generator source = {5};
    sketch *tiles = new_sketch(4 * 60 * 60), *block = new_sketch(4 * 60 * 60);
    for (int x = 0; x < 60; x++)
        for (int y = 0; y < 60; y++) {
            add_rectangle(block, (float)x, (float)y, (float)x + 1, (float)y + 1);
            if (!random_one_in(&source, 3))
                add_rectangle(tiles, (float)x, (float)y, (float)x + 1, (float)y + 1);
        }
    assert_parts(merged_rings(block), 1, 4, 3600);
    const urto_region *merged = merged_rings(tiles);
    assert_exactly(plain_region_area(merged), tiles->outline.ring_count);
    for (int i = 0; i < merged->count; i++)
        assert_splits_exactly(&merged->outlines[i], 8);
}

TEST(edges_along_one_line_do_not_count_as_crossings) {
    sketch *boxes = new_sketch(4 * 5000);
    for (int i = 0; i < 5000; i++)
        add_rectangle(boxes, (float)i, 0, (float)i + 5000, 1);
    assert_parts(merged_rings(boxes), 1, 4, 9999);
}

TEST(an_absurd_number_of_crossings_is_refused) {
    sketch *lattice = new_sketch(4 * 20000);
    for (int i = 0; i < 10000; i++) {
        add_rectangle(lattice, (float)i, -1, (float)i + 0.5f, 1e4f);
        add_rectangle(lattice, -1, (float)i, 1e4f, (float)i + 0.5f);
    }
    assert_fails(!urto_outline_repair(&reporting, &lattice->outline, URTO_FILL_NON_ZERO),
                 URTO_ERROR_LIMIT, "1000000");
}

static urto_region *carve_a_star(const urto_context *context, const urto_region *input) {
    generator source = {6};
    return urto_region_difference(context, input, &noisy_star(&source, 100)->region);
}

TEST(combining_survives_lack_of_memory) {
    generator source = {7};
    assert_survives_lack_of_memory(carve_a_star, &pinwheel(&source, 150)->region);
    assert_survives_lack_of_memory(urto_region_merge, &knot(&source, 30)->region);
    assert_survives_lack_of_memory(snap_rounded, &knot(&source, 30)->region);
}

TEST(bad_arguments_are_refused) {
    const sketch *good = written("0 0, 1 0, 0 1");
    urto_outline pair[] = {good->outline, written("0 0, inf 0, 0 1")->outline};
    urto_region bad = {pair, 2}, hollow = {NULL, 1}, negative = {pair, -1};
    const urto_status status = URTO_ERROR_ARGUMENT;
    assert_fails(!urto_region_union(&reporting, NULL, &good->region), status, "first");
    assert_fails(!urto_region_difference(&reporting, &good->region, &bad), status,
                 "second.outlines[1].points[1].x");
    assert_fails(!urto_region_intersection(&reporting, &hollow, &bad), status, "first.outlines");
    assert_fails(!urto_region_merge(&reporting, &negative), status, "region.count");
    assert_fails(!urto_outline_repair(&reporting, pair, (urto_fill)3), status, "fill");
    assert_fails(!urto_outline_repair(&reporting, NULL, URTO_FILL_EVEN_ODD), status, "outline");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OUTLINE_RULE(two_squares_combine_as_sets),
        OUTLINE_RULE(an_island_in_a_hole_is_its_own_outline_with_its_own_holes),
        OUTLINE_RULE(each_fill_has_its_own_meaning_for_a_hole),
        OUTLINE_RULE(repair_gives_valid_outlines_that_agree_with_winding_numbers),
        OUTLINE_RULE(booleans_agree_with_sampling_and_their_areas_add_up),
        OUTLINE_RULE(one_pass_of_snap_rounding_leaves_no_crossing),
        OUTLINE_RULE(points_keep_their_bits_beside_far_larger_ones),
        OUTLINE_RULE(hundreds_of_carvings_stay_valid_and_do_not_drift),
        OUTLINE_RULE(tiles_merge_into_outlines_with_no_seams),
        OUTLINE_RULE(edges_along_one_line_do_not_count_as_crossings),
        OUTLINE_RULE(an_absurd_number_of_crossings_is_refused),
        OUTLINE_RULE(combining_survives_lack_of_memory),
        OUTLINE_RULE(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

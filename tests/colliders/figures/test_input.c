/* What is refused, what mess is accepted, and running out of memory. */
#include "tests/colliders/figures/oracle.h"
#include "tests/support/ledger.h"

#define DOT urto_figure_point(vec2(0, 0))
#define STILL ((urto_pose){{0, 0}, 0})

static void assert_refused_everywhere(urto_figure bad, urto_status status, const char *field) {
    urto_separation separation = {.depth = 7};
    urto_vec2 points[2];
    urto_figure bound;
    assert_fails(!urto_figures_overlap(REPORTED, bad, DOT), status, field);
    assert_fails(!urto_figures_overlap(REPORTED, DOT, bad), status, field);
    assert_refused(urto_figures_separation(REPORTED, DOT, bad, &separation), status, field);
    assert_exactly(separation.depth, 7);
    assert_fails(urto_figures_distance(REPORTED, bad, DOT, NULL, NULL) == -1, status, field);
    assert_fails(urto_figure_closest_point(REPORTED, bad, vec2(0, 0), NULL) == -1, status, field);
    assert_fails(urto_figures_crossing(REPORTED, bad, bad, points) == -1, status, field);
    assert_fails(!urto_figure_raycast(REPORTED, bad, vec2(9, 9), vec2(0, 0), NULL), status, field);
    const urto_figure parts[] = {DOT, bad};
    assert_refused(urto_figures_enclosing_rect(REPORTED, parts, 2, &bound), status, "parts[1]");
    assert_refused(urto_figures_enclosing_circle(REPORTED, parts, 2, &bound), status, field);
    assert_refused(urto_figures_enclosing_box(REPORTED, parts, 2, &bound), status, field);
    assert_fails(urto_figures_hull(REPORTED, parts, 2, NULL, 0) == -1, status, field);
    assert_fails(!urto_compound_create(REPORTED, parts, 2), status, field);
}

TEST(a_bad_figure_is_refused_with_its_field_named) {
    const urto_vec2 one = {1, 1}, broken[] = {{0, 0}, {1, NAN}, {0, 1}};
    const struct {
        urto_figure figure;
        const char *field;
    } cases[] = {
        {urto_figure_point(vec2(NAN, 0)), ".a.x"},
        {urto_figure_segment(one, vec2(0, INFINITY)), ".b.y"},
        {urto_figure_line(one, one), "only one point"},
        {urto_figure_circle(one, -1), ".radius"},
        {urto_figure_capsule(one, one, 2e9f), ".radius"},
        {urto_figure_rect(one, vec2(0, 2)), ".b.x"},
        {urto_figure_box(one, 1, -1, 0), ".b.y"},
        {urto_figure_box(one, 1, 1, NAN), ".angle"},
        {urto_figure_polygon(NULL, 3), ".points"},
        {urto_figure_polygon(broken, 2), ".count"},
        {urto_figure_polygon(broken, 3), ".points[1].y"},
        {{.kind = (urto_figure_kind)KIND_COUNT}, ".kind"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused_everywhere(cases[i].figure, URTO_ERROR_ARGUMENT, cases[i].field);
    assert_refused_everywhere(urto_figure_polygon(broken, URTO_MAX_POINTS + 1), URTO_ERROR_LIMIT,
                              ".count");
}

TEST(a_polygon_must_be_convex_and_have_an_area) {
    const struct {
        urto_vec2 points[8];
        int count;
        const char *cause;
    } cases[] = {
        {{{0, 0}, {1, 1}, {3, 3}, {2, 2}}, 4, "no area"},
        {{{1, 1}, {1, 1}, {1, 1}}, 3, "no area"},
        {{{0, 0}, {1, 1}, {1, 0}, {0, 1}}, 4, "convex"},
        {{{0, 0}, {2, 0}, {1, 1}, {1, 1}, {2, 2}, {0, 2}}, 6, "convex"},
        {{{0, 0}, {1, 1e-4f}, {2, 0}, {1, 2}}, 4, "convex"},
        {{{0, 3}, {2, -3}, {-3, 1}, {3, 1}, {-2, -3}}, 5, "convex"},
        {{{0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {0, 1}}, 6, "convex"},
        {{{0, 0}, {2, 0}, {1, 0}, {3, 0}, {1, 2}}, 5, "convex"},
        {{{0, 0}, {2, 0}, {1, 0.5f}, {2, 0}, {1, 2}}, 5, "convex"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused_everywhere(urto_figure_polygon(cases[i].points, cases[i].count),
                                  URTO_ERROR_ARGUMENT, cases[i].cause);
}

/* A ring is convex exactly when it is as long as its hull, and has an area. */
TEST(random_rings_are_accepted_exactly_when_they_are_convex) {
    generator source = {1};
    int accepted = 0;
    for (int trial = 0; trial < 60000; trial++) {
        urto_vec2 ring[7], hull[7];
        int count = 3 + trial % 5;
        for (int i = 0; i < count; i++) {
            urto_vec2 v = random_vector(&source, trial % 2 ? 1.5f : 4);
            ring[i] = vec2(roundf(v.x), roundf(v.y));
        }
        int corners = urto_points_hull(REPORTED, ring, count, hull, count);
        double excess = 0;
        for (int i = 0; i < count; i++)
            excess += spot_length(spot_minus(spot_of(ring[i]), spot_of(ring[(i + 1) % count])));
        for (int i = 0; i < corners; i++)
            excess -= spot_length(spot_minus(spot_of(hull[i]), spot_of(hull[(i + 1) % corners])));
        bool is_convex = corners >= 3 && excess < 1e-9;
        urto_figures_overlap(REPORTED, urto_figure_polygon(ring, count), DOT);
        assert_int_equal(claim_reports(URTO_ERROR_ARGUMENT), !is_convex);
        accepted += is_convex;
    }
    assert_true(accepted > 10000);
}

TEST(small_dents_cannot_add_up_to_a_large_one) {
    enum {
        COUNT = 5000
    };
    urto_vec2 *ring = test_malloc(COUNT * sizeof *ring);
    for (int i = 0; i < COUNT - 1; i++) {
        float x = (float)i / (COUNT - 2);
        ring[i] = vec2(x, 0.001f * x * (1 - x));
    }
    ring[COUNT - 1] = vec2(0.5f, 1);
    assert_fails(!urto_figures_overlap(REPORTED, urto_figure_polygon(ring, COUNT), DOT),
                 URTO_ERROR_ARGUMENT, "convex");
    test_free(ring);
}

TEST(other_bad_arguments_are_refused) {
    const urto_status bad = URTO_ERROR_ARGUMENT;
    const urto_vec2 one = {1, 1}, lost = {0, NAN};
    urto_figure line = urto_figure_line(vec2(0, 0), one), dot = DOT, bound;
    urto_vec2 points[2];
    assert_refused(urto_figures_separation(REPORTED, dot, dot, NULL), bad, "separation");
    assert_fails(urto_figure_closest_point(REPORTED, dot, lost, NULL) == -1, bad, "point.y");
    assert_fails(!urto_figure_raycast(REPORTED, dot, lost, one, NULL), bad, "from.y");
    assert_fails(!urto_figure_raycast(REPORTED, dot, one, lost, NULL), bad, "to.y");
    assert_fails(urto_figures_crossing(REPORTED, line, dot, points) == -1, bad, "b must");
    assert_fails(urto_figures_crossing(REPORTED, line, line, NULL) == -1, bad, "points");
    assert_refused(urto_points_enclosing_rect(REPORTED, &one, 0, &bound), bad, "count");
    assert_refused(urto_points_enclosing_rect(REPORTED, &one, 1, NULL), bad, "rect");
    assert_refused(urto_points_enclosing_circle(REPORTED, &lost, 1, &bound), bad, "points[0].y");
    assert_refused(urto_points_enclosing_circle(REPORTED, &one, 1, NULL), bad, "circle");
    assert_refused(urto_points_enclosing_box(REPORTED, NULL, 1, &bound), bad, "points");
    assert_refused(urto_points_enclosing_box(REPORTED, &one, 1, NULL), bad, "box");
    assert_fails(urto_points_hull(REPORTED, &one, 1, NULL, 1) == -1, bad, "corners");
    assert_refused(urto_figures_enclosing_rect(REPORTED, &line, 1, &bound), bad, "is a line");
    assert_fails(!urto_compound_create(REPORTED, NULL, 1), bad, "parts");
    assert_fails(!urto_compound_create(REPORTED, &dot, URTO_MAX_PARTS + 1), URTO_ERROR_LIMIT,
                 "count");
}

TEST(a_compound_reports_to_the_context_that_made_it) {
    const urto_status bad = URTO_ERROR_ARGUMENT;
    urto_figure dot = DOT;
    urto_compound *shape = urto_compound_create(REPORTED, &dot, 1);
    const urto_pose lost = {{0, 0}, NAN};
    assert_fails(!urto_compound_overlaps_figure(shape, lost, dot), bad, "pose.angle");
    assert_fails(urto_compound_overlapping_parts(shape, STILL, dot, NULL, 1) == -1, bad, "parts");
    assert_fails(!urto_compounds_overlap(NULL, STILL, shape, STILL), bad, "a is");
    assert_fails(!urto_compounds_overlap(shape, STILL, shape, lost), bad, "pose_b.angle");
    assert_fails(urto_compounds_overlapping_parts(shape, STILL, shape, STILL, NULL, -1) == -1, bad,
                 "capacity");
    urto_compound_destroy(shape);
    urto_compound_destroy(NULL);
}

static bool allocating_call_works(const urto_context *context, int which) {
    const urto_vec2 points[] = {{0, 0}, {1, 0}, {0, 1}};
    urto_figure parts[] = {urto_figure_polygon(points, 3), urto_figure_circle(vec2(2, 2), 1)},
                bound;
    if (which == 0)
        return urto_points_enclosing_circle(context, points, 3, &bound) == URTO_OK;
    if (which == 1)
        return urto_figures_enclosing_box(context, parts, 2, &bound) == URTO_OK;
    if (which == 2)
        return urto_figures_hull(context, parts, 2, NULL, 0) > 0;
    urto_compound *shape = urto_compound_create(context, parts, 2);
    bool is_made = shape != NULL;
    urto_compound_destroy(shape);
    return is_made;
}

TEST(running_out_of_memory_is_reported_and_leaks_nothing) {
    for (int trial = 0; trial < 8; trial++) {
        ledger accounts;
        urto_context context = {open_ledger(&accounts), collect_report, NULL};
        accounts.failing_request = trial % 2;
        assert_int_equal(allocating_call_works(&context, trial / 2), !accounts.failing_request);
        assert_int_equal(claim_reports(URTO_ERROR_MEMORY), accounts.failing_request);
        assert_int_equal(accounts.requests, 1);
        assert_true(ledger_is_settled(&accounts));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_bad_figure_is_refused_with_its_field_named),
        RULE(a_polygon_must_be_convex_and_have_an_area),
        RULE(random_rings_are_accepted_exactly_when_they_are_convex),
        RULE(small_dents_cannot_add_up_to_a_large_one),
        RULE(other_bad_arguments_are_refused),
        RULE(a_compound_reports_to_the_context_that_made_it),
        RULE(running_out_of_memory_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Bounds of points and of compound shapes, and the tests of compound shapes. */
#include "tests/colliders/figures/oracle.h"

enum {
    MOST_PARTS = 6,
    MOST_CORNERS = 512
};

typedef struct compound {
    specimen made[MOST_PARTS];
    urto_figure parts[MOST_PARTS];
    int count;
} compound;

static void random_compound(generator *source, bool on_grid, compound *shape) {
    shape->count = 1 + random_index(source, MOST_PARTS);
    for (int i = 0; i < shape->count; i++) {
        urto_figure_kind kind = (urto_figure_kind)random_index(source, KIND_COUNT);
        (on_grid ? random_grid_figure : random_figure)(
            source, kind == URTO_FIGURE_LINE ? URTO_FIGURE_CIRCLE : kind, &shape->made[i]);
        shape->parts[i] = shape->made[i].figure;
    }
}

static void move_compound(compound *shape, float scale, urto_vec2 move) {
    for (int i = 0; i < shape->count; i++) {
        transform_figure(&shape->made[i], scale, move);
        shape->parts[i] = shape->made[i].figure;
    }
}

/* Scattered, on a small grid, in line, or on a circle. */
static int random_points(generator *source, urto_vec2 points[MOST_POINTS]) {
    int count = 1 + random_index(source, 14), style = random_index(source, 4);
    for (int i = 0; i < count; i++) {
        urto_vec2 v = random_vector(source, 4), whole = {roundf(v.x), roundf(v.y)};
        const urto_vec2 styles[] = {
            v, whole, {whole.x, 2 * whole.x}, urto_vec2_rotate(vec2(3, 0), v.x)};
        points[i] = styles[style];
    }
    return count;
}

static double reach_of_parts(const urto_figure *parts, int count, spot axis) {
    double reach = -HUGE_VAL;
    for (int i = 0; i < count; i++)
        reach = fmax(reach, reach_along(&parts[i], axis));
    return reach;
}

static double reach_from(const urto_figure *parts, int count, spot center) {
    double reach = 0;
    for (int i = 0; i < count; i++) {
        spot corners[MOST_POINTS];
        for (int j = corners_of(&parts[i], corners) - 1; j >= 0; j--)
            reach =
                fmax(reach, spot_length(spot_minus(corners[j], center)) + (double)parts[i].radius);
    }
    return reach;
}

/* The reach is convex in the centre, so nested golden-section searches find its least. */
static double least_reach(const urto_figure *parts, int count, spot center, bool along_x) {
    const double golden = 0.6180339887498949;
    /* Each probe is on the `ahead` side of the best place so far. */
    double behind = -12, ahead = 12, best_place = 0, best = HUGE_VAL;
    for (int i = 0; i < 38; i++) {
        double place = behind + (i == 0 ? 1 - golden : golden) * (ahead - behind);
        double reach = along_x ? least_reach(parts, count, (spot){place, 0}, false)
                               : reach_from(parts, count, (spot){center.x, place});
        if (reach < best) {
            behind = i == 0 ? behind : best_place;
            best_place = place;
            best = reach;
        } else {
            ahead = behind;
            behind = place;
        }
    }
    return best;
}

static void assert_smallest_circle(const urto_figure *parts, int count, urto_figure circle) {
    assert_int_equal(circle.kind, URTO_FIGURE_CIRCLE);
    assert_between(reach_from(parts, count, spot_of(circle.a)), 0, circle.radius);
    assert_near(circle.radius, least_reach(parts, count, (spot){0, 0}, true), 3e-6);
}

static void as_parts(const urto_vec2 *points, int count, urto_figure *parts) {
    for (int i = 0; i < count; i++)
        parts[i] = urto_figure_point(points[i]);
}

TEST(the_enclosing_circle_is_the_smallest) {
    generator source = {1};
    for (int trial = 0; trial < 400; trial++) {
        urto_vec2 points[MOST_POINTS];
        urto_figure parts[MOST_POINTS], circle;
        int count = random_points(&source, points);
        as_parts(points, count, parts);
        assert_ok(urto_points_enclosing_circle(REPORTED, points, count, &circle));
        assert_smallest_circle(parts, count, circle);
        compound shape;
        random_compound(&source, trial % 2, &shape);
        assert_ok(urto_figures_enclosing_circle(REPORTED, shape.parts, shape.count, &circle));
        assert_smallest_circle(shape.parts, shape.count, circle);
    }
}

static double area_at(const urto_figure *parts, int count, spot axis) {
    double sides[2];
    for (int i = 0; i < 2; i++, axis = (spot){-axis.y, axis.x})
        sides[i] = reach_of_parts(parts, count, axis) +
                   reach_of_parts(parts, count, (spot){-axis.x, -axis.y});
    return sides[0] * sides[1];
}

static double area_of(urto_figure box) { return 4 * (double)box.b.x * (double)box.b.y; }

TEST(the_enclosing_box_of_points_is_the_smallest_along_any_two) {
    generator source = {2};
    for (int trial = 0; trial < 500; trial++) {
        urto_vec2 points[MOST_POINTS];
        urto_figure parts[MOST_POINTS], box;
        int count = random_points(&source, points);
        as_parts(points, count, parts);
        double least = area_at(parts, count, (spot){1, 0});
        for (int i = 0; i < count * count; i++) {
            spot side = spot_minus(spot_of(points[i / count]), spot_of(points[i % count]));
            double length = spot_length(side);
            if (length > 0)
                least =
                    fmin(least, area_at(parts, count, (spot){side.x / length, side.y / length}));
        }
        assert_ok(urto_points_enclosing_box(REPORTED, points, count, &box));
        assert_near(area_of(box), least, 1e-4);
        assert_near(box.angle, 0, URTO_PI / 4 + 1e-6f);
    }
}

TEST(the_enclosing_box_of_round_parts_is_within_one_percent_of_the_smallest) {
    generator source = {3};
    for (int trial = 0; trial < 300; trial++) {
        compound shape;
        random_compound(&source, false, &shape);
        urto_figure box;
        assert_ok(urto_figures_enclosing_box(REPORTED, shape.parts, shape.count, &box));
        for (int i = 0; i < 158; i++) {
            double area = area_at(shape.parts, shape.count, (spot){cos(i * 0.01), sin(i * 0.01)});
            assert_between(area_of(box), 0, 1.01 * area + 1e-5);
        }
    }
}

static bool is_among(urto_vec2 point, const urto_vec2 *points, int count) {
    for (int i = 0; i < count; i++)
        if (points[i].x == point.x && points[i].y == point.y)
            return true;
    return false;
}

static double turn_of(urto_vec2 a, urto_vec2 b, urto_vec2 c) {
    return spot_cross(spot_minus(spot_of(b), spot_of(a)), spot_minus(spot_of(c), spot_of(a)));
}

TEST(the_hull_of_points_is_strictly_convex_and_holds_them_all) {
    generator source = {4};
    for (int trial = 0; trial < 3000; trial++) {
        urto_vec2 points[MOST_POINTS], hull[MOST_POINTS];
        int count = random_points(&source, points);
        int corners = urto_points_hull(REPORTED, points, count, hull, MOST_POINTS);
        assert_in_range(corners, 1, count);
        urto_figure polygon = urto_figure_polygon(hull, corners);
        for (int i = 0; i < corners; i++) {
            assert_true(is_among(hull[i], points, count) && !is_among(hull[i], hull, i));
            assert_true(hull[0].x <= hull[i].x);
            assert_true(corners < 3 ||
                        turn_of(hull[i], hull[(i + 1) % corners], hull[(i + 2) % corners]) > 0);
        }
        for (int i = 0; i < count; i++)
            assert_between(distance_to(&polygon, spot_of(points[i])), -HUGE_VAL, 1e-14);
        assert_int_equal(urto_points_hull(REPORTED, points, count, NULL, 0), corners);
        assert_int_equal(urto_points_hull(REPORTED, points, count, points, 1), corners);
        assert_vec2_exactly(points[0], hull[0].x, hull[0].y);
    }
}

/* Each side must hold the parts, and be no further out than `slack`. */
static void assert_snug(const compound *shape, const spot *ring, int count, double rounding,
                        double slack) {
    for (int i = 0; i < count; i++) {
        spot side = spot_minus(ring[(i + 1) % count], ring[i]);
        double length = spot_length(side);
        if (length <= slack)
            continue;
        spot normal = {side.y / length, -side.x / length};
        double room =
            spot_dot(normal, ring[i]) - reach_of_parts(shape->parts, shape->count, normal);
        assert_between(room, -rounding * 1e-7, slack);
    }
}

static void assert_bounds_are_snug(const compound *shape, double rounding) {
    urto_figure bounds[3];
    spot ring[MOST_CORNERS];
    assert_ok(urto_figures_enclosing_rect(REPORTED, shape->parts, shape->count, &bounds[0]));
    assert_ok(urto_figures_enclosing_box(REPORTED, shape->parts, shape->count, &bounds[1]));
    assert_ok(urto_figures_enclosing_circle(REPORTED, shape->parts, shape->count, &bounds[2]));
    for (int i = 0; i < 2; i++)
        assert_snug(shape, ring, corners_of(&bounds[i], ring), rounding, rounding);
    assert_between(reach_from(shape->parts, shape->count, spot_of(bounds[2].a)), 0,
                   bounds[2].radius);

    urto_vec2 hull[MOST_CORNERS];
    int count = urto_figures_hull(REPORTED, shape->parts, shape->count, hull, MOST_CORNERS);
    assert_in_range(count, 1, MOST_CORNERS);
    for (int i = 0; i < count; i++)
        ring[i] = spot_of(hull[i]);
    float radius = 0;
    for (int i = 0; i < shape->count; i++)
        radius = fmaxf(radius, shape->parts[i].radius);
    assert_snug(shape, ring, count, rounding, rounding + 0.005 * (double)radius);
}

TEST(bounds_hold_every_part_snugly_at_any_scale_and_place) {
    generator source = {5};
    const float scales[] = {1, 0x1p-70f, 1, 0x1p20f}, distances[] = {0, 0, 3000, 100};
    for (int trial = 0; trial < 1200; trial++) {
        compound shape;
        random_compound(&source, trial % 3 == 0, &shape);
        float scale = scales[trial % 4], distance = distances[trial % 4];
        move_compound(&shape, scale, random_vector(&source, distance * scale));
        assert_bounds_are_snug(&shape, (double)(6e-7f * scale * (distance + 10)));
    }
}

TEST(the_bounds_of_an_upright_rectangle_are_exact) {
    const urto_vec2 points[] = {{1, 2}, {4, 3}, {7, 10}, {1, 10}, {7, 2}, {7, 5}};
    urto_figure bound;
    assert_ok(urto_points_enclosing_rect(REPORTED, points, 6, &bound));
    assert_vec2_exactly(bound.a, 1, 2);
    assert_vec2_exactly(bound.b, 7, 10);
    assert_ok(urto_points_enclosing_circle(REPORTED, points, 6, &bound));
    assert_vec2_exactly(bound.a, 4, 6);
    assert_exactly(bound.radius, 5);
    assert_ok(urto_points_enclosing_box(REPORTED, points, 6, &bound));
    assert_exactly(bound.angle, 0);
    assert_vec2_exactly(bound.b, 3, 4);
}

TEST(many_points_in_order_on_a_circle_are_enclosed_by_it) {
    enum {
        COUNT = 100000
    };
    urto_vec2 *points = test_malloc(COUNT * sizeof *points);
    for (int i = 0; i < COUNT; i++)
        points[i] =
            urto_pose_to_world((urto_pose){{5, -3}, (float)i * 2 * URTO_PI / COUNT}, vec2(10, 0));
    urto_figure bound;
    assert_ok(urto_points_enclosing_circle(REPORTED, points, COUNT, &bound));
    assert_near(bound.radius, 10, 1e-5);
    assert_ok(urto_points_enclosing_box(REPORTED, points, COUNT, &bound));
    assert_near(area_of(bound), 400, 1e-3);
    test_free(points);
}

static void assert_pairs(const compound *a, const compound *b, const urto_part_pair *pairs,
                         int count) {
    int expected = 0;
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++) {
            if (!urto_figures_overlap(REPORTED, a->parts[i], b->parts[j]))
                continue;
            assert_true(expected < count && pairs[expected].a == i && pairs[expected].b == j);
            expected++;
        }
    assert_int_equal(count, expected);
}

static void assert_parts(const urto_compound *built, urto_pose pose, const compound *moved,
                         urto_figure figure) {
    int parts[MOST_PARTS];
    int count = urto_compound_overlapping_parts(built, pose, figure, parts, MOST_PARTS);
    urto_part_pair pairs[MOST_PARTS] = {{0}};
    for (int i = 0; i < count; i++)
        pairs[i] = (urto_part_pair){parts[i], 0};
    assert_pairs(moved, &(compound){.parts = {figure}, .count = 1}, pairs, count);
    assert_int_equal(urto_compound_overlaps_figure(built, pose, figure), count > 0);
    assert_int_equal(urto_compound_overlapping_parts(built, pose, figure, NULL, 0), count);
}

static void turn_compound(compound *shape, float angle) {
    for (int i = 0; i < shape->count; i++) {
        urto_figure *part = &shape->made[i].figure;
        if (part->kind == URTO_FIGURE_RECT) {
            part->kind = URTO_FIGURE_BOX;
            part->b = urto_vec2_scale(urto_vec2_sub(part->b, part->a), 0.5f);
            part->a = urto_vec2_add(part->a, part->b);
        }
        part->a = urto_vec2_rotate(part->a, angle);
        part->b = part->kind == URTO_FIGURE_BOX ? part->b : urto_vec2_rotate(part->b, angle);
        part->angle += angle;
        for (int j = 0; j < part->count; j++)
            shape->made[i].points[j] = urto_vec2_rotate(shape->made[i].points[j], angle);
    }
}

/* Builds it, and then moves the original, which shows that the points were copied. */
static urto_compound *build_and_pose(generator *source, bool on_grid, compound *shape,
                                     urto_pose *pose) {
    random_compound(source, on_grid, shape);
    urto_compound *built = urto_compound_create(REPORTED, shape->parts, shape->count);
    urto_vec2 place = random_vector(source, 4);
    *pose = on_grid ? (urto_pose){{roundf(place.x), roundf(place.y)}, 0}
                    : (urto_pose){place, random_between(source, -4, 4)};
    turn_compound(shape, pose->angle);
    move_compound(shape, 1, pose->position);
    return built;
}

TEST(compounds_name_the_parts_that_a_test_of_all_pairs_finds) {
    generator source = {6};
    for (int trial = 0; trial < 3000; trial++) {
        bool on_grid = trial % 2;
        compound a, b;
        urto_pose pose_a, pose_b;
        urto_compound *built_a = build_and_pose(&source, on_grid, &a, &pose_a);
        urto_compound *built_b = build_and_pose(&source, on_grid, &b, &pose_b);
        urto_part_pair pairs[MOST_PARTS * MOST_PARTS];
        int count = urto_compounds_overlapping_parts(built_a, pose_a, built_b, pose_b, pairs,
                                                     COUNT_OF(pairs));
        assert_pairs(&a, &b, pairs, count);
        assert_int_equal(urto_compounds_overlap(built_b, pose_b, built_a, pose_a), count > 0);
        urto_part_pair first;
        assert_int_equal(
            urto_compounds_overlapping_parts(built_a, pose_a, built_b, pose_b, &first, 1), count);

        specimen other;
        (on_grid ? random_grid_figure
                 : random_figure)(&source, (urto_figure_kind)(trial / 2 % KIND_COUNT), &other);
        assert_parts(built_a, pose_a, &a, other.figure);
        urto_compound_destroy(built_a);
        urto_compound_destroy(built_b);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(the_enclosing_circle_is_the_smallest),
        RULE(the_enclosing_box_of_points_is_the_smallest_along_any_two),
        RULE(the_enclosing_box_of_round_parts_is_within_one_percent_of_the_smallest),
        RULE(the_hull_of_points_is_strictly_convex_and_holds_them_all),
        RULE(bounds_hold_every_part_snugly_at_any_scale_and_place),
        RULE(the_bounds_of_an_upright_rectangle_are_exact),
        RULE(many_points_in_order_on_a_circle_are_enclosed_by_it),
        RULE(compounds_name_the_parts_that_a_test_of_all_pairs_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

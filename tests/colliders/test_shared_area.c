/* The area that two convex shapes share, against clipping fine polygons. */
#include "colliders/shapes/shared_area.h"
#include "tests/colliders/random_shapes.h"
#include "tests/support/check.h"

enum {
    DIRECTIONS = 160,
    MOST_POINTS = 4 * (DIRECTIONS + 4 * MOST_SAMPLE_CORNERS)
};

typedef struct fine_polygon {
    int count;
    vec2 points[MOST_POINTS];
} fine_polygon;

static void refine(const convex *shape, transform frame, fine_polygon *fine) {
    box_outline room;
    convex core = urto_convex_outlined(shape, &room);
    fine->count = 0;
    for (int i = 0; i < core.count; i++) {
        vec2 from = core.corners[(i + core.count - 1) % core.count].normal;
        vec2 to = core.corners[i].normal;
        float turn = atan2f(vec2_cross(from, to), vec2_dot(from, to));
        int steps = core.radius > 0 ? 1 + (int)(turn / (2 * URTO_PI) * DIRECTIONS) : 0;
        for (int k = 0; k <= steps; k++) {
            vec2 out = urto_vec2_rotate(from, steps ? turn * (float)k / (float)steps : 0);
            fine->points[fine->count++] =
                transform_point(frame, vec2_add_scaled(core.corners[i].vertex, out, core.radius));
        }
    }
}

static void keep_left_of(fine_polygon *fine, vec2 from, vec2 to) {
    fine_polygon whole = *fine;
    fine->count = 0;
    for (int i = 0; i < whole.count; i++) {
        vec2 a = whole.points[i], b = whole.points[(i + 1) % whole.count];
        float side_a = vec2_cross(vec2_sub(to, from), vec2_sub(a, from));
        float side_b = vec2_cross(vec2_sub(to, from), vec2_sub(b, from));
        if (side_a >= 0)
            fine->points[fine->count++] = a;
        if ((side_a >= 0) != (side_b >= 0))
            fine->points[fine->count++] = urto_vec2_lerp(a, b, side_a / (side_a - side_b));
    }
}

static void check_against_clipping(const convex *a, transform frame_a, const convex *b,
                                   transform frame_b) {
    static fine_polygon kept, cutter;
    refine(a, frame_a, &kept);
    refine(b, frame_b, &cutter);
    for (int i = 0; i < cutter.count; i++)
        if (urto_vec2_distance(cutter.points[i], cutter.points[(i + 1) % cutter.count]) > 1e-4f)
            keep_left_of(&kept, cutter.points[i], cutter.points[(i + 1) % cutter.count]);
    float area = 0;
    vec2 moment = {0, 0};
    for (int i = 0; i < kept.count; i++) {
        vec2 from = kept.points[i], to = kept.points[(i + 1) % kept.count];
        area += vec2_cross(from, to) / 2;
        moment = vec2_add_scaled(moment, vec2_add(from, to), vec2_cross(from, to) / 6);
    }
    shared_area found = urto_shared_area(a, frame_a, b, frame_b);
    assert_near(found.area, area, 1e-3);
    assert_vec2_near(vec2_scale(found.centroid, (float)found.area), moment.x, moment.y, 1e-3);
    assert_near(urto_shared_area(b, frame_b, a, frame_a).area, found.area, 1e-5);
}

TEST(any_two_shapes_share_what_clipping_leaves) {
    generator source = {1};
    int overlaps = 0;
    for (int trial = 0; trial < 1500; trial++) {
        sample a, b;
        random_sample(&source, &a);
        random_sample(&source, &b);
        if (a.shape.kind == CONVEX_POLYGON && trial % 2)
            a.shape.radius = 0.3f;
        transform frame_a = random_frame(&source, 0.7f), frame_b = random_frame(&source, 0.7f);
        if (trial % 3 == 0)
            frame_a.axis = frame_b.axis = trial % 2 ? (vec2){1, 0} : (vec2){0, 1};
        check_against_clipping(&a.shape, frame_a, &b.shape, frame_b);
        overlaps += urto_shared_area(&a.shape, frame_a, &b.shape, frame_b).area > 0.01;
    }
    assert_between(overlaps, 300, 1400);
}

TEST(a_shape_shares_all_of_itself_with_its_twin) {
    generator source = {2};
    for (int trial = 0; trial < 200; trial++) {
        sample a;
        random_sample(&source, &a);
        transform frame = trial % 2 ? random_frame(&source, 5) : IDENTITY;
        if (a.shape.kind != CONVEX_POLYGON || a.shape.radius == 0)
            assert_near(urto_shared_area(&a.shape, frame, &a.shape, frame).area,
                        urto_convex_moments(&a.shape).area, 1e-5);
    }
}

TEST(half_a_disc_is_exact_even_in_a_vast_sea) {
    convex disc = {CONVEX_CIRCLE, .radius = 1};
    convex seas[] = {{CONVEX_BOX, .half = {1e6f, 1e6f}}, {CONVEX_CIRCLE, .radius = 1e6f}};
    for (int i = 0; i < COUNT_OF(seas); i++) {
        shared_area sunk =
            urto_shared_area(&disc, IDENTITY, &seas[i], (transform){{0, -1e6f}, {1, 0}});
        assert_near(sunk.area, TWO_PI / 4, 1e-6);
        assert_vec2_near(sunk.centroid, 0, -8 / (3 * TWO_PI), 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_shapes_share_what_clipping_leaves),
        cmocka_unit_test(a_shape_shares_all_of_itself_with_its_twin),
        cmocka_unit_test(half_a_disc_is_exact_even_in_a_vast_sea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

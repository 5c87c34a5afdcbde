/* Triangle against triangle. */
#include "colliders/space/plane.h"
#include "tests/colliders/space/solids.h"

/* The closest points of two things that are apart lie on features whose common normal is one of
 * these axes. On a small grid, doubles hold every value exactly. */
static bool slow_overlap(const urto_triangle *first, const urto_triangle *second) {
    triple a[3], b[3], edges[6];
    for (int i = 0; i < 3; i++) {
        a[i] = triple_of(first->corners[i]);
        b[i] = triple_of(second->corners[i]);
    }
    for (int i = 0; i < 3; i++) {
        edges[i] = triple_minus(a[(i + 1) % 3], a[i]);
        edges[3 + i] = triple_minus(b[(i + 1) % 3], b[i]);
    }
    for (int i = 0; i < 6; i++)
        for (int j = 0; j < i; j++)
            if (gap_along(triple_cross(edges[i], edges[j]), a, b, 3) > 0)
                return false;
    for (int i = 0; i < 9; i++) {
        triple between = triple_minus(b[i / 3], a[i % 3]);
        if (gap_along(between, a, b, 3) > 0)
            return false;
        for (int j = 0; j < 6; j++)
            if (gap_along(triple_cross(edges[j], triple_cross(edges[j], between)), a, b, 3) > 0)
                return false;
    }
    return true;
}

/* Anywhere, on a grid, in one slanting plane, or on one line; some are segments or points. */
static urto_triangle random_triangle(generator *source, int style) {
    urto_triangle made;
    for (int i = 0; i < 3; i++) {
        urto_vec3 grid = random_grid_vec3(source, 2), wide = random_grid_vec3(source, 4);
        const urto_vec3 styles[] = {random_vec3(source, 1),
                                    grid,
                                    {wide.x, wide.y, wide.x - 2 * wide.y},
                                    {3, wide.x, wide.y},
                                    {wide.x, -wide.x, 2 * wide.x}};
        made.corners[i] = i > 0 && random_one_in(source, 6) ? made.corners[i - 1] : styles[style];
    }
    return made;
}

/* A map that keeps whole numbers exact, and makes products of them too long for doubles. */
static urto_triangle sheared(urto_triangle t, float scale) {
    for (int i = 0; i < 3; i++) {
        urto_vec3 v = t.corners[i];
        t.corners[i] = vec3((400001 * v.x + 399999 * v.y + 400003 * v.z + 7) * scale,
                            (399997 * v.x + 400002 * v.y + 400000 * v.z - 1001) * scale,
                            (400000 * v.x + 400005 * v.y + 399991 * v.z) * scale);
    }
    return t;
}

TEST(triangles_overlap_unless_some_axis_parts_them) {
    enum {
        STYLES = 5,
        TRIALS = 12000
    };
    generator source = {1};
    for (int style = 0; style < STYLES; style++) {
        int overlaps = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            urto_triangle a = random_triangle(&source, style), b = random_triangle(&source, style);
            bool expected = slow_overlap(&a, &b);
            overlaps += expected;
            assert_int_equal(urto_triangles_overlap(REPORTED, a, b), expected);
            urto_triangle flipped = {{b.corners[1], b.corners[0], b.corners[2]}};
            assert_int_equal(urto_triangles_overlap(REPORTED, flipped, a), expected);
            float scale = trial % 2 ? 0x1p-149f : 64;
            if (style > 0)
                assert_int_equal(
                    urto_triangles_overlap(REPORTED, sheared(a, scale), sheared(b, scale)),
                    expected);
        }
        assert_in_range(overlaps, TRIALS / 20, TRIALS - TRIALS / 20);
    }
}

TEST(the_side_of_a_plane_is_exact_where_doubles_lose_the_point) {
    const urto_vec3 a = {1e9f, -1e9f, 0}, b = {0, 7e8f, -7e8f}, c = {-3e8f, 0, 3e8f};
    const urto_triangle plane = {{a, b, c}};
    for (int side = -1; side <= 1; side++) {
        float z = side == 0 ? -0x1p-99f : nextafterf(-0x1p-99f, (float)side);
        urto_vec3 point = {0x1p-100f, 0x1p-100f, z};
        assert_int_equal(urto_side_of_plane(a, b, c, point), side);
        assert_int_equal(urto_side_of_plane(point, a, b, c), -side);
        assert_int_equal(
            urto_triangles_overlap(REPORTED, plane, (urto_triangle){{point, point, point}}),
            side == 0);
    }
}

TEST(a_corner_out_of_range_is_refused) {
    urto_triangle sound = {{{0, 0, 0}}}, lost = {{{0, 0, 0}, {0, 0, 0}, {0, INFINITY, 0}}};
    assert_fails(!urto_triangles_overlap(REPORTED, lost, sound), URTO_ERROR_ARGUMENT,
                 "a.corners[2].y");
    assert_fails(!urto_triangles_overlap(REPORTED, sound, lost), URTO_ERROR_ARGUMENT,
                 "b.corners[2].y");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(triangles_overlap_unless_some_axis_parts_them),
        RULE(the_side_of_a_plane_is_exact_where_doubles_lose_the_point),
        RULE(a_corner_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Poses, and bounding volumes. */
#include "tests/colliders/space/solids.h"
#include "tests/support/ledger.h"

enum {
    KIND_COUNT = URTO_VOLUME_ORIENTED_BOX + 1,
    MOST_POINTS = 12
};

#define ORIGIN vec3(0, 0, 0)

static double distance_of(urto_vec3 a, urto_vec3 b) {
    return triple_distance(triple_of(a), triple_of(b));
}

TEST(a_pose_turns_by_rodrigues_formula_and_then_moves) {
    generator source = {1};
    for (int trial = 0; trial < 2000; trial++) {
        urto_vec3 position = random_vec3(&source, 5), axis = random_vec3(&source, 9);
        urto_vec3 point = random_vec3(&source, 2);
        double angle = (double)random_between(&source, -7, 7);
        triple unit =
            triple_step(triple_of(ORIGIN), triple_of(axis), 1 / distance_of(axis, ORIGIN));
        triple expected = triple_step(triple_of(position), triple_of(point), cos(angle));
        expected = triple_step(expected, triple_cross(unit, triple_of(point)), sin(angle));
        expected =
            triple_step(expected, unit, triple_dot(unit, triple_of(point)) * (1 - cos(angle)));

        urto_pose3 pose = urto_pose3_from_axis_angle(position, axis, (float)angle);
        urto_vec3 placed = urto_pose3_to_world(pose, point);
        assert_near(triple_distance(triple_of(placed), expected), 0, 5e-6);
        assert_near(distance_of(urto_pose3_to_local(pose, placed), point), 0, 1e-6);
        urto_quaternion q = pose.rotation, longer = {-4 * q.x, -4 * q.y, -4 * q.z, -4 * q.w};
        assert_exactly(
            distance_of(urto_pose3_to_world((urto_pose3){position, longer}, point), placed), 0);
        assert_near(urto_pose3_from_quaternion(position, longer).rotation.w, -q.w, 2e-7);
    }
    urto_pose3 quarter = {{1, 2, 3}, {0, 0, 1, 1}};
    assert_exactly(distance_of(urto_pose3_to_world(quarter, vec3(5, 0, 0)), vec3(1, 7, 3)), 0);
    assert_exactly(urto_pose3_from_axis_angle(ORIGIN, ORIGIN, 0).rotation.w, 1);
}

/* q v q* / |q|^2, written out. */
static triple turned(urto_quaternion q, triple v, double direction) {
    triple u = triple_of(vec3(q.x, q.y, q.z)), result = {0, 0, 0};
    double w = direction * (double)q.w, squared = triple_dot(u, u) + w * w;
    result = triple_step(result, v, (w * w - triple_dot(u, u)) / squared);
    result = triple_step(result, u, 2 * triple_dot(u, v) / squared);
    return triple_step(result, triple_cross(u, v), 2 * w / squared);
}

static triple half_of(const urto_volume *box) {
    if (box->kind == URTO_VOLUME_ORIENTED_BOX)
        return triple_of(box->b);
    return triple_step(triple_of(ORIGIN), triple_minus(triple_of(box->b), triple_of(box->a)), 0.5);
}

static triple center_of(const urto_volume *volume) {
    return volume->kind == URTO_VOLUME_ALIGNED_BOX
               ? triple_step(triple_of(volume->a), half_of(volume), 1)
               : triple_of(volume->a);
}

/* Negative inside. */
static double distance_to(const urto_volume *volume, triple point) {
    if (volume->kind == URTO_VOLUME_SPHERE)
        return triple_distance(point, center_of(volume)) - (double)volume->radius;
    triple local = turned(volume->rotation, triple_minus(point, center_of(volume)), -1);
    triple out =
        triple_minus((triple){fabs(local.x), fabs(local.y), fabs(local.z)}, half_of(volume));
    return fmin(fmax(out.x, fmax(out.y, out.z)), 0) +
           triple_distance((triple){fmax(out.x, 0), fmax(out.y, 0), fmax(out.z, 0)},
                           triple_of(ORIGIN));
}

static void corners_of(const urto_volume *box, triple corners[8]) {
    triple half = half_of(box);
    for (int i = 0; i < 8; i++) {
        triple arm = {i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y, i & 4 ? half.z : -half.z};
        corners[i] = triple_step(center_of(box), turned(box->rotation, arm, 1), 1);
    }
}

/* Of any two edges, from either box. */
static double slow_gap(const urto_volume *a, const urto_volume *b) {
    if (a->kind == URTO_VOLUME_SPHERE)
        return distance_to(b, center_of(a)) - (double)a->radius;
    if (b->kind == URTO_VOLUME_SPHERE)
        return distance_to(a, center_of(b)) - (double)b->radius;
    triple corners[2][8], edges[6];
    corners_of(a, corners[0]);
    corners_of(b, corners[1]);
    for (int i = 0; i < 6; i++)
        edges[i] = triple_minus(corners[i / 3][1 << i % 3], corners[i / 3][0]);
    double widest = -HUGE_VAL;
    for (int i = 0; i < 36; i++) {
        triple axis = triple_cross(edges[i / 6], edges[i % 6]);
        if (triple_dot(axis, axis) > 1e-12)
            widest = fmax(widest, gap_along(axis, corners[0], corners[1], 8));
    }
    return widest;
}

static urto_volume random_volume(generator *source, int kind, bool on_grid) {
    urto_pose3 pose = random_pose3(source, 2);
    urto_vec3 size = random_vec3(source, 3);
    if (on_grid) {
        pose = (urto_pose3){random_grid_vec3(source, 2), {0, 1, 0, 1}};
        size = random_grid_vec3(source, 3);
    }
    size = vec3(fabsf(size.x) + 1, fabsf(size.y) + 1, fabsf(size.z) + 1);
    urto_vec3 at = pose.position;
    if (kind == URTO_VOLUME_SPHERE)
        return urto_volume_sphere(at, size.x / 2);
    if (kind == URTO_VOLUME_ALIGNED_BOX)
        return urto_volume_aligned_box(at, vec3(at.x + size.x, at.y + size.y, at.z + size.z));
    return urto_volume_oriented_box(pose, size);
}

TEST(volumes_overlap_as_brute_force_and_sampling_say_and_not_when_they_touch) {
    generator source = {2};
    int touching = 0;
    for (int trial = 0; trial < 18000; trial++) {
        urto_volume a = random_volume(&source, trial % KIND_COUNT, trial % 2);
        urto_volume b = random_volume(&source, trial / KIND_COUNT % KIND_COUNT, trial % 2);
        bool overlap = urto_volumes_overlap(REPORTED, a, b);
        double gap = slow_gap(&a, &b);
        touching += gap == 0;
        assert_int_equal(overlap, gap < 0);
        assert_int_equal(overlap, urto_volumes_overlap(REPORTED, b, a));
        for (int i = 0; i < 20 && !overlap; i++) {
            triple sample = triple_of(random_vec3(&source, 3));
            assert_false(distance_to(&a, sample) < 0 && distance_to(&b, sample) < 0);
        }
    }
    assert_true(touching > 500);
}

TEST(flat_volumes_meet_each_other_when_they_touch) {
    urto_volume sheet = urto_volume_aligned_box(ORIGIN, vec3(2, 2, 0));
    urto_pose3 turn = urto_pose3_from_axis_angle(vec3(2, 2, 0), vec3(0, 0, 1), 0.4f);
    assert_true(
        urto_volumes_overlap(REPORTED, sheet, urto_volume_oriented_box(turn, vec3(1, 1, 0))));
    assert_true(urto_volumes_overlap(REPORTED, sheet, urto_volume_sphere(vec3(2, 1, 0), 0)));
    assert_false(urto_volumes_overlap(REPORTED, sheet, urto_volume_sphere(vec3(1, 1, 1e-30f), 0)));
    assert_false(
        urto_volumes_overlap(REPORTED, sheet, urto_volume_aligned_box(ORIGIN, vec3(1, 1, 1))));
    assert_true(urto_volumes_overlap(REPORTED, sheet, urto_volume_sphere(ORIGIN, 1)));
}

/* Scattered, on a grid, in a plane, in line, or scattered far off. */
static int random_points(generator *source, int style, urto_vec3 points[MOST_POINTS]) {
    int count = 1 + random_index(source, MOST_POINTS);
    for (int i = 0; i < count; i++) {
        urto_vec3 v = random_vec3(source, 3), grid = random_grid_vec3(source, 2);
        const urto_vec3 styles[] = {v,
                                    grid,
                                    {grid.x, grid.y, grid.x - grid.y},
                                    {grid.x, 2 * grid.x, 1},
                                    {v.x + 5000, v.y - 7000, v.z + 900}};
        points[i] = styles[style % COUNT_OF(styles)];
    }
    return count;
}

static urto_volume fitted(const urto_vec3 *points, int count, int kind) {
    urto_volume volume;
    assert_ok(
        urto_points3_enclosing_volume(REPORTED, points, count, (urto_volume_kind)kind, &volume));
    assert_int_equal(volume.kind, kind);
    return volume;
}

TEST(a_fitted_volume_holds_every_point_there_and_at_any_pose) {
    generator source = {3};
    for (int trial = 0; trial < 3000; trial++) {
        urto_vec3 points[MOST_POINTS];
        int count = random_points(&source, trial, points);
        urto_volume local = fitted(points, count, trial % KIND_COUNT), world;
        urto_pose3 pose = random_pose3(&source, trial % 2 ? 1 : 3000);
        assert_ok(urto_volume_to_world(REPORTED, pose, local, &world));
        double outermost = -HUGE_VAL;
        for (int i = 0; i < count; i++) {
            outermost = fmax(outermost, distance_to(&local, triple_of(points[i])));
            assert_between(distance_to(&world, triple_of(urto_pose3_to_world(pose, points[i]))),
                           -HUGE_VAL, 0);
        }
        assert_between(outermost, -1e-6, 1e-14);
        assert_near(world.radius, local.radius, 0.01);
        if (local.kind == URTO_VOLUME_ORIENTED_BOX)
            assert_near(distance_of(world.b, local.b), 0, 0.01);
    }
}

/* Of the smallest sphere through four points, any of which may be the first again. */
static triple center_through(triple first, triple u, triple v, triple w) {
    triple normal = triple_cross(u, v);
    if (triple_dot(normal, normal) == 0)
        return triple_step(first, u, 0.5);
    double w_squared = triple_dot(w, w);
    if (triple_dot(normal, w) == 0) {
        w = normal;
        w_squared = 0;
    }
    double scale = 0.5 / triple_dot(normal, w);
    triple center = triple_step(first, normal, w_squared * scale);
    center = triple_step(center, triple_cross(v, w), triple_dot(u, u) * scale);
    return triple_step(center, triple_cross(w, u), triple_dot(v, v) * scale);
}

static double least_radius(const urto_vec3 *points, int count) {
    double least = HUGE_VAL;
    for (unsigned chosen = 1; chosen < 1u << count; chosen++) {
        triple picks[MOST_POINTS];
        int picked = 0;
        for (int i = 0; i < count; i++)
            if (chosen >> i & 1)
                picks[picked++] = triple_of(points[i]);
        if (picked == 0 || picked > 4)
            continue;
        triple arms[3] = {{0, 0, 0}};
        for (int i = 1; i < picked; i++)
            arms[i - 1] = triple_minus(picks[i], picks[0]);
        triple center = center_through(picks[0], arms[0], arms[1], arms[2]);
        double radius = 0;
        for (int i = 0; i < count; i++)
            radius = fmax(radius, triple_distance(center, triple_of(points[i])));
        least = fmin(least, radius);
    }
    return least;
}

TEST(a_fitted_sphere_is_the_smallest) {
    generator source = {4};
    for (int trial = 0; trial < 2000; trial++) {
        urto_vec3 points[MOST_POINTS];
        int count = random_points(&source, trial % 4, points);
        assert_near(fitted(points, count, URTO_VOLUME_SPHERE).radius, least_radius(points, count),
                    1e-6);
    }
}

TEST(an_oriented_box_is_found_again_from_its_corners_and_points_inside) {
    generator source = {5};
    for (int trial = 0; trial < 900; trial++) {
        urto_pose3 pose = random_pose3(&source, 3);
        const urto_vec3 halves[] = {
            random_volume(&source, URTO_VOLUME_ORIENTED_BOX, false).b, {1, 1, 1}, {2, 1, 0}};
        urto_vec3 half = halves[trial % 3], points[20];
        for (int i = 0; i < COUNT_OF(points); i++) {
            urto_vec3 share = i < 8 ? vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1)
                                    : random_vec3(&source, 1);
            points[COUNT_OF(points) - 1 - i] = urto_pose3_to_world(
                pose, vec3(share.x * half.x, share.y * half.y, share.z * half.z));
        }
        urto_vec3 found = fitted(points, COUNT_OF(points), URTO_VOLUME_ORIENTED_BOX).b;
        assert_near(found.x * found.y * found.z, half.x * half.y * half.z, 1e-4);
        assert_near(found.x + found.y + found.z, half.x + half.y + half.z, 1e-4);
    }
}

TEST(bad_volumes_poses_and_points_are_refused) {
    const urto_status bad = URTO_ERROR_ARGUMENT;
    const urto_vec3 one = {1, 1, 1}, lost = {0, 0, NAN};
    urto_volume ball = urto_volume_sphere(one, 1), result;
    urto_pose3 still = urto_pose3_at(one), no_axis = urto_pose3_from_axis_angle(one, ORIGIN, 1);
    const struct {
        urto_volume volume;
        const char *field;
    } cases[] = {
        {urto_volume_sphere(lost, 1), ".a.z"},
        {urto_volume_sphere(one, -1), ".radius"},
        {urto_volume_aligned_box(one, vec3(2, 0, 2)), ".b.y"},
        {urto_volume_oriented_box(still, vec3(-1, 1, 1)), ".b.x"},
        {urto_volume_oriented_box(no_axis, one), ".rotation"},
        {urto_volume_oriented_box(urto_pose3_from_axis_angle(one, one, NAN), one), ".rotation"},
        {{.kind = (urto_volume_kind)KIND_COUNT}, ".kind"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_fails(!urto_volumes_overlap(REPORTED, ball, cases[i].volume), bad, cases[i].field);
        assert_refused(urto_volume_to_world(REPORTED, still, cases[i].volume, &result), bad,
                       cases[i].field);
    }
    assert_refused(urto_volume_to_world(REPORTED, no_axis, ball, &result), bad, "pose.rotation");
    assert_refused(urto_volume_to_world(REPORTED, still, ball, NULL), bad, "world");
    const urto_volume_kind kind = URTO_VOLUME_SPHERE;
    assert_refused(urto_points3_enclosing_volume(REPORTED, &lost, 1, kind, &result), bad,
                   "points[0].z");
    assert_refused(urto_points3_enclosing_volume(REPORTED, &one, 0, kind, &result), bad, "count");
    assert_refused(urto_points3_enclosing_volume(REPORTED, &one, 1, kind, NULL), bad, "volume");
    assert_refused(
        urto_points3_enclosing_volume(REPORTED, &one, 1, (urto_volume_kind)KIND_COUNT, &result),
        bad, "kind");
    assert_refused(
        urto_points3_enclosing_volume(REPORTED, &one, URTO_MAX_POINTS + 1, kind, &result),
        URTO_ERROR_LIMIT, "count");
}

TEST(a_fit_that_runs_out_of_memory_is_reported_and_leaks_nothing) {
    for (int trial = 0; trial < 2 * KIND_COUNT; trial++) {
        ledger accounts;
        urto_context context = {open_ledger(&accounts), collect_report, NULL};
        accounts.failing_request = trial % 2;
        urto_volume_kind kind = (urto_volume_kind)(trial / 2);
        urto_volume volume;
        bool fails = accounts.failing_request && kind != URTO_VOLUME_ALIGNED_BOX;
        assert_int_equal(
            urto_points3_enclosing_volume(&context, &(urto_vec3){1, 2, 3}, 1, kind, &volume),
            fails ? URTO_ERROR_MEMORY : URTO_OK);
        assert_int_equal(claim_reports(URTO_ERROR_MEMORY), fails);
        assert_true(ledger_is_settled(&accounts));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(a_pose_turns_by_rodrigues_formula_and_then_moves),
        RULE(volumes_overlap_as_brute_force_and_sampling_say_and_not_when_they_touch),
        RULE(flat_volumes_meet_each_other_when_they_touch),
        RULE(a_fitted_volume_holds_every_point_there_and_at_any_pose),
        RULE(a_fitted_sphere_is_the_smallest),
        RULE(an_oriented_box_is_found_again_from_its_corners_and_points_inside),
        RULE(bad_volumes_poses_and_points_are_refused),
        RULE(a_fit_that_runs_out_of_memory_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Queries on random levels, against a scan of every collider. */
#include "tests/engine/queries/oracle.h"

#include <math.h>
#include <string.h>

/* What floats may lose in a level of this size. */
#define BLUR 2e-4
/* A start this near a surface is for other tests. */
#define NEAR 0.01

typedef void trial_fn(const level *made, generator *source);

static int checked;

static void run_trials(trial_fn *trial, int count, int least_checked) {
    static level made;
    checked = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        generator source = {seed};
        make_level(&made, &source);
        for (int i = 0; i < count / 4; i++) {
            if (i % 20 == 19)
                stir_level(&made, &source);
            trial(&made, &source);
        }
        discard_world(made.world);
    }
    assert_between(checked, least_checked, INFINITY);
}

static void assert_same_hit(urto_hit a, urto_hit b) {
    assert_true(a.collider.id == b.collider.id && a.body.id == b.body.id && a.part == b.part);
    assert_exactly(a.distance, b.distance);
    assert_vec2_exactly(a.point, b.point.x, b.point.y);
    assert_vec2_exactly(a.normal, b.normal.x, b.normal.y);
}

static spot moved(urto_vec2 point, urto_vec2 direction, double distance) {
    return (spot){(double)point.x + distance * (double)direction.x,
                  (double)point.y + distance * (double)direction.y};
}

static void check_surface(const drawing *mover, urto_vec2 travel, const drawing *target,
                          urto_hit hit) {
    urto_vec2 direction = urto_vec2_normalize(travel);
    assert_near(distance_to(target, spot_of(hit.point)), 0, BLUR);
    assert_near(distance_to(mover, moved(hit.point, direction, -(double)hit.distance)), 0, BLUR);
    assert_near(urto_vec2_length(hit.normal), 1, 1e-5);
    assert_between(urto_vec2_dot(hit.normal, direction), -1.001, 0);
    /* The normal leads straight away, or in a hollow corner it is at least square to the face. */
    double away = distance_to(target, moved(hit.point, hit.normal, NEAR));
    urto_vec2 along = urto_vec2_perpendicular(hit.normal);
    double astray = fmin(fabs(distance_to(target, moved(hit.point, along, NEAR))),
                         fabs(distance_to(target, moved(hit.point, along, -NEAR))));
    assert_true(away > NEAR - BLUR / 4 || astray < BLUR / 4);
}

static void check_hits(const level *made, const drawing *mover, urto_vec2 center, urto_vec2 travel,
                       const urto_hit *hits, int count) {
    const urto_hit *hit_on[LEVEL_SIZE] = {0};
    for (int i = 0; i < count; i++) {
        int place = place_in_level(made, hits[i].collider);
        assert_null(hit_on[place]);
        assert_true(i == 0 || hits[i - 1].distance <= hits[i].distance);
        assert_int_equal(hits[i].body.id, urto_collider_body(made->world, hits[i].collider).id);
        hit_on[place] = &hits[i];
    }
    for (int i = 0; i < LEVEL_SIZE; i++) {
        const drawing *target = &made->drawings[i];
        bool is_far = least_gap(mover, travel, target) > NEAR;
        if (is_far || distance_to(target, spot_of(center)) < -NEAR)
            assert_null(hit_on[i]);
        if (is_far || target == mover || gap_between(mover, target) < NEAR)
            continue;
        double latest = distance_until(mover, travel, target, -BLUR);
        if (!hit_on[i]) {
            assert_true(isinf(latest));
            continue;
        }
        assert_between(hit_on[i]->distance, distance_until(mover, travel, target, BLUR) - BLUR,
                       latest + BLUR);
        check_surface(mover, travel, target, *hit_on[i]);
        checked++;
    }
}

static void try_ray(const level *made, generator *source) {
    urto_vec2 from = random_vector(source, LEVEL_REACH), to = random_vector(source, LEVEL_REACH);
    urto_hit hits[LEVEL_SIZE] = {0}, closest, first_two[2] = {0}, batched;
    int count = urto_raycast_all(made->world, from, to, NULL, hits, LEVEL_SIZE);
    drawing point = draw_point(from);
    check_hits(made, &point, from, urto_vec2_sub(to, from), hits, count);

    assert_int_equal(urto_raycast_any(made->world, from, to, NULL), count > 0);
    assert_int_equal(urto_raycast(made->world, from, to, NULL, &closest), count > 0);
    assert_int_equal(urto_raycast_batch(made->world, &(urto_ray){from, to}, 1, NULL, &batched),
                     count > 0);
    assert_int_equal(urto_raycast_all(made->world, from, to, NULL, first_two, 2), count);
    assert_same_hit(closest, hits[0]);
    assert_same_hit(batched, hits[0]);
    assert_same_hit(first_two[1], hits[1]);
}

TEST(rays_agree_with_a_scan) { run_trials(try_ray, 1200, 1500); }

static void try_shape(const level *made, generator *source) {
    static sample shape;
    make_sample(&shape, source);
    urto_vec2 travel = random_vector(source, 10);
    urto_hit hits[LEVEL_SIZE] = {0}, closest;
    int count = urto_shapecast_all(made->world, shape.figure, travel, NULL, hits, LEVEL_SIZE);
    check_hits(made, &shape.drawn, shape.center, travel, hits, count);
    assert_int_equal(urto_shapecast_any(made->world, shape.figure, travel, NULL), count > 0);
    assert_int_equal(urto_shapecast(made->world, shape.figure, travel, NULL, &closest), count > 0);
    assert_same_hit(closest, hits[0]);
}

TEST(shape_casts_agree_with_a_scan) { run_trials(try_shape, 600, 400); }

static void try_body(const level *made, generator *source) {
    int own = random_index(source, LEVEL_SIZE);
    urto_body body = urto_collider_body(made->world, made->colliders[own]);
    urto_vec2 travel = random_vector(source, 10);
    if (!body.id)
        return;
    urto_hit hits[LEVEL_SIZE] = {0}, closest;
    int count = urto_body_cast_all(made->world, body, travel, NULL, hits, LEVEL_SIZE);
    spot on_it = made->drawings[own].strokes[0][0];
    check_hits(made, &made->drawings[own], vec2((float)on_it.x, (float)on_it.y), travel, hits,
               count);
    for (int i = 0; i < count; i++)
        assert_int_not_equal(hits[i].body.id, body.id);
    assert_int_equal(urto_body_cast(made->world, body, travel, NULL, &closest), count > 0);
    assert_same_hit(closest, hits[0]);
}

TEST(body_casts_agree_with_a_scan) { run_trials(try_body, 240, 80); }

static void check_overlaps(const level *made, const drawing *shape, const urto_collider *found,
                           int count) {
    bool is_found[LEVEL_SIZE] = {0};
    for (int i = 0; i < count; i++) {
        assert_true(i == 0 || found[i - 1].id < found[i].id);
        is_found[place_in_level(made, found[i])] = true;
    }
    for (int i = 0; i < LEVEL_SIZE; i++) {
        double gap = least_gap(shape, vec2(0, 0), &made->drawings[i]);
        gap = gap > NEAR ? gap : gap_between(shape, &made->drawings[i]);
        if (gap == 0 || fabs(gap) > BLUR)
            assert_int_equal(is_found[i], gap <= 0);
    }
    checked += count;
}

static void try_overlaps(const level *made, generator *source) {
    static sample shape;
    make_sample(&shape, source);
    urto_collider found[LEVEL_SIZE];
    check_overlaps(made, &shape.drawn, found,
                   urto_overlap_shape(made->world, shape.figure, NULL, found, LEVEL_SIZE));
    drawing point = draw_point(shape.center);
    check_overlaps(made, &point, found,
                   urto_overlap_point(made->world, shape.center, NULL, found, LEVEL_SIZE));
}

TEST(overlaps_agree_with_a_scan) { run_trials(try_overlaps, 1200, 500); }

static void check_closest(const drawing *shape, urto_vec2 point, urto_hit hit) {
    double distance = fmax(distance_to(shape, spot_of(point)), 0);
    assert_near(hit.distance, distance, BLUR);
    assert_between(distance_to(shape, spot_of(hit.point)), distance > 0 ? -BLUR : -9, BLUR);
    spot back = moved(hit.point, hit.normal, distance);
    assert_vec2_near(point, back.x, back.y, BLUR);
}

static void try_closest(const level *made, generator *source) {
    urto_vec2 point = random_vector(source, 1.5f * LEVEL_REACH);
    float reach = random_one_in(source, 2) ? INFINITY : 2;
    double least = HUGE_VAL;
    urto_hit hit;
    for (int i = 0; i < LEVEL_SIZE; i++) {
        assert_true(urto_collider_closest_point(made->world, made->colliders[i], point, &hit));
        check_closest(&made->drawings[i], point, hit);
        least = fmin(least, (double)hit.distance);
    }
    assert_int_equal(urto_closest_point(made->world, point, reach, NULL, &hit),
                     least <= (double)reach);
    if (!hit.collider.id)
        return;
    assert_exactly(hit.distance, least);
    check_closest(&made->drawings[place_in_level(made, hit.collider)], point, hit);
    checked++;
}

TEST(closest_points_agree_with_a_scan) { run_trials(try_closest, 400, 200); }

static void try_distances(const level *made, generator *source) {
    int a = random_index(source, LEVEL_SIZE);
    for (int b = 0; b < LEVEL_SIZE; b++) {
        if (a == b)
            continue;
        urto_collider_gap gap;
        assert_true(
            urto_colliders_distance(made->world, made->colliders[a], made->colliders[b], &gap));
        double expected = gap_between(&made->drawings[a], &made->drawings[b]);
        spot reached = moved(gap.point_a, gap.normal, (double)gap.distance);
        assert_vec2_near(gap.point_b, reached.x, reached.y, BLUR);
        assert_between(gap.distance, expected > 0 ? expected - BLUR : -9, expected + BLUR);
        assert_between(distance_to(&made->drawings[a], spot_of(gap.point_a)),
                       expected > 0 ? -BLUR : -9, BLUR);
        assert_between(distance_to(&made->drawings[b], spot_of(gap.point_b)),
                       expected > 0 ? -BLUR : -9, BLUR);
        checked += expected < 1;
    }
}

TEST(distances_agree_with_a_scan) { run_trials(try_distances, 120, 100); }

static void try_every_width(const level *made, generator *source) {
    static sample shape;
    make_sample(&shape, source);
    urto_vec2 travel = random_vector(source, 20);
    urto_hit first[2], hits[2];
    uint64_t hash = urto_world_hash(made->world);
    for (urto_simd simd = URTO_SIMD_SCALAR; simd <= URTO_SIMD_AVX512; simd++) {
        urto_world_set_simd(made->world, simd);
        checked += urto_shapecast(made->world, shape.figure, travel, NULL, &hits[0]);
        urto_closest_point(made->world, shape.center, 5, NULL, &hits[1]);
        if (simd == URTO_SIMD_SCALAR)
            memcpy(first, hits, sizeof hits);
        assert_same_hit(hits[0], first[0]);
        assert_same_hit(hits[1], first[1]);
    }
    assert_true(urto_world_hash(made->world) == hash);
}

TEST(queries_change_nothing_and_agree_at_every_lane_width) {
    run_trials(try_every_width, 200, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(rays_agree_with_a_scan),
        RULE(shape_casts_agree_with_a_scan),
        RULE(body_casts_agree_with_a_scan),
        RULE(overlaps_agree_with_a_scan),
        RULE(closest_points_agree_with_a_scan),
        RULE(distances_agree_with_a_scan),
        RULE(queries_change_nothing_and_agree_at_every_lane_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

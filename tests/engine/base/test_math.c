/* The public vector helpers and trigonometry, against the C library in double. */
#include "tests/support/fixture.h"
#include "tests/support/random.h"

#include <math.h>

#define STATED_ERROR 5e-7

static void check_sine_and_cosine(float angle) {
    assert_near(urto_sin(angle), sin((double)angle), STATED_ERROR);
    assert_near(urto_cos(angle), cos((double)angle), STATED_ERROR);
}

TEST(sine_and_cosine_are_within_the_stated_error_at_every_size_of_angle) {
    const float reaches[] = {1e-6f, 1e-2f, 1, 7, 1e2f, 1e4f, 1e6f, URTO_MAX_LENGTH};
    generator source = {1};
    for (int i = 0; i < COUNT_OF(reaches); i++) {
        for (int draw = 0; draw < 20000; draw++) {
            check_sine_and_cosine(random_between(&source, -reaches[i], reaches[i]));
        }
    }
    check_sine_and_cosine(URTO_MAX_LENGTH);
    check_sine_and_cosine(-URTO_MAX_LENGTH);
}

TEST(sine_and_cosine_hold_on_both_sides_of_every_eighth_of_a_turn) {
    for (int eighth = -64; eighth <= 64; eighth++) {
        float angle = (float)eighth * URTO_PI / 4;
        check_sine_and_cosine(nextafterf(angle, -100));
        check_sine_and_cosine(angle);
        check_sine_and_cosine(nextafterf(angle, 100));
    }
}

TEST(an_angle_of_zero_is_exact) {
    assert_exactly(urto_sin(0), 0);
    assert_exactly(urto_cos(0), 1);
    assert_vec2_exactly(urto_vec2_rotate(vec2(3, -4), 0), 3, -4);
}

TEST(arctangent_is_within_the_stated_error_at_every_scale) {
    const float reaches[] = {1e-30f, 1e-3f, 1, 1e3f, 1e30f};
    generator source = {2};
    for (int draw = 0; draw < 100000; draw++) {
        float x_reach = reaches[draw % 5];
        float y_reach = reaches[draw / 5 % 5];
        float x = random_between(&source, -x_reach, x_reach);
        float y = random_between(&source, -y_reach, y_reach);
        assert_near(urto_atan2(y, x), atan2((double)y, (double)x), STATED_ERROR);
        assert_between(urto_atan2(y, x), -URTO_PI, URTO_PI);
    }
}

TEST(arctangent_knows_the_axes_and_is_zero_at_the_origin) {
    assert_exactly(urto_atan2(0, 0), 0);
    assert_exactly(urto_atan2(0, -0.0f), 0);
    assert_exactly(urto_atan2(0, 2), 0);
    assert_near(urto_atan2(2, 0), URTO_PI / 2, STATED_ERROR);
    assert_near(urto_atan2(0, -2), URTO_PI, STATED_ERROR);
    assert_near(urto_atan2(-2, 0), -URTO_PI / 2, STATED_ERROR);
}

TEST(vector_arithmetic_is_exact_on_small_whole_numbers) {
    urto_vec2 a = {3, 4};
    urto_vec2 b = {-2, 16};
    assert_vec2_exactly(urto_vec2_add(a, b), 1, 20);
    assert_vec2_exactly(urto_vec2_sub(a, b), 5, -12);
    assert_vec2_exactly(urto_vec2_scale(a, -2), -6, -8);
    assert_vec2_exactly(urto_vec2_perpendicular(a), -4, 3);
    assert_exactly(urto_vec2_dot(a, b), 58);
    assert_exactly(urto_vec2_cross(a, b), 56);
    assert_exactly(urto_vec2_length(a), 5);
    assert_exactly(urto_vec2_distance(a, b), 13);
}

TEST(normalizing_keeps_the_direction_at_every_scale_and_leaves_zero) {
    const float scales[] = {1e-30f, 1e-6f, 1, 1e9f, 1e30f};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        assert_vec2_near(urto_vec2_normalize(vec2(3 * scales[i], -4 * scales[i])), 0.6, -0.8, 2e-7);
    }
    assert_vec2_exactly(urto_vec2_normalize(vec2(0, 0)), 0, 0);
}

TEST(interpolation_gives_its_ends_exactly) {
    generator source = {3};
    for (int draw = 0; draw < 1000; draw++) {
        urto_vec2 a = random_vector(&source, 1000);
        urto_vec2 b = random_vector(&source, 0.7f);
        assert_vec2_exactly(urto_vec2_lerp(a, b, 0), a.x, a.y);
        assert_vec2_exactly(urto_vec2_lerp(a, b, 1), b.x, b.y);
    }
    assert_vec2_exactly(urto_vec2_lerp(vec2(0, 8), vec2(4, 0), 0.25f), 1, 6);
}

TEST(a_pose_carries_a_point_to_the_world_and_back) {
    generator source = {4};
    for (int draw = 0; draw < 1000; draw++) {
        urto_pose pose;
        pose.position = random_vector(&source, 10);
        pose.angle = random_between(&source, -20, 20);
        urto_vec2 local = random_vector(&source, 2);
        double cosine = cos((double)pose.angle);
        double sine = sin((double)pose.angle);
        double x = cosine * (double)local.x - sine * (double)local.y;
        double y = sine * (double)local.x + cosine * (double)local.y;

        assert_vec2_near(urto_vec2_rotate(local, pose.angle), x, y, 3e-6);
        urto_vec2 point = urto_pose_to_world(pose, local);
        assert_vec2_near(point, x + (double)pose.position.x, y + (double)pose.position.y, 4e-6);
        assert_vec2_near(urto_pose_to_local(pose, point), local.x, local.y, 8e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(sine_and_cosine_are_within_the_stated_error_at_every_size_of_angle),
        RULE(sine_and_cosine_hold_on_both_sides_of_every_eighth_of_a_turn),
        RULE(an_angle_of_zero_is_exact),
        RULE(arctangent_is_within_the_stated_error_at_every_scale),
        RULE(arctangent_knows_the_axes_and_is_zero_at_the_origin),
        RULE(vector_arithmetic_is_exact_on_small_whole_numbers),
        RULE(normalizing_keeps_the_direction_at_every_scale_and_leaves_zero),
        RULE(interpolation_gives_its_ends_exactly),
        RULE(a_pose_carries_a_point_to_the_world_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

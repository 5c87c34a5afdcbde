/* Friction and bounciness, measured from how bodies slow and rebound. */
#include "tests/support/fixture.h"

typedef struct rig {
    urto_world *world;
    urto_collider surface;
    thing mover;
} rig;

static rig make_slide(void) {
    rig slide = {.world = make_world()};
    slide.surface = add_floor(slide.world);
    slide.mover = add_slab(slide.world, "sled", URTO_DYNAMIC, vec2(0, 0.1f), 2, 0.2f);
    urto_body_set_velocity(slide.world, slide.mover.body, vec2(20, 0));
    take_steps(slide.world, 10);
    return slide;
}

static double measure_friction(rig slide) {
    float before = urto_body_velocity(slide.world, slide.mover.body).x;
    take_steps(slide.world, 20);
    float after = urto_body_velocity(slide.world, slide.mover.body).x;
    return (double)(before - after) / (GRAVITY * 20 * STEP_TIME);
}

static rig make_court(void) {
    rig court = {.world = make_weightless_world()};
    court.surface = add_floor(court.world);
    court.mover = add_ball(court.world, "ball", 0, 5, 0.5f);
    return court;
}

/* The share of its speed that the ball keeps. */
static float measure_bounce(rig court, float speed) {
    urto_body_set_position(court.world, court.mover.body, vec2(0, 0.5f + 0.11f * speed));
    urto_body_set_velocity(court.world, court.mover.body, vec2(0, -speed));
    take_steps(court.world, 12);
    return urto_body_velocity(court.world, court.mover.body).y / speed;
}

/* Gives the surface 0.2 and the mover 0.8, as friction or as bounciness. */
static void set_picks(rig used, urto_combine surface, urto_combine mover, bool friction) {
    urto_material first = {.friction = 0.2f, .friction_combine = surface};
    urto_material second = {.friction = 0.8f, .friction_combine = mover};
    if (!friction) {
        first = (urto_material){.bounciness = 0.2f, .bounciness_combine = surface};
        second = (urto_material){.bounciness = 0.8f, .bounciness_combine = mover};
    }
    urto_collider_set_material(used.world, used.surface, first);
    urto_collider_set_material(used.world, used.mover.collider, second);
}

/* From the strongest pick to the weakest, with what each makes of 0.2 and 0.8. */
static const struct {
    urto_combine mode;
    double result;
} picks[] = {
    {URTO_COMBINE_MAXIMUM, 0.8},        {URTO_COMBINE_MINIMUM, 0.2}, {URTO_COMBINE_MULTIPLY, 0.16},
    {URTO_COMBINE_GEOMETRIC_MEAN, 0.4}, {URTO_COMBINE_AVERAGE, 0.5}, {URTO_COMBINE_DEFAULT, -1},
};

static double expected_result(int a, int b, double with_no_pick) {
    int winner = a < b ? a : b;
    return picks[winner].mode == URTO_COMBINE_DEFAULT ? with_no_pick : picks[winner].result;
}

TEST(friction_is_the_geometric_mean_unless_the_stronger_pick_says_otherwise) {
    for (int a = 0; a < COUNT_OF(picks); a++) {
        for (int b = 0; b < COUNT_OF(picks); b++) {
            rig slide = make_slide();
            set_picks(slide, picks[a].mode, picks[b].mode, true);
            assert_near(measure_friction(slide), expected_result(a, b, 0.4), 0.004);
        }
    }
}

TEST(bounciness_is_the_maximum_unless_the_stronger_pick_says_otherwise) {
    for (int a = 0; a < COUNT_OF(picks); a++) {
        for (int b = 0; b < COUNT_OF(picks); b++) {
            rig court = make_court();
            set_picks(court, picks[a].mode, picks[b].mode, false);
            assert_near(measure_bounce(court, 10), expected_result(a, b, 0.8), 0.002);
        }
    }
}

TEST(the_default_material_rubs_at_four_tenths_and_does_not_bounce) {
    assert_near(measure_friction(make_slide()), 0.4, 0.004);
    assert_near(measure_bounce(make_court(), 10), 0, 0.002);
}

TEST(a_change_of_friction_applies_to_a_contact_that_already_exists) {
    rig slide = make_slide();
    log_world(slide.world, EXITS);
    urto_collider_set_friction(slide.world, slide.surface, 0);
    assert_near(measure_friction(slide), 0, 1e-4);
    urto_collider_set_friction(slide.world, slide.surface, 0.9f);
    urto_collider_set_friction(slide.world, slide.mover.collider, 0.9f);
    assert_near(measure_friction(slide), 0.9, 0.009);
    assert_log("");
}

TEST(a_change_of_bounciness_applies_to_a_contact_that_already_exists) {
    rig court = make_court();
    urto_body_set_position(court.world, court.mover.body, vec2(0, 0.5f));
    take_steps(court.world, 3);
    urto_collider_set_bounciness(court.world, court.surface, 0.5f);
    urto_body_set_velocity(court.world, court.mover.body, vec2(0, -4));
    take_steps(court.world, 2);
    assert_vec2_near(urto_body_velocity(court.world, court.mover.body), 0, 2, 0.01);
}

TEST(a_sleeper_slides_off_a_slope_that_turns_to_ice) {
    urto_world *world = make_world();
    urto_world_set_gravity(world, vec2(2, -10));
    urto_collider slope = add_floor(world);
    thing crate = add_crate(world, "crate", 0, 0.5f);
    take_steps(world, STEPS_TO_SLEEP);
    assert_false(urto_body_awake(world, crate.body));
    urto_collider_set_friction(world, slope, 0);
    take_steps(world, 60);
    assert_vec2_near(urto_body_velocity(world, crate.body), 2, 0, 0.002);
}

TEST(impacts_slower_than_the_threshold_do_not_bounce) {
    rig court = make_court();
    urto_collider_set_bounciness(court.world, court.mover.collider, 0.9f);
    assert_near(measure_bounce(court, 0.95f), 0, 0.01);
    assert_near(measure_bounce(court, 1.05f), 0.9, 0.002);
    urto_world_set_bounce_threshold(court.world, 5);
    assert_near(measure_bounce(court, 4.9f), 0, 0.01);
    assert_near(measure_bounce(court, 5.1f), 0.9, 0.002);
    urto_world_set_bounce_threshold(court.world, 0);
    assert_near(measure_bounce(court, 0.2f), 0.9, 0.002);
}

TEST(a_bounciness_of_one_always_keeps_the_speed) {
    const float speeds[] = {0.05f, 0.3f, 0.99f, 7, 500};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        rig court = make_court();
        urto_collider_set_bounciness(court.world, court.mover.collider, 1);
        assert_near(measure_bounce(court, speeds[i]), 1, 1e-4);
    }
}

TEST(equal_balls_of_bounciness_one_swap_velocities) {
    urto_world *world = make_weightless_world();
    thing cue = add_ball(world, "cue", -2.03f, 0, 0.5f);
    thing target = add_ball(world, "target", 0, 0, 0.5f);
    urto_collider_set_bounciness(world, cue.collider, 1);
    urto_body_set_velocity(world, cue.body, vec2(4, 0));
    urto_body_set_awake(world, target.body, false);
    take_steps(world, 30);
    assert_vec2_near(urto_body_velocity(world, cue.body), 0, 0, 1e-3);
    assert_vec2_near(urto_body_velocity(world, target.body), 4, 0, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(friction_is_the_geometric_mean_unless_the_stronger_pick_says_otherwise),
        RULE(bounciness_is_the_maximum_unless_the_stronger_pick_says_otherwise),
        RULE(the_default_material_rubs_at_four_tenths_and_does_not_bounce),
        RULE(a_change_of_friction_applies_to_a_contact_that_already_exists),
        RULE(a_change_of_bounciness_applies_to_a_contact_that_already_exists),
        RULE(a_sleeper_slides_off_a_slope_that_turns_to_ice),
        RULE(impacts_slower_than_the_threshold_do_not_bounce),
        RULE(a_bounciness_of_one_always_keeps_the_speed),
        RULE(equal_balls_of_bounciness_one_swap_velocities),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

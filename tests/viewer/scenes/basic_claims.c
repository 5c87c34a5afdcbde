#include "tests/viewer/scenes/claims.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SPEED 6.0f
#define STEP_LENGTH (SPEED / 60)
/* Where the ball's centre is when it touches the trigger, and a wall. */
#define TRIGGER_REACH 1.6f
#define WALL_REACH 5.4f

/* 'r' for red, 'b' for blue and 'w' for white. */
static char ball_color(const play *game) {
    urto_collider ball = kit_collider(game->scene.world, play_body(game, 0));
    urto_color color = game->scene.type->color(&game->scene, ball, (urto_color){0});
    if (color.green > 200)
        return 'w';
    return color.red > color.blue ? 'r' : 'b';
}

CLAIM(the_ball_reverses_at_each_wall_and_keeps_its_speed_and_height) {
    urto_body ball = play_body(game, 0);
    assert_exactly(urto_body_gravity_scale(world, ball), 0);
    int reversals = 0;
    bool going_right = true;
    for (int step = 0; step < 60 * 60; step++) {
        assert_ok(urto_world_step(world));
        urto_vec2 position = urto_body_position(world, ball);
        float velocity = urto_body_velocity(world, ball).x;
        assert_near(fabsf(velocity), SPEED, 0.01);
        assert_near(position.x, 0, WALL_REACH + 0.02f);
        assert_near(position.y, 0, 0.001);
        if ((velocity > 0) != going_right) {
            assert_near(position.x, going_right ? WALL_REACH : -WALL_REACH, 1.1f * STEP_LENGTH);
            going_right = !going_right;
            reversals++;
        }
    }
    assert_int_equal(reversals, 33);
}

CLAIM(the_ball_is_red_in_the_trigger_and_blue_once_it_has_left) {
    bool has_entered = false;
    for (int step = 0; step < 600; step++) {
        assert_ok(urto_world_step(world));
        float gap = fabsf(urto_body_position(world, play_body(game, 0)).x) - TRIGGER_REACH;
        if (gap < -STEP_LENGTH / 2) {
            assert_int_equal(ball_color(game), 'r');
            has_entered = true;
        } else if (gap > STEP_LENGTH / 2) {
            assert_int_equal(ball_color(game), has_entered ? 'b' : 'w');
        }
    }
    assert_true(has_entered);
}

CLAIM(the_preview_logs_each_event_once_and_on_time) {
    static const struct {
        double seconds;
        const char *text;
    } round_trip[] = {
        {0.4, " s  trigger Enter    the ball turns red\n"},
        {0.933, " s  trigger Exit     the ball turns blue\n"},
        {1.567, " s  collision Enter  the ball bounces off the right wall\n"},
        {2.2, " s  trigger Enter    the ball turns red\n"},
        {2.733, " s  trigger Exit     the ball turns blue\n"},
        {3.367, " s  collision Enter  the ball bounces off the left wall\n"},
    };
    play_run(game, game->scene.type->preview_steps, NULL);
    char *text = game->said;
    for (int trip = 0; trip < 2; trip++) {
        for (int i = 0; i < COUNT_OF(round_trip); i++) {
            double seconds = strtod(text, &text);
            assert_memory_equal(text, round_trip[i].text, strlen(round_trip[i].text));
            text += strlen(round_trip[i].text);
            assert_near(seconds, 3.6 * trip + round_trip[i].seconds, 0.04);
        }
    }
    assert_string_equal(text, "");
}

CLAIM(only_the_dynamic_box_falls) {
    urto_body box = play_tagged(game, "change my type");
    assert_near(urto_body_angle(world, play_tagged(game, "kinematic, given a spin")), -1.2, 1e-4);
    assert_near(play_place(game, "kinematic, given a place").x, 4.5 + 2 * sin(1.2), 1e-4);
    urto_body_set_position(world, box, (urto_vec2){8, 20});
    play_set(game, "White box", URTO_STATIC);
    play_run(game, 10, NULL);
    assert_exactly(urto_body_position(world, box).y, 20);
    play_set(game, "White box", URTO_DYNAMIC);
    play_run(game, 30, NULL);
    assert_near(urto_body_position(world, box).y, 20 - 9.81 / 8, 0.01);
}

CLAIM(smoother_boxes_slide_further_and_bouncier_balls_rise_higher) {
    static const char *const boxes[] = {"friction 0.6", "friction 0.15", "friction 0.05",
                                        "friction 0"};
    static const char *const balls[] = {"0", "0.4", "0.7", "1"};
    for (int i = 1; i < 4; i++) {
        assert_true(play_place(game, boxes[i]).x > play_place(game, boxes[i - 1]).x + 0.5f);
        assert_true(play_place(game, balls[i]).y > play_place(game, balls[i - 1]).y + 0.5f);
    }
    play_set(game, "Combine", URTO_COMBINE_MINIMUM);
    play_run(game, 130, NULL);
    assert_near(play_place(game, "1").y, 0.8, 0.01);
}

CLAIM(each_box_moves_as_its_label_says) {
    assert_near(play_place(game, "gravity 0.2").y, 11, 0.01);
    assert_near(play_place(game, "plain").y, 7.05, 0.01);
    assert_between(play_place(game, "linear drag").y, 10.4, 10.8);
    assert_near(urto_body_angular_velocity(world, play_tagged(game, "angular drag")), 8 / exp(1),
                0.05);
    assert_true(play_place(game, "1 kg").y > 3 && play_place(game, "a force").y > 9);
    assert_exactly(urto_body_angle(world, play_tagged(game, "frozen angle")), 0);
    assert_exactly(play_place(game, "frozen x").x, 2.1f);
    assert_exactly(play_place(game, "frozen y").y, 3);
    play_run(game, 301, NULL);
    assert_near(play_place(game, "plain").y, 12, 0.01);
}

CLAIM(one_pile_of_four_is_awake) {
    assert_exactly(play_figure(game, "Awake: "), 21 + 2);
    play_set(game, "Allow sleep", 0);
    play_run(game, 1, NULL);
    assert_exactly(play_figure(game, "Awake: "), 4 * 21 + 2);
}

CLAIM(each_bin_gets_one_colour) {
    static const char *const colors[] = {"Blue", "Green", "Red"};
    (void)game;
    for (int bin = 0; bin < 3; bin++) {
        urto_collider found[64];
        urto_figure inside = urto_figure_box((urto_vec2){4.5f * (float)(bin - 1), 1}, 4, 1.5f, 0);
        int count = urto_overlap_shape(world, inside, NULL, found, COUNT_OF(found));
        assert_in_range(count, 3, COUNT_OF(found));
        for (int i = 0; i < count; i++)
            assert_string_equal(urto_layer_name(world, urto_collider_layer(world, found[i])),
                                colors[bin]);
    }
}

CLAIM(the_score_is_the_number_of_missing_coins) {
    urto_collider colliders[128];
    int count = urto_world_colliders(world, colliders, COUNT_OF(colliders)), missing = 0;
    for (int i = 0; i < count; i++)
        missing += !urto_collider_enabled(world, colliders[i]);
    assert_true(missing > 3 && play_figure(game, "Hit: ") > 3);
    assert_exactly(play_figure(game, "Enter: "), missing);
    play_run(game, 240, NULL);
    assert_null(strstr(tally_scene(&game->scene).labels, ": 0"));
}

CLAIM(each_pair_has_the_reason_that_it_is_labelled_with) {
    static const urto_reason reasons[] = {
        URTO_REASON_COLLIDING,   URTO_REASON_NOT_TOUCHING, URTO_REASON_LAYERS,
        URTO_REASON_GROUP,       URTO_REASON_IGNORED,      URTO_REASON_TRIGGER,
        URTO_REASON_DISABLED,    URTO_REASON_SAME_BODY,    URTO_REASON_JOINT,
        URTO_REASON_BOTH_STATIC, URTO_REASON_NOT_DYNAMIC,  URTO_REASON_ONE_WAY,
        URTO_REASON_FILTER,      URTO_REASON_ELEVATION};
    assert_int_equal(game->scene.caption_count, COUNT_OF(reasons));
    urto_collider all[64];
    urto_world_colliders(world, all, COUNT_OF(all));
    for (int i = 0; i < 20 * COUNT_OF(reasons); i++) {
        int pair = i % COUNT_OF(reasons), first = 2 * pair;
        play_hover(game, game->scene.captions[pair].at.x, game->scene.captions[pair].at.y + 1);
        urto_explanation why = urto_colliders_explain(world, all[first], all[first + 1]);
        assert_int_equal(why.reason, reasons[pair]);
        assert_non_null(strstr(play_status(game), why.sentence));
    }
}

const claim basic_claims[] = {
    {"bounce", 0, NAMED(the_ball_reverses_at_each_wall_and_keeps_its_speed_and_height)},
    {"bounce", 0, NAMED(the_ball_is_red_in_the_trigger_and_blue_once_it_has_left)},
    {"bounce", 0, NAMED(the_preview_logs_each_event_once_and_on_time)},
    {"bodies", 60, NAMED(only_the_dynamic_box_falls)},
    {"materials", 130, NAMED(smoother_boxes_slide_further_and_bouncier_balls_rise_higher)},
    {"motion", 60, NAMED(each_box_moves_as_its_label_says)},
    {"sleep", 225, NAMED(one_pile_of_four_is_awake)},
    {"layers", 600, NAMED(each_bin_gets_one_colour)},
    {"events", 230, NAMED(the_score_is_the_number_of_missing_coins)},
    {"why", 30, NAMED(each_pair_has_the_reason_that_it_is_labelled_with)},
    {0},
};

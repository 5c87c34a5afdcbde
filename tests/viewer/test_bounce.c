/* The demo's motion, events and colours. */
#include "tests/viewer/demo.h"
#include "tests/viewer/pixels.h"
#include "viewer/headless.h"

#include <math.h>
#include <stdlib.h>

#define SPEED 6.0f
#define STEP_LENGTH (SPEED / 60)
/* Where the ball's centre is when it touches the trigger, and a wall. */
#define TRIGGER_REACH 1.6f
#define WALL_REACH 5.4f

static viewer_color ball_color(const demo *game) {
    return game->scene.type->color(game->circle, (viewer_color){0}, game->scene.state);
}

TEST(the_ball_reverses_at_each_wall_and_keeps_its_speed_and_height) {
    demo game = demo_create();
    urto_world *world = game.scene.world;
    assert_exactly(urto_body_gravity_scale(world, game.ball), 0);
    int reversals = 0;
    bool going_right = true;
    for (int step = 0; step < 60 * 60; step++) {
        assert_ok(urto_world_step(world));
        urto_vec2 position = urto_body_position(world, game.ball);
        float velocity = urto_body_velocity(world, game.ball).x;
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
    demo_destroy(&game);
}

TEST(the_ball_is_red_in_the_trigger_and_blue_once_it_has_left) {
    demo game = demo_create();
    bool has_entered = false;
    for (int step = 0; step < 600; step++) {
        assert_ok(urto_world_step(game.scene.world));
        float gap = fabsf(urto_body_position(game.scene.world, game.ball).x) - TRIGGER_REACH;
        if (gap < -STEP_LENGTH / 2) {
            assert_true(is_red(ball_color(&game)));
            has_entered = true;
        } else if (gap > STEP_LENGTH / 2) {
            assert_true(has_entered ? is_blue(ball_color(&game)) : is_white(ball_color(&game)));
        }
    }
    assert_true(has_entered);
    demo_destroy(&game);
}

TEST(the_preview_logs_each_event_once_and_on_time) {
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
    demo game = demo_create();
    assert_true(viewer_run_headless(&game.scene));
    assert_int_equal(fseek(game.log, 0, SEEK_SET), 0);
    char line[128];
    for (int trip = 0; trip < 2; trip++) {
        for (int i = 0; i < COUNT_OF(round_trip); i++) {
            assert_non_null(fgets(line, sizeof line, game.log));
            char *text;
            double seconds = strtod(line, &text);
            assert_string_equal(text, round_trip[i].text);
            assert_near(seconds, 3.6 * trip + round_trip[i].seconds, 0.04);
        }
    }
    assert_null(fgets(line, sizeof line, game.log));
    demo_destroy(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_reverses_at_each_wall_and_keeps_its_speed_and_height),
        cmocka_unit_test(the_ball_is_red_in_the_trigger_and_blue_once_it_has_left),
        cmocka_unit_test(the_preview_logs_each_event_once_and_on_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

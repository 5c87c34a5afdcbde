/* The `track` scene, played in the viewer. */
#include "tests/viewer/app/user.h"
#include "viewer/scenes/racing/venue.h"

#include <stdlib.h>
#include <string.h>

static viewer_player *open_track(void) { return play_scene(viewer_scene_named("track")); }
static const race *race_of(const viewer_player *player) {
    return &((const race_day *)player->scene->state)->contest;
}
static urto_body car_of(const viewer_player *player, int index) {
    return race_of(player)->racers[index].vehicle.body;
}
static float own_speed(const viewer_player *player) {
    return car_velocity(&race_of(player)->racers[0].vehicle, player->scene->world).x;
}

static bool says(const viewer_player *player, const char *words) {
    char text[1024];
    player->scene->type->status(player->scene, text, sizeof text);
    return strstr(text, words) != NULL;
}

static void hold(SDL_Keycode key, int frames) {
    send_key(SDL_KEYDOWN, key, 0);
    look();
    let_time_pass(frames);
    send_key(SDL_KEYUP, key, 0);
    look();
}

TEST(the_keys_take_over_from_the_autopilot_and_drive_steer_and_reverse) {
    viewer_player *player = open_track();
    let_time_pass(40);
    assert_true(says(player, "autopilot") && own_speed(player) > 2);
    hold(SDLK_DOWN, 80);
    assert_true(!says(player, "autopilot") && own_speed(player) < -3);
    hold(SDLK_UP, 80);
    assert_between(own_speed(player), 5, 15);
    float heading = urto_body_angle(player->scene->world, car_of(player, 0));
    hold(SDLK_LEFT, 12);
    assert_between(urto_body_angle(player->scene->world, car_of(player, 0)) - heading, 0.05, 0.6);
    hold(SDLK_d, 24);
    assert_true(urto_body_angular_velocity(player->scene->world, car_of(player, 0)) < -0.5f);
    hold(SDLK_x, 150);
    assert_near(own_speed(player), 0, 0.1);
}

/* Whether some car is right over another. */
static bool find_crossing(const viewer_player *player, int *upper, int *lower) {
    const urto_world *world = player->scene->world;
    for (int i = 0; i < RACE_MOST_CARS * RACE_MOST_CARS; i++) {
        urto_body a = car_of(player, *upper = i / RACE_MOST_CARS),
                  b = car_of(player, *lower = i % RACE_MOST_CARS);
        if (urto_vec2_distance(urto_body_position(world, a), urto_body_position(world, b)) < 1.5f &&
            urto_body_elevation(world, a) - urto_body_elevation(world, b) > 4)
            return true;
    }
    return false;
}

static bool shows_livery(const viewer_player *player, int index) {
    urto_pose pose = urto_body_render_pose(player->scene->world, car_of(player, index));
    urto_vec2 bonnet = urto_pose_to_world(pose, vec2(1.5f, 0));
    urto_color seen = color_over(bonnet.x, bonnet.y), paint = venue_livery(index);
    return abs(seen.red - paint.red) + abs(seen.green - paint.green) + abs(seen.blue - paint.blue) <
           40;
}

TEST(cars_soon_cross_at_a_bridge_and_the_upper_is_drawn_on_top) {
    viewer_player *player = open_track();
    int upper, lower;
    for (int step = 0; !find_crossing(player, &upper, &lower); step++) {
        assert_between(step, 0, 1800);
        viewer_player_step(player);
    }
    look();
    assert_true(shows_livery(player, upper));
    assert_false(shows_livery(player, lower));
}

TEST(a_lap_is_counted_and_timed) {
    viewer_player *player = open_track();
    click_on("Seed +");
    while (!says(player, "You: lap 2")) {
        assert_between(urto_world_time(player->scene->world), 0, 120);
        viewer_scene_step(player->scene, NULL);
    }
    const racer *own = &race_of(player)->racers[0];
    assert_near(own->last_lap, urto_world_time(player->scene->world) - 2, 1);
    assert_true(says(player, "Checkpoint 1 of 16") && says(player, "best"));
}

TEST(each_control_changes_the_track_or_the_view) {
    viewer_player *player = open_track();
    const char *const labels[] = {"Seed +", "Length", "Curviness", "Track"};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        uint64_t hash = urto_world_hash(player->scene->world), picture = picture_of_world();
        click_on(labels[i]);
        look();
        assert_int_equal(urto_world_hash(player->scene->world) == hash, i == 3);
        assert_true(i < 3 || picture_of_world() != picture);
    }
}

TEST(the_timeline_gives_the_car_back_to_the_autopilot) {
    viewer_player *player = open_track();
    let_time_pass(20);
    uint64_t hash = urto_world_hash(player->scene->world);
    hold(SDLK_LEFT, 5);
    for (int i = 0; i < 10; i++)
        send_key(SDL_KEYDOWN, SDLK_COMMA, 0);
    look();
    click_on("Resume here");
    let_time_pass(5);
    assert_true(says(player, "autopilot"));
    assert_int_equal(urto_world_hash(player->scene->world), hash);
}

TEST(the_race_goes_on_when_a_car_or_the_circuit_is_destroyed) {
    viewer_player *player = open_track();
    urto_body_destroy(player->scene->world, car_of(player, 0));
    let_time_pass(30);
    urto_body_destroy(player->scene->world, race_of(player)->circuit);
    let_time_pass(30);
    look();
    assert_int_equal(player->scene->errors, 0);
    assert_true(race_of(player)->field[1].speed > 3);
}

TEST(the_log_names_the_cars_and_the_start_line) {
    open_track();
    let_time_pass(125);
    look();
    assert_true(shows("Enter Start line, You"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SESSION(the_keys_take_over_from_the_autopilot_and_drive_steer_and_reverse),
        SESSION(cars_soon_cross_at_a_bridge_and_the_upper_is_drawn_on_top),
        SESSION(a_lap_is_counted_and_timed),
        SESSION(each_control_changes_the_track_or_the_view),
        SESSION(the_timeline_gives_the_car_back_to_the_autopilot),
        SESSION(the_log_names_the_cars_and_the_start_line),
        SESSION(the_race_goes_on_when_a_car_or_the_circuit_is_destroyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

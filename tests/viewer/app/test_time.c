/* Pausing, slowing, and the timeline. */
#include "tests/support/ledger.h"
#include "tests/viewer/app/user.h"

typedef struct game {
    urto_world *world;
    thing ball;
    int updates, events, drawings;
    bool agrees;
    uint64_t asked_about;
} game;

static void count_update(urto_world *world, float dt, void *context) {
    (void)world, (void)dt;
    ((game *)context)->updates++;
}

static void count_event(urto_world *world, const urto_collision *collision, void *context) {
    (void)world, (void)collision;
    ((game *)context)->events++;
}

static void count_drawing(const urto_world *world, const urto_drawer *drawer, void *context) {
    (void)world, (void)drawer;
    ((game *)context)->drawings++;
}

static bool consent(const urto_world *past, void *context) {
    game *g = context;
    g->asked_about = urto_world_step_count(past);
    return g->agrees;
}

/* A ball flies from x = -8 at 6 m/s, past crates that fall to the floor. */
static urto_viewer_def start(game *g) {
    *g = (game){.world = make_world()};
    add_floor(g->world);
    for (int i = 0; i < 4; i++)
        add_crate(g->world, "crate", 0.3f * (float)i, 1 + 1.2f * (float)i);
    g->ball = add_ball(g->world, "marked", -8, 10, 1);
    urto_body_set_gravity_scale(g->world, g->ball.body, 0);
    urto_body_set_velocity(g->world, g->ball.body, vec2(6, 0));
    urto_world_set_fixed_update(g->world, count_update, g);
    urto_world_set_callbacks(g->world, &(urto_callbacks){.on_collision_enter = count_event,
                                                         .on_collision_stay = count_event,
                                                         .on_collision_exit = count_event,
                                                         .context = g});
    urto_viewer_def def = small_viewer();
    def.draw = count_drawing;
    def.context = g;
    return def;
}

static bool ball_shows_at(float x) { return is_marked(color_over(x, 10.5f)); }

static void scrub_to(float fraction) {
    viewer_rect track = widget("Timeline");
    float x = track.x + fraction * track.width, y = urto_viewer_rect_center(track).y;
    drag(SDL_BUTTON_LEFT, urto_viewer_rect_center(track), vec2(x, y));
    look();
}

TEST(watching_and_scrubbing_change_neither_the_hash_nor_the_events) {
    game alone, watched;
    start(&alone);
    take_steps(alone.world, 120);
    urto_viewer_def def = start(&watched);
    watch(watched.world, def);
    let_time_pass(60);
    click(over(0, 0.5f));
    scrub_to(0.3f);
    type_key(SDLK_END);
    type_key(SDLK_SPACE);
    let_time_pass(60);
    assert_int_equal(urto_world_hash(watched.world), urto_world_hash(alone.world));
    assert_true(alone.events > 100);
    assert_int_equal(watched.events, alone.events);
    assert_int_equal(watched.updates, 120);
}

TEST(pause_step_and_slow_motion_pace_the_game) {
    urto_world *world = make_world();
    urto_viewer *viewer = watch(world, small_viewer());
    click_on("Pause");
    let_time_pass(10);
    assert_int_equal(urto_world_step_count(world), 0);
    click_on("Step");
    type_key(SDLK_PERIOD);
    let_time_pass(10);
    assert_int_equal(urto_world_step_count(world), 2);
    click_on("1/4");
    click_on("Play");
    let_time_pass(40);
    assert_int_equal(urto_world_step_count(world), 12);

    type_key(SDLK_RIGHTBRACKET);
    assert_exactly(urto_viewer_time(viewer, 0.1), 0.05);
    assert_int_equal(urto_viewer_steps(viewer, 1e300), urto_world_max_steps_per_advance(world));
    type_key(SDLK_PERIOD);
    assert_exactly(urto_viewer_time(viewer, 0.1), 0);
    type_key(SDLK_PERIOD);
    assert_int_equal(urto_world_advance(world, urto_viewer_time(viewer, 0.1)), 1);
    assert_int_equal(urto_world_advance(world, urto_viewer_time(viewer, 0.1)), 0);
}

TEST(the_past_is_a_copy_that_cannot_be_changed_or_resumed_without_consent) {
    game g;
    urto_viewer_def def = start(&g);
    urto_viewer *viewer = watch(g.world, def);
    let_time_pass(120);
    uint64_t hash = urto_world_hash(g.world);
    scrub_to(0);
    assert_true(ball_shows_at(-8) && !ball_shows_at(4));
    assert_null(urto_world_callbacks(viewer->playback.past).on_collision_enter);
    int drawings = g.drawings;
    drag(SDL_BUTTON_LEFT, over(-8, 10), over(-6, 10));
    assert_toast("cannot be changed");
    click_on("Resume here");
    assert_toast("no resume hook");
    let_time_pass(5);
    assert_int_equal(urto_world_hash(g.world), hash);
    assert_int_equal(g.drawings, drawings);
    click_on("Live");
    assert_true(ball_shows_at(4) && !ball_shows_at(-8));
}

TEST(with_consent_the_game_goes_on_from_the_past_as_it_did_before) {
    game g;
    urto_viewer_def def = start(&g);
    def.resume = consent;
    urto_viewer *viewer = watch(g.world, def);
    let_time_pass(120);
    uint64_t hash = urto_world_hash(g.world);
    scrub_to(0.5f);
    type_key(SDLK_COMMA);
    type_key(SDLK_COMMA);
    type_key(SDLK_PERIOD);
    type_key(SDLK_SPACE);
    assert_toast("refused");
    assert_int_equal(g.asked_about, 59);
    assert_int_equal(urto_world_step_count(g.world), 120);

    g.agrees = true;
    type_key(SDLK_SPACE);
    assert_int_equal(urto_world_step_count(g.world), 59);
    assert_int_equal(viewer->timeline.count, 60);
    let_time_pass(61);
    assert_int_equal(urto_world_hash(g.world), hash);
    assert_int_equal(g.updates, 120 + 61);

    click_on("Restart");
    assert_vec2_exactly(urto_body_position(g.world, g.ball.body), -8, 10);
    let_time_pass(120);
    assert_int_equal(urto_world_hash(g.world), hash);
}

TEST(the_colour_hook_is_not_asked_about_what_the_game_has_destroyed) {
    game g;
    urto_viewer_def def = start(&g);
    watch(g.world, def);
    let_time_pass(10);
    urto_body_destroy(g.world, g.ball.body);
    let_time_pass(10);
    scrub_to(0);
    assert_false(ball_shows_at(-8));
    assert_false(same_color(color_over(-8.2f, 10.5f), color_over(-5.2f, 10.5f)));
}

TEST(a_rollback_by_the_game_cuts_the_timeline_and_ends_a_visit_to_what_it_undid) {
    game g;
    urto_viewer_def def = start(&g);
    urto_viewer *viewer = watch(g.world, def);
    let_time_pass(20);
    urto_snapshot *saved = urto_snapshot_create(g.world);
    let_time_pass(20);
    scrub_to(0.25f);
    urto_world_restore(g.world, saved);
    take_steps(g.world, 20);
    look();
    assert_true(ball_shows_at(-7));
    scrub_to(0.9f);
    urto_world_restore(g.world, saved);
    look();
    assert_false(shows("Live"));
    assert_int_equal(viewer->timeline.count, 20);
    urto_snapshot_destroy(saved);
}

TEST(the_game_may_destroy_its_world_at_any_time_and_give_another) {
    game g, next;
    urto_viewer_def def = start(&g);
    urto_viewer *viewer = watch(g.world, def);
    let_time_pass(20);
    scrub_to(0);
    click(over(-8, 10));
    press(SDL_BUTTON_LEFT);
    look();
    discard_world(g.world); /* which fails if the viewer keeps any of its memory */
    point_at(over(0, 0));
    static const SDL_Keycode keys[] = {SDLK_SPACE, SDLK_COMMA, SDLK_PERIOD, SDLK_r,      SDLK_f,
                                       SDLK_e,     SDLK_F5,    SDLK_F6,     SDLK_DELETE, SDLK_HOME};
    for (int i = 0; i < COUNT_OF(keys); i++)
        send_key(SDL_KEYDOWN, keys[i], 0);
    click_on("Step");
    assert_false(ball_shows_at(-8));
    assert_exactly(urto_viewer_time(viewer, 0.5), 0.5);

    start(&next);
    assert_ok(urto_viewer_set_world(viewer, next.world));
    look();
    assert_true(ball_shows_at(-8));
}

static uint64_t gap_after(const viewer_timeline *timeline, int index) {
    return timeline->moments[index + 1].step - timeline->moments[index].step;
}

TEST(a_full_timeline_thins_the_old_and_keeps_the_first_and_the_one_on_show) {
    game g;
    urto_viewer_def def = start(&g);
    urto_viewer *viewer = watch(g.world, def);
    const viewer_timeline *timeline = &viewer->timeline;
    let_time_pass(60);
    size_t budget = viewer->def.timeline_memory = timeline->memory;
    scrub_to(0.62f);
    uint64_t on_show = urto_world_step_count(viewer->playback.past);
    for (int i = 0; i < 600; i++) {
        take_steps(g.world, 1);
        assert_true(timeline->memory <= budget);
    }
    assert_int_equal(timeline->moments[0].step, 0);
    assert_int_equal(timeline->moments[urto_viewer_playback_place(viewer)].step, on_show);
    assert_int_equal(gap_after(timeline, timeline->count - 2), 1);
    assert_between(gap_after(timeline, 2), 8, 200);

    viewer->def.timeline_memory = SIZE_MAX;
    take_steps(g.world, VIEWER_MAX_MOMENTS);
    assert_int_equal(timeline->count, VIEWER_MAX_MOMENTS - 1);
}

TEST(a_world_too_big_for_the_budget_has_no_past) {
    game g;
    urto_viewer_def def = start(&g);
    def.timeline_memory = 100;
    urto_viewer *viewer = watch(g.world, def);
    let_time_pass(10);
    type_key(SDLK_COMMA);
    assert_int_equal(viewer->timeline.memory, 0);
    assert_false(shows("Live"));
    assert_true(ball_shows_at(-7));
}

TEST(a_lack_of_memory_for_the_past_is_no_concern_of_the_games) {
    ledger accounts;
    urto_world_def def = urto_world_defaults();
    def.allocator = open_ledger(&accounts);
    def.on_error = collect_report;
    urto_world *world = urto_world_create(&def);
    add_ball(world, "ball", 0, 0, 1);

    urto_viewer *viewer = watch(world, small_viewer());
    let_time_pass(9);
    accounts.failing_request = accounts.requests + 1;
    let_time_pass(1);
    assert_int_equal(viewer->timeline.count, 5);

    accounts.failing_request = accounts.requests + 1;
    type_key(SDLK_COMMA);
    assert_toast("not enough memory");
    type_key(SDLK_COMMA);
    assert_true(shows("Live"));
    urto_world_destroy(world);
    assert_true(ledger_is_settled(&accounts));
}

TEST(a_crowded_world_is_kept_less_often_and_heard_only_while_the_log_shows) {
    urto_world *world = make_world();
    for (int i = 0; i < 6000; i++)
        add_ball(world, "ball", (float)(i % 100), 0.01f * (float)(i - i % 100), 0.1f);
    urto_viewer *viewer = watch(world, small_viewer());
    let_time_pass(12);
    assert_between(viewer->timeline.count, 3, 8);
    assert_null(urto_world_observer(world).on_event);
    click_on("Events");
    assert_non_null(urto_world_observer(world).on_event);
    type_key(SDLK_TAB);
    assert_null(urto_world_observer(world).on_event);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SESSION(watching_and_scrubbing_change_neither_the_hash_nor_the_events),
        SESSION(pause_step_and_slow_motion_pace_the_game),
        SESSION(the_past_is_a_copy_that_cannot_be_changed_or_resumed_without_consent),
        SESSION(with_consent_the_game_goes_on_from_the_past_as_it_did_before),
        SESSION(the_colour_hook_is_not_asked_about_what_the_game_has_destroyed),
        SESSION(a_rollback_by_the_game_cuts_the_timeline_and_ends_a_visit_to_what_it_undid),
        SESSION(the_game_may_destroy_its_world_at_any_time_and_give_another),
        SESSION(a_full_timeline_thins_the_old_and_keeps_the_first_and_the_one_on_show),
        SESSION(a_world_too_big_for_the_budget_has_no_past),
        SESSION(a_lack_of_memory_for_the_past_is_no_concern_of_the_games),
        SESSION(a_crowded_world_is_kept_less_often_and_heard_only_while_the_log_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

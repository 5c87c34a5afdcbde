/* What the viewer needs of every scene in the catalogue. */
#include "tests/bench/accuracy/scene.h"
#include "tests/bench/engines/urto.h"
#include "tests/bench/speed/player.h"
#include "tests/viewer/scenes/tally.h"

#include <string.h>

/* The others are large, and have their own tests below. */
static bool is_small(const viewer_scene_type *type) {
    return strncmp(type->name, "bench-", 6) != 0 || strcmp(type->name, "bench-accuracy") == 0;
}

static void for_each_small_scene(void (*check)(play *game)) {
    for (int i = 0; i < viewer_scene_count(); i++) {
        if (!is_small(viewer_scene_at(i)))
            continue;
        play game;
        play_open_with(&game, viewer_scene_at(i), NULL);
        check(&game);
        play_close(&game);
    }
}

/* All that a user can see of a scene. */
typedef struct look {
    uint64_t hash;
    double picture;
    char status[1024];
} look;

static look look_at(const viewer_scene *scene) {
    look seen = {urto_world_hash(scene->world), tally_scene(scene).sum, ""};
    if (scene->type->status)
        scene->type->status(scene, seen.status, sizeof seen.status);
    return seen;
}

static void assert_looks(const viewer_scene *scene, const look *expected) {
    look seen = look_at(scene);
    if (seen.hash != expected->hash || seen.picture != expected->picture ||
        strcmp(seen.status, expected->status) != 0)
        fail_msg("%s differs at step %d", scene->type->name, kit_now(scene->world));
}

TEST(the_catalogue_is_named_described_and_grouped) {
    assert_string_equal(viewer_scene_at(0)->name, "bounce");
    assert_null(viewer_scene_at(-1));
    assert_null(viewer_scene_at(viewer_scene_count()));
    assert_null(viewer_scene_named("bounc"));
    for (int i = 0; i < viewer_scene_count(); i++) {
        const viewer_scene_type *type = viewer_scene_at(i);
        assert_ptr_equal(viewer_scene_named(type->name), type);
        assert_true(*type->summary && *type->hint && type->preview_steps > 0);
        for (int j = 0; j < i; j++)
            if (strcmp(viewer_scene_at(j)->group, type->group) == 0)
                assert_string_equal(viewer_scene_at(i - 1)->group, type->group);
    }
}

static bool build_badly(viewer_scene *scene) {
    return viewer_scene_make_world(scene, NULL) && (kit_ball(scene->world, 0, 0, -1, NULL), true);
}

TEST(a_report_fails_the_build_and_is_said) {
    static const viewer_scene_type bad = {.name = "bad", .build = build_badly};
    play game;
    play_open(&game, "bounce", 0);
    play_close(&game);
    assert_false(viewer_scene_create(&game.scene, &bad, NULL));
    assert_non_null(strstr(game.said, "urto_add_circle: radius"));
    assert_null(game.scene.world);
}

/* As the timeline does: shows a copy of the past, then resumes from it. */
static void check_rewind(play *game, int steps) {
    viewer_scene *scene = &game->scene, past = *scene;
    urto_snapshot *snapshot = urto_snapshot_create(scene->world);
    past.state = test_malloc(scene->type->state_size + 1);
    memcpy(past.state, scene->state, scene->type->state_size);
    look before = look_at(scene);
    play_run(game, steps, NULL);
    look after = look_at(scene);

    past.world = urto_world_create(NULL);
    assert_ok(urto_world_restore_without_callbacks(past.world, snapshot));
    assert_looks(&past, &before);

    assert_ok(urto_world_restore(scene->world, snapshot));
    memcpy(scene->state, past.state, scene->type->state_size);
    if (scene->type->resumed)
        scene->type->resumed(scene);
    play_run(game, steps, NULL);
    assert_looks(scene, &after);
    urto_world_destroy(past.world);
    urto_snapshot_destroy(snapshot);
    test_free(past.state);
}

static void check_repeats(play *game) {
    play twin;
    play_open(&twin, game->scene.type->name, 70);
    play_run(game, 70, NULL);
    look seen = look_at(&twin.scene);
    assert_looks(&game->scene, &seen);
    play_close(&twin);
    check_rewind(game, 90);
}

TEST(every_scene_runs_the_same_twice_and_after_a_rewind) { for_each_small_scene(check_repeats); }

static float most_of(const viewer_control *control) {
    int choices = 0;
    while (choices < COUNT_OF(control->choices) && control->choices[choices])
        choices++;
    if (control->kind == VIEWER_CHOICE)
        return (float)choices - 1;
    return control->kind == VIEWER_SWITCH ? 1 : control->most;
}

/* A stroke across the scene, or just a click, with every key. */
static void fiddle(play *game, urto_vec2 from, urto_vec2 to) {
    viewer_scene *scene = &game->scene;
    bool taken = scene->type->pointer && scene->type->pointer(scene, VIEWER_PRESS, from, 0.03f);
    for (unsigned key = VIEWER_KEY_LEFT; key <= VIEWER_KEY_ACTION; key *= 2) {
        urto_vec2 at = urto_vec2_lerp(from, to, (float)key / VIEWER_KEY_ACTION);
        if (taken)
            scene->type->pointer(scene, key == VIEWER_KEY_ACTION ? VIEWER_RELEASE : VIEWER_DRAG, at,
                                 0.03f);
        play_run(game, 1, &(viewer_input){key, key, at, true});
    }
    look_at(scene);
}

static void fiddle_everywhere(play *game) {
    viewer_region view = game->scene.view;
    urto_vec2 corner = urto_vec2_add(view.center, urto_vec2_scale(view.size, -0.3f));
    fiddle(game, corner, view.center);
    fiddle(game, view.center, view.center);
    fiddle(game, view.center, (urto_vec2){3e6f, -2e6f});
}

static void check_controls(play *game) {
    const viewer_control *controls = game->scene.type->controls;
    fiddle_everywhere(game);
    for (int i = 0; i < VIEWER_MAX_CONTROLS && controls[i].label; i++) {
        float least = controls[i].least, most = most_of(&controls[i]);
        float stride = controls[i].kind == VIEWER_CHOICE ? 1 : most - least;
        assert_between(controls[i].initial, least, most);
        assert_true(stride > 0);
        for (int j = 0; (float)j * stride <= most - least; j++) {
            play_set(game, controls[i].label, least + (float)j * stride);
            fiddle_everywhere(game);
        }
        play_set(game, controls[i].label, controls[i].initial);
    }
}

TEST(every_scene_survives_its_controls_the_pointer_and_the_keys) {
    for_each_small_scene(check_controls);
}

static void assert_is_the_benchmark(const speed_scene *source, int steps) {
    char name[64];
    snprintf(name, sizeof name, "bench-%s", source->name);
    play game;
    urto_world *shown = play_open(&game, name, steps);
    assert_non_null(strstr(play_status(&game), source->contents));
    assert_int_equal(tally_scene(&game.scene).strokes, source->draw_ray ? RAYS_PER_STEP : 0);
    if (steps > 0) {
        player timed = player_create(source, &engine_urto);
        player_start(&timed, 1);
        ray_hit hits[RAYS_PER_STEP];
        for (int i = 0; i < steps; i++)
            play_step(&timed, hits);
        assert_int_equal(urto_world_hash(shown), urto_world_hash(engine_urto_world(timed.world)));
        player_destroy(&timed);
    }
    play_close(&game);
}

TEST(each_speed_benchmark_is_in_the_picker_and_plays_as_it_is_timed) {
    for (int i = 0; i < speed_scene_count; i++) {
        bool is_quick = speed_scenes[i] == &small_scene || speed_scenes[i] == &ragdolls_scene;
        assert_is_the_benchmark(speed_scenes[i], is_quick ? 25 : 0);
    }
}

TEST(a_rewound_benchmark_is_driven_and_gains_its_waves_again) {
    play game;
    play_open(&game, "bench-small", 15);
    check_rewind(&game, 30);
    play_close(&game);
    urto_world *world = play_open(&game, "bench-ragdolls", 85);
    int before = urto_world_stats(world).bodies;
    check_rewind(&game, 8);
    assert_true(urto_world_stats(world).bodies > before);
    play_close(&game);
}

TEST(each_row_of_the_accuracy_table_can_be_picked) {
    play game;
    play_open(&game, "bench-accuracy", 0);
    assert_exactly(game.scene.type->controls[0].most, accuracy_scene_count);
    for (int i = 0; i < accuracy_scene_count; i++) {
        play_set(&game, "Row", (float)i + 1);
        assert_non_null(strstr(play_status(&game), accuracy_scenes[i].contents));
        assert_true(urto_world_stats(game.scene.world).bodies > 0);
    }
    play_set(&game, "Case, %", 100);
    assert_non_null(strstr(play_status(&game), "Case 100 of 100"));
    play_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_catalogue_is_named_described_and_grouped),
        cmocka_unit_test(a_report_fails_the_build_and_is_said),
        cmocka_unit_test(every_scene_runs_the_same_twice_and_after_a_rewind),
        cmocka_unit_test(every_scene_survives_its_controls_the_pointer_and_the_keys),
        cmocka_unit_test(each_speed_benchmark_is_in_the_picker_and_plays_as_it_is_timed),
        cmocka_unit_test(a_rewound_benchmark_is_driven_and_gains_its_waves_again),
        cmocka_unit_test(each_row_of_the_accuracy_table_can_be_picked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

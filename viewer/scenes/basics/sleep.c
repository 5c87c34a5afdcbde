/* Piles at rest fall asleep and cost nothing, and a touch wakes only its own pile. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

enum {
    ALLOW_SLEEP
};
enum {
    PILES = 4,
    ROWS = 6,
    STEPS_A_DROP = 150
};

#define BOX 0.7f

static float pile_x(int pile) { return -9.3f + 5.2f * (float)pile; }

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    kit_floor(world);
    for (int pile = 0; pile < PILES; pile++)
        for (int row = 0; row < ROWS; row++)
            for (int i = 0; i < ROWS - row; i++)
                kit_box(world, pile_x(pile) + BOX * (float)(2 * i + row + 1 - ROWS) / 2,
                        BOX * ((float)row + 0.5f), BOX, BOX, NULL);
    urto_body sleepless = kit_box(world, 10.5f, 0.5f, 1, 1, NULL);
    urto_body_set_allow_sleep(world, sleepless, false);
    kit_tag(scene, sleepless, 1.1f, "never sleeps");
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    (void)input;
    urto_world *world = scene->world;
    bool allow = scene->controls[ALLOW_SLEEP] != 0;
    if (urto_world_allow_sleep(world) != allow)
        urto_world_set_allow_sleep(world, allow);
    kit_reap(world);
    if (kit_every(world, STEPS_A_DROP)) {
        urto_collider_def rubber = kit_surface(0.4f, 0.6f);
        float x = pile_x(kit_now(world) / STEPS_A_DROP % PILES);
        urto_body ball = kit_tint_body(world, kit_ball(world, x, 9, 0.3f, &rubber), KIT_RED);
        kit_mortal(world, ball, STEPS_A_DROP);
    }
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    urto_stats stats = urto_world_stats(scene->world);
    snprintf(text, capacity, "Awake: %d of %d bodies\nAwake islands: %d\n", stats.awake_bodies,
             stats.bodies, stats.awake_islands);
}

const viewer_scene_type viewer_sleep_scene = {
    .name = "sleep",
    .group = "Basics",
    .summary = "Resting piles sleep until they are touched",
    .hint = "Pull one box out of a sleeping pile. The other piles sleep on.",
    .view = {.center = {0, 4.2f}, .size = {25.4f, 11}},
    .preview_steps = 225,
    .controls = {[ALLOW_SLEEP] = {"Allow sleep", VIEWER_SWITCH, 1, .rebuilds = false}},
    .build = build,
    .update = update,
    .color = kit_color,
    .draw_over = kit_draw_captions,
    .status = status,
};

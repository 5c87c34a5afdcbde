/* An explosion strikes each body in reach once, unless a wall is in the way. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <math.h>
#include <stdio.h>

enum {
    RADIUS,
    SPEED,
    SHIELDING
};
enum {
    MOST_HITS = 64,
    FLASH_STEPS = 30,
    ROUND_STEPS = 300,
    FUSE_STEPS = 45
};

typedef struct explosion_state {
    kit_loop loop;
    urto_vec2 center, struck[MOST_HITS];
    int hit_count, flash_end;
} explosion_state;

static bool build(viewer_scene *scene) {
    static const float towers[] = {-6.5f, -4.5f, -2.5f, 1.5f, 5.5f, 7};
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    kit_closed_room(world);
    int shields = urto_layer_add(world, "Shields");
    urto_collider_set_layer(world, kit_wall(world, 3.6f, 3, 0.5f, 6), shields);
    for (int i = 0; i < KIT_COUNT(towers); i++)
        for (int j = 0; j < 6; j++)
            kit_box(world, towers[i], 0.8f * ((float)j + 0.5f), 0.8f, 0.8f, NULL);
    kit_caption(scene, 6.3f, 5.6f, "behind the shield");
    kit_begin_loop(scene, ROUND_STEPS);
    return true;
}

static void explode(viewer_scene *scene, urto_vec2 center) {
    explosion_state *state = scene->state;
    urto_explosion_def def = urto_explosion_defaults();
    def.center = state->center = center;
    def.radius = scene->controls[RADIUS];
    def.impulse = scene->controls[SPEED];
    def.ignore_mass = true;
    if (scene->controls[SHIELDING] != 0)
        def.blocking_layers = URTO_LAYER_BIT(urto_layer_find(scene->world, "Shields"));
    urto_explosion_hit hits[MOST_HITS];
    int count = urto_explode(scene->world, &def, NULL, hits, MOST_HITS);
    state->hit_count = 0;
    for (int i = 0; i < count && i < MOST_HITS; i++)
        if (hits[i].body.id != 0)
            state->struck[state->hit_count++] = hits[i].point;
    state->flash_end = kit_now(scene->world) + FLASH_STEPS;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    kit_update_loop(scene, input);
    if (kit_now(scene->world) % ROUND_STEPS == FUSE_STEPS)
        explode(scene, (urto_vec2){-0.5f, 0.8f});
}

static bool pointer(viewer_scene *scene, viewer_gesture gesture, urto_vec2 at, float pixel_size) {
    (void)pixel_size;
    if (gesture != VIEWER_PRESS || urto_overlap_point(scene->world, at, NULL, NULL, 0) != 0)
        return false;
    explode(scene, at);
    return true;
}

static void draw_under(const viewer_scene *scene, viewer_sketch *sketch) {
    const explosion_state *state = scene->state;
    float left = fminf((float)(state->flash_end - kit_now(scene->world)) / FLASH_STEPS, 1);
    if (left <= 0)
        return;
    kit_draw_figure(sketch, urto_figure_circle(state->center, scene->controls[RADIUS]),
                    kit_faint(KIT_RED, (int)(250 * left)), (int)(60 * left));
    for (int i = 0; i < state->hit_count; i++)
        urto_viewer_sketch_line(sketch, state->center, state->struck[i], 1.5f,
                                kit_faint(KIT_YELLOW, (int)(250 * left)));
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    snprintf(text, capacity, "Bodies struck: %d\n",
             ((const explosion_state *)scene->state)->hit_count);
}

const viewer_scene_type viewer_explosion_scene = {
    .name = "explosion",
    .group = "Gameplay",
    .summary = "Blasts, and a wall that shields",
    .hint = "Click in the open to set one off. A negative push pulls.",
    .view = {KIT_VIEW},
    .preview_steps = FUSE_STEPS + 12,
    .state_size = sizeof(explosion_state),
    .controls = {[RADIUS] = {"Radius", VIEWER_SLIDER, 9, 1, 16, 0.5f, .rebuilds = false},
                 [SPEED] = {"Push, m/s", VIEWER_SLIDER, 16, -30, 40, 1, .rebuilds = false},
                 [SHIELDING] = {"The wall shields", VIEWER_SWITCH, 1, .rebuilds = false}},
    .build = build,
    .update = update,
    .pointer = pointer,
    .draw_under = draw_under,
    .draw_over = kit_draw_captions,
    .status = status,
};

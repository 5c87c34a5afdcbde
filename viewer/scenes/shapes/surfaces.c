/* Surfaces that do more than hold: one-way platforms, belts, sand and a sieve. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

enum {
    BELT_SPEED,
    SIEVE_SIZE
};
enum {
    ROUND_STEPS = 360
};

typedef struct surfaces_state {
    kit_loop loop;
    urto_body jumper;
    urto_collider belts[2];
} surfaces_state;

static void add_platforms(viewer_scene *scene) {
    urto_world *world = scene->world;
    kit_wall(world, -10, 0, 4, 0.4f);
    for (int i = 1; i <= 4; i++) {
        urto_collider platform = kit_wall(world, -10, 2.6f * (float)i, 3.4f, 0.25f);
        urto_collider_set_one_way(world, platform, (urto_vec2){0, 1});
        kit_tint(world, platform, KIT_GREEN);
    }
    kit_caption(scene, -10, 13.2f, "one-way platforms");
    ((surfaces_state *)scene->state)->jumper = kit_box(world, -10, 0.7f, 0.9f, 0.9f, NULL);
}

static void add_belts(viewer_scene *scene) {
    for (int i = 0; i < 2; i++) {
        urto_collider belt =
            kit_wall(scene->world, -2 + 2.2f * (float)i, 11 - 2.4f * (float)i, 8, 0.7f);
        urto_collider_set_radius(scene->world, belt, 0.35f);
        kit_tint(scene->world, belt, KIT_PURPLE);
        ((surfaces_state *)scene->state)->belts[i] = belt;
    }
    kit_wall(scene->world, 4.6f, 9.8f, 0.2f, 2.6f);
    kit_caption(scene, -1, 13.2f, "conveyors");
}

static void add_lanes(viewer_scene *scene) {
    static const float resistances[] = {0.4f, 0.2f, 0.1f};
    urto_world *world = scene->world;
    for (int i = 0; i < KIT_COUNT(resistances); i++) {
        float y = 1.9f * (float)i;
        urto_collider_set_rolling_resistance(world, kit_wall(world, 1.2f, y, 8.4f, 0.3f),
                                             resistances[i]);
        urto_body ball = kit_ball(world, -2.4f, y + 0.55f, 0.4f, NULL);
        urto_body_set_velocity(world, ball, (urto_vec2){3, 0});
        urto_body_set_angular_velocity(world, ball, -3 / 0.4f);
        char text[32];
        snprintf(text, sizeof text, "%g", (double)resistances[i]);
        kit_tag(scene, ball, 0.8f, text);
    }
    kit_caption(scene, 1.2f, -0.8f, "rolling resistance");
}

static void sift(const urto_world *world, urto_contact_proposal *contact, void *context) {
    const viewer_scene *scene = context;
    contact->enabled =
        urto_collider_radius(world, contact->other.collider) > scene->controls[SIEVE_SIZE];
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    add_lanes(scene);
    kit_begin_loop(scene, ROUND_STEPS);
    add_platforms(scene);
    add_belts(scene);
    urto_collider sieve = kit_ramp(world, 6.2f, 8, 10.6f, 6.8f);
    urto_collider_set_filter_contacts(world, sieve, true);
    urto_world_set_contact_filter(world, sift, scene);
    kit_tint(world, sieve, KIT_BLUE);
    kit_caption(scene, 9, 13.2f, "a contact filter as a sieve");
    return true;
}

static void feed(viewer_scene *scene) {
    urto_world *world = scene->world;
    kit_reap(world);
    if (kit_every(world, 40))
        kit_mortal(world, kit_box(world, -5, 12.2f, 0.7f, 0.7f, NULL), 900);
    if (kit_every(world, 16)) {
        bool large = kit_every(world, 48);
        urto_body ball =
            kit_ball(world, kit_random(world, 0, 6.8f, 8.4f), 12, large ? 0.5f : 0.22f, NULL);
        kit_mortal(world, kit_tint_body(world, ball, large ? KIT_RED : KIT_WHITE), 600);
    }
}

static void update(viewer_scene *scene, const viewer_input *input) {
    urto_world *world = scene->world;
    const surfaces_state *state = scene->state;
    kit_update_loop(scene, input);
    feed(scene);
    urto_collider_set_surface_speed(world, state->belts[0], scene->controls[BELT_SPEED]);
    urto_collider_set_surface_speed(world, state->belts[1], -scene->controls[BELT_SPEED]);
    if (kit_every(world, ROUND_STEPS + 120)) {
        urto_body_set_position(world, state->jumper, (urto_vec2){-10, 0.7f});
        urto_body_set_velocity(world, state->jumper, (urto_vec2){0, 15});
    } else if (kit_every(world, 80) || input->pressed & VIEWER_KEY_DOWN) {
        urto_body_drop_through(world, state->jumper);
    }
}

const viewer_scene_type viewer_surfaces_scene = {
    .name = "surfaces",
    .group = "Shapes and surfaces",
    .summary = "One-way platforms, belts, sand, a sieve",
    .hint = "Throw a box up through the green platforms. Down drops the jumper through one.",
    .view = {KIT_VIEW},
    .preview_steps = 620,
    .state_size = sizeof(surfaces_state),
    .controls = {[BELT_SPEED] = {"Belt speed", VIEWER_SLIDER, 2.5f, -6, 6, 0.5f, .rebuilds = false},
                 [SIEVE_SIZE] = {"Sieve passes", VIEWER_SLIDER, 0.3f, 0.1f, 0.6f, 0.05f,
                                 .rebuilds = false}},
    .build = build,
    .update = update,
    .color = kit_color,
    .draw_over = kit_draw_captions,
};

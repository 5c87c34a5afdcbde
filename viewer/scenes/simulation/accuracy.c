/* Four things with exact answers: a cradle, a crush, a loaded chain and a perfect bounce. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

enum {
    MASS_RATIO
};
enum {
    LINKS = 12,
    BALLS = 5
};

#define LINK 0.4f
#define DROP 5.0f

typedef struct accuracy_state {
    urto_body heavy;
    urto_joint hinges[LINKS + 1];
} accuracy_state;

static void add_cradle(viewer_scene *scene) {
    urto_world *world = scene->world;
    urto_collider_def steel = kit_surface(0, 1);
    for (int i = 0; i < BALLS; i++) {
        urto_vec2 hook = {-8.6f + 0.902f * (float)i, 12.4f},
                  at = kit_polar(hook, 3.6f, -URTO_PI / 2 - (i == 0 ? 0.8f : 0));
        urto_body ball =
            kit_tint_body(world, kit_ball(world, at.x, at.y, 0.45f, &steel), KIT_WHITE);
        urto_add_distance_joint(world, URTO_NO_BODY, ball, hook, at, NULL);
    }
    kit_caption(scene, -6.8f, 13.2f, "one in, one out");
}

static void add_chain(viewer_scene *scene, accuracy_state *state) {
    urto_world *world = scene->world;
    urto_body before = URTO_NO_BODY;
    for (int i = 0; i <= LINKS; i++) {
        urto_vec2 anchor = {5.4f + LINK * (float)i, 10};
        urto_body link =
            i < LINKS ? kit_box(world, anchor.x + LINK / 2, anchor.y, LINK, 0.14f, NULL)
                      : kit_tint_body(world, kit_ball(world, anchor.x + 0.7f, anchor.y, 0.7f, NULL),
                                      KIT_RED);
        urto_body_set_mass(world, link, i < LINKS ? 1 : 100);
        urto_collider_set_group(world, kit_collider(world, link), 1);
        state->hinges[i] = urto_add_hinge(world, before, link, anchor, NULL);
        before = link;
    }
    kit_caption(scene, 5.4f, 10.9f, "100 kg on links of 1 kg");
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    accuracy_state *state = scene->state;
    kit_floor(world);
    add_cradle(scene);
    add_chain(scene, state);

    kit_tag(scene, kit_box(world, -4, 0.5f, 1, 1, NULL), -1, "1 kg");
    state->heavy = kit_tint_body(world, kit_box(world, -4, 2.25f, 2.5f, 2.5f, NULL), KIT_RED);
    urto_body_set_mass(world, state->heavy, scene->controls[MASS_RATIO]);
    char text[32];
    snprintf(text, sizeof text, "%.0f kg", (double)scene->controls[MASS_RATIO]);
    kit_tag(scene, state->heavy, 1.8f, text);

    urto_collider_def rubber = kit_surface(0, 1);
    kit_tag(scene, kit_tint_body(world, kit_ball(world, -9.5f, DROP, 0.5f, &rubber), KIT_BLUE),
            -0.9f, "bounciness 1");
    return true;
}

static void draw_under(const viewer_scene *scene, viewer_sketch *sketch) {
    (void)scene;
    urto_viewer_sketch_line(sketch, (urto_vec2){-11, DROP + 0.5f}, (urto_vec2){-8, DROP + 0.5f}, 1,
                            kit_ink(KIT_BLUE));
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    const accuracy_state *state = scene->state;
    float gaps = 0;
    for (int i = 0; i <= LINKS; i++)
        gaps += urto_joint_gap(scene->world, state->hinges[i]);
    snprintf(text, capacity, "Chain stretch: %.2f%%\nHeavy box sinks: %.1f mm\n",
             (double)(100 * gaps / (LINKS * LINK)),
             (double)(1000 * (2.25f - urto_body_position(scene->world, state->heavy).y)));
}

const viewer_scene_type viewer_accuracy_scene = {
    .name = "accuracy",
    .group = "Simulation",
    .summary = "A cradle, a crush, a chain, a bounce",
    .hint = "Lift two balls of the cradle. Drop the heavy box on the light one.",
    .view = {KIT_VIEW},
    .preview_steps = 110,
    .state_size = sizeof(accuracy_state),
    .controls = {[MASS_RATIO] = {"Heavy box, kg", VIEWER_SLIDER, 1000, 50, 2000, 50,
                                 .rebuilds = true}},
    .build = build,
    .color = kit_color,
    .draw_under = draw_under,
    .draw_over = kit_draw_captions,
    .status = status,
};

/* The three types of body, and the two ways to move a kinematic one. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

enum {
    SPEED,
    TYPE
};

typedef struct bodies_state {
    urto_body paddle, tray, changeling;
    float tray_phase;
} bodies_state;

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    bodies_state *state = scene->state;
    kit_ramp(world, -11.5f, 11, -3.5f, 6.8f);
    kit_caption(scene, -9, 8.2f, "static");
    kit_caption(scene, -7.5f, 12.6f, "dynamic");

    state->paddle = kit_body(world, URTO_KINEMATIC, -0.5f, 4.6f);
    urto_add_capsule(world, state->paddle, NULL, 5, 0.4f);
    urto_add_capsule(world, state->paddle, NULL, 0.4f, 5);
    kit_tag(scene, state->paddle, -3.2f, "kinematic, given a spin");

    state->tray = kit_body(world, URTO_KINEMATIC, 4.5f, 0.6f);
    urto_add_box(world, state->tray, NULL, 8, 0.4f);
    kit_tag(scene, state->tray, -0.8f, "kinematic, given a place");

    kit_wall(world, 8, 8, 5, 0.3f);
    state->changeling = kit_tint_body(world, kit_box(world, 8, 8.9f, 1.5f, 1.5f, NULL), KIT_WHITE);
    kit_tag(scene, state->changeling, 1.5f, "change my type");
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    (void)input;
    urto_world *world = scene->world;
    bodies_state *state = scene->state;
    float speed = scene->controls[SPEED];
    urto_body_set_angular_velocity(world, state->paddle, -speed);
    state->tray_phase += speed / 60;
    urto_body_move_position(world, state->tray,
                            (urto_vec2){4.5f + 2 * urto_sin(state->tray_phase), 0.6f});

    urto_body_type type = (urto_body_type)scene->controls[TYPE];
    if (urto_body_type_of(world, state->changeling) != type)
        urto_body_set_type(world, state->changeling, type);

    kit_reap(world);
    if (kit_every(world, 18))
        kit_mortal(world, kit_assorted(world, kit_now(world) / 18, -10, 12.5f, 0.8f), 900);
}

const viewer_scene_type viewer_bodies_scene = {
    .name = "bodies",
    .group = "Basics",
    .summary = "Static, kinematic and dynamic bodies",
    .hint = "Throw the white box, and change its type in flight.",
    .view = {KIT_VIEW},
    .preview_steps = 400,
    .state_size = sizeof(bodies_state),
    .controls = {[SPEED] = {"Speed", VIEWER_SLIDER, 1.2f, 0, 4, 0.1f, .rebuilds = false},
                 [TYPE] = {"White box", VIEWER_CHOICE,
                           .choices = {"Dynamic", "Kinematic", "Static"}}},
    .build = build,
    .update = update,
    .color = kit_color,
    .draw_over = kit_draw_captions,
};

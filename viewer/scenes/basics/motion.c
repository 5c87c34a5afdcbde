/* What shapes a body's motion: gravity scale, drag, forces, mass and frozen axes. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

enum {
    GRAVITY
};

typedef struct motion_state {
    kit_loop loop;
    urto_body rocket;
} motion_state;

static urto_body add_crate(viewer_scene *scene, float x, float y, const char *name) {
    urto_body crate = kit_box(scene->world, x, y, 1, 1, NULL);
    kit_tag(scene, crate, 1.2f, name);
    return crate;
}

static void add_fallers(viewer_scene *scene) {
    urto_world *world = scene->world;
    kit_wall(world, 0, 6.4f, 24, 0.3f);
    add_crate(scene, -10.5f, 12, "plain");
    urto_body_set_gravity_scale(world, add_crate(scene, -7, 12, "gravity 0.2"), 0.2f);
    urto_body_set_linear_drag(world, add_crate(scene, -3.5f, 12, "linear drag"), 6);
    for (int i = 0; i < 2; i++) {
        urto_body top =
            add_crate(scene, 0.5f + 4 * (float)i, 9.5f, i ? "angular drag" : "weightless");
        urto_body_set_gravity_scale(world, top, 0);
        urto_body_set_angular_velocity(world, top, 8);
        urto_body_set_angular_drag(world, top, (float)i);
    }
}

static void add_seesaw(viewer_scene *scene) {
    urto_world *world = scene->world;
    urto_body plank = kit_box(world, -8, 1, 6.5f, 0.2f, NULL);
    urto_add_hinge(world, URTO_NO_BODY, plank, (urto_vec2){-8, 1}, NULL);
    add_crate(scene, -10.4f, 1.6f, "1 kg");
    urto_body heavy = kit_tint_body(world, add_crate(scene, -5.6f, 3.4f, "10 kg"), KIT_RED);
    urto_body_set_mass(world, heavy, 10);
}

static void add_frozen(viewer_scene *scene) {
    urto_world *world = scene->world;
    kit_peg(world, -2.4f, 1.6f, 0.2f);
    urto_body_set_freeze_rotation(world, add_crate(scene, -2, 4.2f, "frozen angle"), true);
    kit_peg(world, 1.6f, 1.6f, 0.2f);
    urto_body_set_freeze_x(world, add_crate(scene, 2.1f, 4.2f, "frozen x"), true);
    urto_body_set_freeze_y(world, add_crate(scene, 5.3f, 3, "frozen y"), true);

    urto_body doll = kit_body(world, URTO_DYNAMIC, 8.4f, 1.2f);
    urto_add_capsule(world, doll, NULL, 1.6f, 2.4f);
    urto_body_set_local_center_of_mass(world, doll, (urto_vec2){0, -0.9f});
    urto_body_set_angle(world, doll, 0.9f);
    kit_tag(scene, doll, 1.9f, "low centre");
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    kit_room(scene->world);
    add_fallers(scene);
    add_seesaw(scene);
    add_frozen(scene);
    motion_state *state = scene->state;
    state->rocket = kit_tint_body(scene->world, add_crate(scene, 9, 7.1f, "a force"), KIT_BLUE);
    kit_begin_loop(scene, 360);
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    urto_world *world = scene->world;
    urto_body rocket = ((motion_state *)scene->state)->rocket;
    kit_update_loop(scene, input);
    if (urto_world_gravity(world).y != -scene->controls[GRAVITY])
        urto_world_set_gravity(world, (urto_vec2){0, -scene->controls[GRAVITY]});
    if (urto_body_position(world, rocket).y < 9.5f)
        urto_body_add_force(world, rocket, (urto_vec2){0, 20});
}

const viewer_scene_type viewer_motion_scene = {
    .name = "motion",
    .group = "Basics",
    .summary = "Mass, drag, gravity scale, frozen axes",
    .hint = "Drag the frozen boxes, and push over the doll with the low centre of mass.",
    .view = {KIT_VIEW},
    .preview_steps = 70,
    .state_size = sizeof(motion_state),
    .controls = {[GRAVITY] = {"Gravity", VIEWER_SLIDER, 10, 0, 30, 0.5f, .rebuilds = false}},
    .build = build,
    .update = update,
    .color = kit_color,
    .draw_over = kit_draw_captions,
};

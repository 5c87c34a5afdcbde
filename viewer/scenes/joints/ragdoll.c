/* Ragdolls of capsules and limited hinges tumble down the stairs. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

enum {
    STIFFNESS
};
enum {
    STEPS_A_DOLL = 70,
    TORSO = 0,
    NO_PARENT = -1
};

/* A bone runs from its hinge to its tip, on a doll that faces +x. */
static const struct {
    int parent;
    urto_vec2 hinge, tip;
    float width, lower, upper;
} bones[] = {
    {NO_PARENT, {0, 0}, {0, 0.85f}, 0.5f, 0, 0},
    {TORSO, {0, 1.25f}, {0, 1.35f}, 0.52f, -0.5f, 0.5f},
    {TORSO, {0, 0.85f}, {0, 0.3f}, 0.22f, -1, 2.8f},
    {2, {0, 0.3f}, {0, -0.25f}, 0.19f, 0, 2.4f},
    {TORSO, {0, 0.85f}, {0.3f, 0.4f}, 0.22f, -1.6f, 2.2f},
    {4, {0.3f, 0.4f}, {0.6f, -0.05f}, 0.19f, 0, 2.4f},
    {TORSO, {0, -0.1f}, {-0.1f, -0.85f}, 0.3f, -0.4f, 1.9f},
    {6, {-0.1f, -0.85f}, {-0.2f, -1.6f}, 0.24f, -2.3f, 0},
    {TORSO, {0, -0.1f}, {0.2f, -0.82f}, 0.3f, -0.8f, 1.5f},
    {8, {0.2f, -0.82f}, {0.4f, -1.55f}, 0.24f, -2.3f, 0},
};

static void add_doll(viewer_scene *scene, urto_vec2 at, int number) {
    urto_world *world = scene->world;
    urto_body bodies[KIT_COUNT(bones)];
    for (int i = 0; i < KIT_COUNT(bones); i++) {
        urto_vec2 along = urto_vec2_sub(bones[i].tip, bones[i].hinge),
                  hinge = urto_vec2_add(at, bones[i].hinge);
        urto_collider_def def = kit_surface(0.25f, 0);
        def.group = 1 + number;
        def.offset = urto_vec2_scale(along, 0.5f);
        def.angle = urto_atan2(along.y, along.x);
        bodies[i] =
            kit_mortal(world, kit_body(world, URTO_DYNAMIC, hinge.x, hinge.y), 9 * STEPS_A_DOLL);
        urto_add_capsule(world, bodies[i], &def, urto_vec2_length(along) + bones[i].width,
                         bones[i].width);
        kit_tint_body(world, bodies[i], (kit_hue)(KIT_RED + number % 5));
        urto_body_set_velocity(world, bodies[i], (urto_vec2){kit_random(world, i, 3, 8), 1});
        if (bones[i].parent == NO_PARENT)
            continue;
        urto_hinge_def joint = urto_hinge_defaults();
        joint.limit = (urto_limit){true, bones[i].lower, bones[i].upper};
        joint.motor.max_force = scene->controls[STIFFNESS];
        urto_add_hinge(world, bodies[bones[i].parent], bodies[i], hinge, &joint);
    }
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    kit_room(scene->world);
    for (int i = 0; i < 11; i++) {
        float height = 9 - 0.8f * (float)i;
        kit_wall(scene->world, -11.4f + 1.2f * (float)i, height / 2, 1.2f, height);
    }
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    urto_world *world = scene->world;
    kit_reap(world);
    if (kit_every(world, STEPS_A_DOLL) || input->pressed & VIEWER_KEY_ACTION)
        add_doll(scene, (urto_vec2){-11, 11.2f}, kit_now(world) / STEPS_A_DOLL);
}

const viewer_scene_type viewer_ragdoll_scene = {
    .name = "ragdoll",
    .group = "Joints",
    .summary = "Ragdolls on the stairs",
    .hint = "Swing one by the foot. X throws another. A motor at speed 0 is a joint's friction.",
    .view = {.center = {-2, 6}, .size = {21.4f, 14.4f}},
    .hides_joints = true,
    .preview_steps = 440,
    .controls = {[STIFFNESS] = {"Joint friction", VIEWER_SLIDER, 0.02f, 0, 1, 0.02f,
                                .rebuilds = false}},
    .build = build,
    .update = update,
    .color = kit_color,
};

/* A rope bridge reddens under a growing load, until a hinge breaks. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <math.h>
#include <stdio.h>

enum {
    BREAK_FORCE
};
enum {
    PLANKS = 18,
    CRATES = 5,
    ROUND_STEPS = 720
};

#define HEIGHT 8.0f
#define SAG 0.06f /* radians from one plank to the next */

typedef struct bridge_state {
    urto_joint hinges[PLANKS + 1];
    urto_body crates[CRATES];
    float crate_mass;
    int broken;
} bridge_state;

static void on_break(urto_world *world, const urto_broken_joint *broken, void *context) {
    (void)world;
    viewer_scene *scene = context;
    ((bridge_state *)scene->state)->broken++;
    viewer_scene_say(scene, "a hinge broke at %.0f N", (double)urto_vec2_length(broken->force));
}

static void lay_planks(viewer_scene *scene) {
    urto_world *world = scene->world;
    bridge_state *state = scene->state;
    urto_hinge_def def = urto_hinge_defaults();

    urto_body before = URTO_NO_BODY;
    urto_vec2 anchor = {-8.57f, HEIGHT};
    for (int i = 0; i < PLANKS; i++) {
        float angle = SAG * (float)(2 * i + 1 - PLANKS) / 2;
        urto_vec2 middle = kit_polar(anchor, 0.5f, angle);
        urto_body plank =
            kit_mortal(world, kit_box(world, middle.x, middle.y, 1, 0.3f, NULL), ROUND_STEPS);
        urto_body_set_angle(world, plank, angle);
        urto_body_set_mass(world, plank, 2);
        urto_body_set_linear_drag(world, plank, 1);
        /* All bear much the same tension, so the middle is made weakest. */
        def.joint.break_force =
            scene->controls[BREAK_FORCE] * (1 + 4 * fabsf(angle - SAG / 2) / (SAG * PLANKS / 2));
        state->hinges[i] = urto_add_hinge(world, before, plank, anchor, &def);
        anchor = kit_polar(anchor, 1, angle);
        before = plank;
    }
    state->hinges[PLANKS] = urto_add_hinge(world, before, URTO_NO_BODY, anchor, &def);
    urto_collider_def rough = kit_surface(2, 0);
    for (int i = 0; i < CRATES; i++)
        state->crates[i] =
            kit_mortal(world, kit_box(world, 1.7f * (float)(i - 2), HEIGHT - 1, 1.4f, 1.2f, &rough),
                       ROUND_STEPS);
    state->broken = 0;
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    kit_floor(scene->world);
    kit_wall(scene->world, -10.4f, HEIGHT / 2, 3.2f, HEIGHT);
    kit_wall(scene->world, 10.4f, HEIGHT / 2, 3.2f, HEIGHT);
    urto_world_set_break_callback(scene->world, (urto_break_callback){on_break, scene});
    lay_planks(scene);
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    (void)input;
    urto_world *world = scene->world;
    bridge_state *state = scene->state;
    int into_round = kit_now(world) % ROUND_STEPS;
    kit_reap(world);
    if (into_round == 0 && kit_now(world) > 0)
        lay_planks(scene);
    if (state->broken == 0)
        state->crate_mass = 1 + fmaxf((float)into_round - 90, 0) / 10;
    for (int i = 0; i < CRATES; i++)
        if (urto_body_is_valid(world, state->crates[i]))
            urto_body_set_mass(world, state->crates[i], state->crate_mass);
}

static float force_on(const urto_world *world, urto_joint hinge) {
    return urto_joint_is_valid(world, hinge)
               ? urto_vec2_length(urto_joint_reaction_force(world, hinge))
               : 0;
}

static urto_color color(const viewer_scene *scene, urto_collider collider, urto_color usual) {
    urto_body body = urto_collider_body(scene->world, collider);
    urto_joint hinge;
    if (body.id == 0 || urto_body_joints(scene->world, body, &hinge, 1) < 1)
        return usual;
    return kit_blend(kit_ink(KIT_GREEN), kit_ink(KIT_RED),
                     1.6f * force_on(scene->world, hinge) / scene->controls[BREAK_FORCE] - 0.4f);
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    const bridge_state *state = scene->state;
    float most = 0;
    for (int i = 0; i <= PLANKS; i++)
        most = fmaxf(most, force_on(scene->world, state->hinges[i]));
    snprintf(text, capacity, "Each crate: %.0f kg\nGreatest force: %.0f N\nBroken: %d\n",
             (double)state->crate_mass, (double)most, state->broken);
}

const viewer_scene_type viewer_bridge_scene = {
    .name = "bridge",
    .group = "Joints",
    .summary = "Hinges that break under load",
    .hint = "The crates grow heavier, and the planks redder. Pull one down to help.",
    .view = {.center = {0, 5.4f}, .size = {25.4f, 13.4f}},
    .preview_steps = 390,
    .state_size = sizeof(bridge_state),
    .controls = {[BREAK_FORCE] = {"Breaks at, N", VIEWER_SLIDER, 2000, 500, 3500, 100,
                                  .rebuilds = true}},
    .build = build,
    .update = update,
    .color = color,
    .status = status,
};

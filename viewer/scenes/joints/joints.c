/* The seven kinds of joint, with their limits, motors and springs. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

enum {
    MOTOR_SPEED,
    SPRING_FREQUENCY
};

#define TOP 10.0f
#define BOTTOM 2.8f

typedef struct joints_state {
    urto_joint windmill, piston, target, motor, springs[4];
    urto_body kicked[6];
} joints_state;

static urto_spring spring(const viewer_scene *scene) {
    return (urto_spring){.frequency = scene->controls[SPRING_FREQUENCY], .damping_ratio = 0.08f};
}

static void add_hinges(viewer_scene *scene, joints_state *state) {
    urto_world *world = scene->world;
    urto_hinge_def def = urto_hinge_defaults();
    def.motor.max_force = 200;
    state->windmill = urto_add_hinge(world, URTO_NO_BODY, kit_box(world, -9.3f, TOP, 4, 0.4f, NULL),
                                     (urto_vec2){-9.3f, TOP}, &def);
    kit_caption(scene, -9.3f, TOP + 3, "hinge: motor");

    def = urto_hinge_defaults();
    def.limit = (urto_limit){true, -0.6f, 0.6f};
    state->kicked[0] = kit_box(world, -3.1f, TOP, 0.4f, 3.6f, NULL);
    urto_add_hinge(world, URTO_NO_BODY, state->kicked[0], (urto_vec2){-3.1f, TOP + 1.6f}, &def);
    kit_caption(scene, -3.1f, TOP + 3, "hinge: limit");
}

static void add_rails(viewer_scene *scene, joints_state *state) {
    urto_world *world = scene->world;
    urto_slider_def slider = urto_slider_defaults();
    slider.limit = (urto_limit){true, -1.8f, 1.8f};
    slider.motor.max_force = 100;
    state->piston =
        urto_add_slider(world, URTO_NO_BODY, kit_box(world, 3.1f, TOP, 1.2f, 1.2f, NULL),
                        (urto_vec2){3.1f, TOP}, (urto_vec2){1, 0.6f}, &slider);
    kit_caption(scene, 3.1f, TOP + 3, "slider: motor and limit");

    urto_wheel_def wheel = urto_wheel_defaults();
    wheel.motor = (urto_motor){-3, 50};
    wheel.limit = (urto_limit){true, -1.3f, 1.3f};
    state->kicked[1] = kit_ball(world, 9.3f, TOP, 1, NULL);
    state->springs[0] = urto_add_wheel(world, URTO_NO_BODY, state->kicked[1],
                                       (urto_vec2){9.3f, TOP}, (urto_vec2){0, 1}, &wheel);
    kit_caption(scene, 9.3f, TOP + 3, "wheel: spring and motor");
}

static void add_tethers(viewer_scene *scene, joints_state *state) {
    static const char *const names[] = {"rod", "rope", "spring"};
    for (int i = 0; i < 3; i++) {
        urto_vec2 hook = {-11 + 1.9f * (float)i, BOTTOM + 2}, end = {hook.x, hook.y - 3};
        urto_distance_joint_def def = urto_distance_joint_defaults();
        def.is_rope = i == 1;
        state->kicked[2 + i] = kit_ball(scene->world, end.x, end.y, 0.4f, NULL);
        state->springs[1] = urto_add_distance_joint(scene->world, URTO_NO_BODY,
                                                    state->kicked[2 + i], hook, end, &def);
        kit_tag(scene, state->kicked[2 + i], -0.9f, names[i]);
    }
    kit_caption(scene, -9.1f, BOTTOM + 3, "distance");
}

static void add_beams(viewer_scene *scene, joints_state *state) {
    urto_world *world = scene->world;
    for (int springy = 0; springy < 2; springy++) {
        float y = BOTTOM + 1.5f - 2 * (float)springy;
        urto_body before = URTO_NO_BODY;
        for (int i = 0; i < 2; i++) {
            urto_vec2 joint = {-5 + 2 * (float)i, y};
            state->kicked[5] = kit_box(world, joint.x + 1, y, 2, 0.35f, NULL);
            state->springs[2 + i] =
                urto_add_fixed_joint(world, before, state->kicked[5], joint, NULL);
            before = state->kicked[5];
        }
    }
    kit_caption(scene, -3.1f, BOTTOM + 3, "fixed: rigid, springy");
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    joints_state *state = scene->state;
    add_hinges(scene, state);
    add_rails(scene, state);
    add_tethers(scene, state);
    add_beams(scene, state);

    urto_target_joint_def target = urto_target_joint_defaults();
    target.spring.frequency = 1.5f;
    state->target = urto_add_target_joint(world, kit_box(world, 3.1f, BOTTOM - 1, 1.2f, 1.2f, NULL),
                                          (urto_vec2){3.5f, BOTTOM - 0.6f}, &target);
    kit_caption(scene, 3.1f, BOTTOM + 3, "target");

    urto_motor_joint_def motor = urto_motor_joint_defaults();
    motor.max_force = motor.max_torque = 60;
    state->motor = urto_add_motor_joint(world, URTO_NO_BODY,
                                        kit_box(world, 9.3f, BOTTOM, 2.2f, 0.6f, NULL), &motor);
    kit_caption(scene, 9.3f, BOTTOM + 3, "motor");
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    urto_world *world = scene->world;
    const joints_state *state = scene->state;
    float speed = scene->controls[MOTOR_SPEED], turn = 1.5f * kit_seconds(world);
    urto_joint_set_motor_speed(world, state->windmill, speed);
    urto_joint_set_motor_speed(world, state->piston, kit_wave(world, 5) > 0 ? speed : -speed);
    urto_joint_set_target(world, state->target,
                          kit_polar((urto_vec2){3.1f, BOTTOM + 0.6f}, 1.2f, turn));
    urto_joint_set_target(world, state->motor, kit_polar((urto_vec2){9.3f, BOTTOM}, 1.2f, -turn));
    urto_joint_set_rest_angle(world, state->motor, kit_wave(world, 3));

    for (int i = 0; i < KIT_COUNT(state->springs); i++) {
        urto_spring coil = spring(scene);
        /* A beam bears its own weight at the end of a lever. */
        coil.frequency *= i < 2 ? 1 : 2.5f;
        urto_joint_set_spring(world, state->springs[i], coil);
    }
    if (kit_every(world, 180) || input->pressed & VIEWER_KEY_ACTION)
        for (int i = 0; i < KIT_COUNT(state->kicked); i++)
            urto_body_set_velocity(world, state->kicked[i], (urto_vec2){i == 0 ? 4 : 1.2f, 5});
}

const viewer_scene_type viewer_joints_scene = {
    .name = "joints",
    .group = "Joints",
    .summary = "All seven kinds of joint",
    .hint = "Drag each one against its limit, motor or spring. X kicks them.",
    .view = {KIT_VIEW},
    .preview_steps = 205,
    .state_size = sizeof(joints_state),
    .controls = {[MOTOR_SPEED] = {"Motor speed", VIEWER_SLIDER, 2, -8, 8, 0.5f, .rebuilds = false},
                 [SPRING_FREQUENCY] = {"Springs, Hz", VIEWER_SLIDER, 1, 0.5f, 6, 0.25f,
                                       .rebuilds = false}},
    .build = build,
    .update = update,
    .draw_over = kit_draw_captions,
};

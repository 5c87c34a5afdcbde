#include "engine/stages/steering.h"

#include "engine/scene/bodies.h"

static void depart(scene *s, int index) {
    const body_record *self = body_at(s, index);
    body_state *state = edit_state(s, index);
    vec2 velocity = state->velocity;
    float spin = state->spin, dt = scene_dt(s);
    if (self->has_target_angle) {
        spin = urto_wind_angle((double)self->target_angle - state_angle(state)).rest / dt;
        state->torque = state->angular_drag = 0;
    }
    if (self->has_target_position) {
        float turn = self->type == URTO_DYNAMIC && self->freeze_rotation ? 0 : spin * dt;
        vec2 center = vec2_add(self->target_position,
                               urto_vec2_rotate(self->local_center, state->angle + turn));
        velocity = vec2_scale(vec2_sub(center, state->center), 1 / dt);
        state->force = (vec2){0, 0};
        state->gravity_scale = state->linear_drag = 0;
    }
    urto_bodies_set_velocity(s, index, velocity, spin);
}

/* It came the short way round, so it may not have turned through all that its angle gains. */
static void arrive_at_angle(scene *s, int index) {
    body_state *state = edit_state(s, index);
    double target = (double)body_at(s, index)->target_angle;
    float slip = urto_wind_angle(target - state_angle(state)).turns;
    state_set_angle(state, target);
    if (slip != 0)
        urto_joints_follow_slip(s, index, slip);
}

static void arrive(scene *s, int index) {
    body_record *self = edit_body(s, index);
    body_state *state = edit_state(s, index);
    bool is_exact = self->type == URTO_KINEMATIC;
    if (self->has_target_angle) {
        state->spin = 0;
        if (is_exact)
            arrive_at_angle(s, index);
    }
    if (self->has_target_position) {
        state->velocity = (vec2){0, 0};
        if (is_exact)
            place_origin(s, index, self->target_position);
    }
    self->has_target_position = self->has_target_angle = false;
    urto_bodies_apply_settings(s, index);
}

static void wake_what_is_dragged(scene *s) {
    for (int i = 0; i < s->nudged.members.count; i++) {
        int index = s->nudged.members.items[i];
        const body_state *state = state_at(s, index);
        if (body_at(s, index)->type == URTO_KINEMATIC &&
            (!vec2_is_zero(state->velocity) || state->spin != 0))
            urto_joints_wake_around(s, index);
    }
}

void urto_steering_depart(scene *s) {
    for (int i = 0; i < s->steered.members.count; i++)
        depart(s, s->steered.members.items[i]);
    if (s->joints.count > 0)
        wake_what_is_dragged(s);
}

void urto_steering_arrive(scene *s) {
    for (int i = 0; i < s->steered.members.count; i++)
        arrive(s, s->steered.members.items[i]);
    set_clear(&s->steered);
}

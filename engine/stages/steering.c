#include "engine/stages/steering.h"

#include "engine/scene/bodies.h"

static void depart(scene *s, int index) {
    const body_record *self = body_at(s, index);
    body_state *state = state_at(s, index);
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

static void arrive(scene *s, int index) {
    body_record *self = body_at(s, index);
    body_state *state = state_at(s, index);
    bool is_exact = self->type == URTO_KINEMATIC;
    if (self->has_target_angle) {
        state->spin = 0;
        if (is_exact)
            state_set_angle(state, (double)self->target_angle);
    }
    if (self->has_target_position) {
        state->velocity = (vec2){0, 0};
        if (is_exact)
            place_origin(s, index, self->target_position);
    }
    self->has_target_position = self->has_target_angle = false;
    urto_bodies_apply_settings(s, index);
}

void urto_steering_depart(scene *s) {
    for (int i = 0; i < s->steered.members.count; i++)
        depart(s, s->steered.members.items[i]);
}

void urto_steering_arrive(scene *s) {
    for (int i = 0; i < s->steered.members.count; i++)
        arrive(s, s->steered.members.items[i]);
    set_clear(&s->steered);
}

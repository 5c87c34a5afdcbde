/* What a step needs to know of a body. Kernels gather it four floats at a time. */
#ifndef URTO_DYNAMICS_BODY_STATE_H
#define URTO_DYNAMICS_BODY_STATE_H

#include "engine/base/vector.h"

typedef struct body_state {
    _Alignas(16) vec2 center; /* of mass */
    vec2 axis;

    vec2 velocity;
    float spin;
    float angle; /* less its whole turns */

    vec2 inverse_mass; /* along x and y: 0 on a frozen axis, and unless the body is dynamic */
    float inverse_inertia;
    int slot; /* scratch: its place in the batch being solved */

    vec2 force;
    float torque;
    float gravity_scale;

    float linear_drag, angular_drag, max_speed, max_spin;

    float reach;     /* from the centre to the furthest point of any core */
    float thickness; /* of its thinnest piece */
    float still_time;
    float turns;

    /* The last step, for sweeps and for drawing. A body at rest started where it is. */
    vec2 start_center;
    float turned;
    float angle_remainder; /* turning too slight to show in `angle` yet; lost, it makes towers creep
                            */

    vec2 start_velocity;
    float start_spin;
    float flew_freely; /* 1 when nothing pushed it, so that its path was a parabola */
} body_state;

_Static_assert(sizeof(body_state) == 128, "a body is two cache lines");

static inline double state_angle(const body_state *state) {
    return unwind_angle((wound_angle){state->angle, state->turns});
}

static inline float state_start_angle(const body_state *state) {
    return state->angle - state->turned;
}

static inline void state_set_angle(body_state *state, double angle) {
    wound_angle wound = urto_wind_angle(angle);
    state->angle = wound.rest;
    state->turns = wound.turns;
    state->angle_remainder = 0;
    state->axis = urto_axis_of(wound.rest);
}

/* Makes the last step one in which the body stood where it is now. */
static inline void state_forget_path(body_state *state) {
    state->start_center = state->center;

    state->turned = state->start_spin = state->flew_freely = 0;
    state->start_velocity = (vec2){0, 0};
}

/* Takes any values, infinities too, and keeps them within the body's caps. */
static inline void state_set_velocity(body_state *state, vec2 velocity, float spin) {
    const float any_cap = 1e3f * URTO_MAX_LENGTH;
    velocity = (vec2){clamp_float(velocity.x, -any_cap, any_cap),
                      clamp_float(velocity.y, -any_cap, any_cap)};
    float speed = vec2_length(velocity);
    state->velocity =
        speed > state->max_speed ? vec2_scale(velocity, state->max_speed / speed) : velocity;
    state->spin = clamp_float(spin, -state->max_spin, state->max_spin);
}

#endif

/* What the solver needs to know of a joint. Kernels gather it four floats at a time. */
#ifndef URTO_DYNAMICS_JOINT_H
#define URTO_DYNAMICS_JOINT_H

#include "engine/base/vector.h"

/* Which kernels solve a joint. Each has a file in dynamics/joints. */
typedef enum joint_kind {
    PIN_KIND,
    HINGE_KIND,
    SLIDER_KIND,
    WHEEL_KIND,
    DISTANCE_KIND,
    TETHER_KIND,
    JOINT_KINDS,
} joint_kind;

typedef struct joint_state {
    _Alignas(16) vec2 anchors[2]; /* from each body's centre of mass, in its own frame */

    float forces[4]; /* along its kind's rows: where the next solve starts */

    int bodies[2];
    wound_angle rest; /* the second body's angle less the first's, when the joint's is 0 */

    float break_force, break_torque;
    /* For the tiers: 1 over how far it may stretch, and bend. 0 where it is meant to give. */
    float stretch_strictness, bend_strictness;
} joint_state;

_Static_assert(sizeof(joint_state) == 64, "a joint is one cache line");

/* What acts on the freedom that a joint leaves. A plain pin never reads it. */
typedef struct joint_drive {
    _Alignas(16) float lower; /* FAR_APART out when there is no limit */
    float upper;
    float motor_speed, motor_force;

    float frequency, damping_ratio, spring_target;
    float variant; /* 1 in a distance that only pulls, and in a tether whose spring also bends */

    vec2 axis; /* in the first body's frame */
    float tether_force, correction_rate;
} joint_drive;

/* The means over the last solve, on the second body. */
typedef struct joint_report {
    _Alignas(16) vec2 force;
    float torque, motor_force;
} joint_report;

/* The kernels make the same test. */
static inline bool joint_is_overloaded(const joint_state *self, const joint_report *report) {
    return vec2_dot(report->force, report->force) > self->break_force * self->break_force ||
           fabsf(report->torque) > self->break_torque;
}

#endif

/* Keeps the second anchor on a line of the first body, with a drive along that line. */
#ifndef URTO_DYNAMICS_JOINTS_RAIL_LANES_H
#define URTO_DYNAMICS_JOINTS_RAIL_LANES_H

#include "dynamics/joints/drive_lanes.h"

typedef struct rail {
    lane_vec2 start_axis;
    row across, along;
    lock rows; /* across the line, and the angle if that is held */
    drive slide;
    linkage link;
} rail;

ALWAYS_INLINE void begin_rail(rail *self, const joint_start *start) {
    self->start_axis = rotate(first_half(GATHER(start->drives, axis, start->picked)), start->axis);
    self->rows.impulse = first_half(start->impulses);
    self->rows.bias.y = zero();
}

ALWAYS_INLINE void measure_rail(rail *self, const joint_block *block, const joint_pose *pose,
                                bool holds_angle) {
    lane_vec2 axis = rotate(self->start_axis, pose->rotation),
              arm = plus(pose->arms[0], pose->span);
    self->along = row_along(axis, arm, pose->arms[1]);
    self->across = row_along(perpendicular(axis), arm, pose->arms[1]);

    symmetric response = {coupling_of(block, &self->across, &self->across), zero(), zero()};
    lane_vec2 coupling = {coupling_of(block, &self->along, &self->across), zero()};
    if (holds_angle) {
        response.xy = spin_coupling(block, &self->across);
        response.yy = spin_response(block);
        coupling.y = spin_coupling(block, &self->along);
    }
    self->rows.mass = inverse_of(response);
    self->link = measure_locked_drive(&self->slide, &self->rows, coupling,
                                      coupling_of(block, &self->along, &self->along));
}

ALWAYS_INLINE wrench rail_push(const rail *self) {
    return wrench_sum(push_along(&self->across, self->rows.impulse.x),
                      push_along(&self->along, self->slide.impulse));
}

/* Seen from a line that turns, the span has Coriolis and centrifugal accelerations too. */
ALWAYS_INLINE lane_vec2 rail_bend(const joint_pose *pose, twist_pair v, const joint_rules *rules) {
    lane spin = followed_spin(v.angular[0], rules);
    lane_vec2 seeming =
        plus(perpendicular(anchor_velocity(pose->arms, v)), times(pose->span, scaled(spin, 0.5f)));
    return minus(anchor_bend(pose->arms, v, rules), times(seeming, mul(spin, rules->substep)));
}

ALWAYS_INLINE void aim_rail(rail *self, const joint_pose *pose, twist_pair v, twist_pair strain,
                            const joint_rules *rules) {
    lane_vec2 span = unrotate(pose->span, self->along.direction),
              bend = unrotate(rail_bend(pose, v, rules), self->along.direction);
    self->rows.bias.x =
        add(mending(span.y, speed_along(&self->across, strain), &rules->linear, rules), bend.y);
    aim_drive(&self->slide, span.x, speed_along(&self->along, strain), bend.x);
}

ALWAYS_INLINE void settle_rail(rail *self, twist_pair v, bool is_relaxing,
                               const joint_rules *rules) {
    settle_locked_drive(&self->rows, &self->slide, &self->link,
                        (lane_vec2){speed_along(&self->across, v), relative_spin(v)},
                        speed_along(&self->along, v), &rules->linear, is_relaxing, rules);
}

#endif

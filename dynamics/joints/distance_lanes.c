/* A drive on the distance between two anchors. A rod is one whose limit leaves no room. */
#include "dynamics/joints/drive_lanes.h"
#include "dynamics/joints/stages_lanes.h"

typedef struct distance_block {
    joint_block common;
    row along;
    drive length;
    lane only_pulls;
} distance_block;

/* What swinging round adds to the mean speed of parting over a substep. */
ALWAYS_INLINE lane swing_bend(const distance_block *self, const joint_pose *pose, lane length,
                              twist_pair v, const joint_rules *rules) {
    lane across = cross(self->along.direction, anchor_velocity(pose->arms, v));
    lane swing = followed_spin(mul(across, reciprocal(length)), rules);
    return add(mul(mul(square(swing), length), scaled(rules->substep, 0.5f)),
               dot(self->along.direction, anchor_bend(pose->arms, v, rules)));
}

ALWAYS_INLINE void begin_rows(joint_block *block, const joint_start *start, const joint_pose *pose,
                              const joint_rules *rules) {
    distance_block *self = (distance_block *)block;
    measure_rows(block, pose);
    load_drive(&self->length, start, reduced_mass(block), rules);
    self->only_pulls = GATHER(start->drives, frequency, start->picked).w;
}

ALWAYS_INLINE void measure_rows(joint_block *block, const joint_pose *pose) {
    distance_block *self = (distance_block *)block;
    lane length = length_of(pose->span);
    lane_vec2 direction =
        choose_vec2(is_more(length, splat(TINY)), times(pose->span, reciprocal(length)),
                    (lane_vec2){splat(1.0f), zero()});
    self->along = row_along(direction, pose->arms[0], pose->arms[1]);
    measure_drive(&self->length, coupling_of(block, &self->along, &self->along));
}

ALWAYS_INLINE wrench carried(const joint_block *block) {
    const distance_block *self = (const distance_block *)block;
    return push_along(&self->along, self->length.impulse);
}

ALWAYS_INLINE void aim_rows(joint_block *block, const joint_pose *pose, twist_pair v,
                            twist_pair strain, const joint_rules *rules) {
    distance_block *self = (distance_block *)block;
    lane length = dot(self->along.direction, pose->span);
    aim_drive(&self->length, length, speed_along(&self->along, strain),
              swing_bend(self, pose, length, v, rules));
    lane_mask is_slack =
        both(is_positive(self->only_pulls), is_less(length, self->length.spring_target));
    self->length.damped = choose(is_slack, splat(1.0f), self->length.damped);
}

ALWAYS_INLINE void settle_rows(joint_block *block, twist_pair v, bool is_relaxing,
                               const joint_rules *rules) {
    distance_block *self = (distance_block *)block;
    drive *length = &self->length;
    lane motor_before = length->motor_total;
    settle_drive(length, speed_along(&self->along, v), &rules->linear, is_relaxing, rules);
    lane_mask would_push = both(is_positive(self->only_pulls), is_positive(length->impulse));
    length->impulse = choose(would_push, zero(), length->impulse);
    length->motor_total = choose(would_push, motor_before, length->motor_total);
}

ALWAYS_INLINE joint_ending end_rows(const joint_block *block) {
    const distance_block *self = (const distance_block *)block;
    return (joint_ending){{zero(), zero(), self->length.impulse}, zero(), self->length.motor_total};
}

JOINT_KERNELS(urto_distance_kernels, distance_block);

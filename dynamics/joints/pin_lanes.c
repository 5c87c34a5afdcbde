/* A hinge with no limit, motor or spring, as in chains and nets: two anchors kept together. */
#include "dynamics/joints/lock_lanes.h"
#include "dynamics/joints/stages_lanes.h"

typedef struct pin_block {
    joint_block common;
    pin point;
} pin_block;

ALWAYS_INLINE void begin_rows(joint_block *block, const joint_start *start, const joint_pose *pose,
                              const joint_rules *rules) {
    pin_block *self = (pin_block *)block;
    (void)rules;
    measure_rows(block, pose);
    self->point.rows.impulse = first_half(start->impulses);
}

ALWAYS_INLINE void measure_rows(joint_block *block, const joint_pose *pose) {
    pin_block *self = (pin_block *)block;
    measure_pin(&self->point, block, pose);
}

ALWAYS_INLINE wrench carried(const joint_block *block) {
    const pin_block *self = (const pin_block *)block;
    return push_at_anchors(self->point.arms, self->point.rows.impulse);
}

ALWAYS_INLINE void aim_rows(joint_block *block, const joint_pose *pose, twist_pair v,
                            twist_pair strain, const joint_rules *rules) {
    pin_block *self = (pin_block *)block;
    aim_pin(&self->point, pose, v, strain, rules);
}

ALWAYS_INLINE void settle_rows(joint_block *block, twist_pair v, bool is_relaxing,
                               const joint_rules *rules) {
    pin_block *self = (pin_block *)block;
    (void)rules;
    lock *rows = &self->point.rows;
    rows->impulse = plus(rows->impulse,
                         lock_shortfall(rows, anchor_velocity(self->point.arms, v), is_relaxing));
}

ALWAYS_INLINE joint_ending end_rows(const joint_block *block) {
    const pin_block *self = (const pin_block *)block;
    lane_vec2 impulse = self->point.rows.impulse;
    return (joint_ending){{impulse.x, impulse.y, zero()}, zero(), zero()};
}

JOINT_KERNELS(urto_pin_kernels, pin_block);

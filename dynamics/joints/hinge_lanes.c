/* A pin, and a drive on the angle. A rigid fixed joint is one whose limit leaves no room. */
#include "dynamics/joints/drive_lanes.h"
#include "dynamics/joints/stages_lanes.h"

typedef struct hinge_block {
    joint_block common;
    pin point;
    drive turn;
    linkage link;
    lane start_angle, torque_total;
} hinge_block;

ALWAYS_INLINE void begin_rows(joint_block *block, const joint_start *start, const joint_pose *pose,
                              const joint_rules *rules) {
    hinge_block *self = (hinge_block *)block;
    measure_rows(block, pose);
    load_drive(&self->turn, start, self->turn.mass, rules);
    /* Until the pin catches up, the spring turns the bodies about their own centres. */
    self->turn.coil = steadied(self->turn.coil,
                               add(block->yielding_inertia[0], block->yielding_inertia[1]), rules);
    self->point.rows.impulse = first_half(start->impulses);
    self->start_angle = start->angle;
    self->torque_total = zero();
}

ALWAYS_INLINE void measure_rows(joint_block *block, const joint_pose *pose) {
    hinge_block *self = (hinge_block *)block;
    measure_pin(&self->point, block, pose);
    self->link =
        measure_locked_drive(&self->turn, &self->point.rows,
                             anchor_spin_coupling(block, pose->arms), spin_response(block));
}

ALWAYS_INLINE wrench carried(const joint_block *block) {
    const hinge_block *self = (const hinge_block *)block;
    return with_torque(push_at_anchors(self->point.arms, self->point.rows.impulse),
                       self->turn.impulse);
}

ALWAYS_INLINE void aim_rows(joint_block *block, const joint_pose *pose, twist_pair v,
                            twist_pair strain, const joint_rules *rules) {
    hinge_block *self = (hinge_block *)block;
    aim_pin(&self->point, pose, v, strain, rules);
    aim_drive(&self->turn, add(self->start_angle, pose->turned), relative_spin(strain), zero());
}

ALWAYS_INLINE void settle_rows(joint_block *block, twist_pair v, bool is_relaxing,
                               const joint_rules *rules) {
    hinge_block *self = (hinge_block *)block;
    settle_locked_drive(&self->point.rows, &self->turn, &self->link,
                        anchor_velocity(self->point.arms, v), relative_spin(v), &rules->angular,
                        is_relaxing, rules);
    if (is_relaxing)
        self->torque_total = add(self->torque_total, self->turn.impulse);
}

ALWAYS_INLINE joint_ending end_rows(const joint_block *block) {
    const hinge_block *self = (const hinge_block *)block;
    lane_vec2 impulse = self->point.rows.impulse;
    return (joint_ending){
        {impulse.x, impulse.y, self->turn.impulse}, self->torque_total, self->turn.motor_total};
}

JOINT_KERNELS(urto_hinge_kernels, hinge_block);

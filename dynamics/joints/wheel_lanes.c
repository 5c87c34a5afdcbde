/* A rail that leaves the angle to a motor. */
#include "dynamics/joints/rail_lanes.h"
#include "dynamics/joints/stages_lanes.h"

typedef struct wheel_block {
    joint_block common;
    rail track;
    lane motor_speed, most_motor_impulse, inertia;
    lane motor_impulse, motor_total;
} wheel_block;

ALWAYS_INLINE void begin_rows(joint_block *block, const joint_start *start, const joint_pose *pose,
                              const joint_rules *rules) {
    wheel_block *self = (wheel_block *)block;
    begin_rail(&self->track, start);
    measure_rows(block, pose);
    drive *slide = &self->track.slide;
    load_drive(slide, start, reduced_mass(block), rules);

    /* The motor moves from the slide to the angle. */
    self->motor_speed = slide->motor_speed;
    self->most_motor_impulse = slide->most_motor_impulse;
    self->motor_impulse = start->impulses.y;
    self->inertia = reciprocal(spin_response(block));
    slide->most_motor_impulse = self->track.rows.impulse.y = self->motor_total = zero();
}

ALWAYS_INLINE void measure_rows(joint_block *block, const joint_pose *pose) {
    wheel_block *self = (wheel_block *)block;
    measure_rail(&self->track, block, pose, false);
}

ALWAYS_INLINE wrench carried(const joint_block *block) {
    const wheel_block *self = (const wheel_block *)block;
    return with_torque(rail_push(&self->track), self->motor_impulse);
}

ALWAYS_INLINE void aim_rows(joint_block *block, const joint_pose *pose, twist_pair v,
                            twist_pair strain, const joint_rules *rules) {
    wheel_block *self = (wheel_block *)block;
    aim_rail(&self->track, pose, v, strain, rules);
}

ALWAYS_INLINE void settle_rows(joint_block *block, twist_pair v, bool is_relaxing,
                               const joint_rules *rules) {
    wheel_block *self = (wheel_block *)block;
    lane before = self->motor_impulse;
    self->motor_impulse =
        clamp(add(before, mul(self->inertia, sub(self->motor_speed, relative_spin(v)))),
              self->most_motor_impulse);
    settle_rail(&self->track, turned_by(block, v, sub(self->motor_impulse, before)), is_relaxing,
                rules);
    if (is_relaxing)
        self->motor_total = add(self->motor_total, self->motor_impulse);
}

ALWAYS_INLINE joint_ending end_rows(const joint_block *block) {
    const wheel_block *self = (const wheel_block *)block;
    return (joint_ending){
        {self->track.rows.impulse.x, self->motor_impulse, self->track.slide.impulse},
        self->motor_total,
        self->motor_total};
}

JOINT_KERNELS(urto_wheel_kernels, wheel_block);

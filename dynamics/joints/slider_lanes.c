/* A rail whose lock also holds the angle. */
#include "dynamics/joints/rail_lanes.h"
#include "dynamics/joints/stages_lanes.h"

typedef struct slider_block {
    joint_block common;
    rail track;
    lane start_angle, torque_total;
} slider_block;

ALWAYS_INLINE void begin_rows(joint_block *block, const joint_start *start, const joint_pose *pose,
                              const joint_rules *rules) {
    slider_block *self = (slider_block *)block;
    begin_rail(&self->track, start);
    measure_rows(block, pose);
    load_drive(&self->track.slide, start, reduced_mass(block), rules);
    self->start_angle = start->angle;
    self->torque_total = zero();
}

ALWAYS_INLINE void measure_rows(joint_block *block, const joint_pose *pose) {
    slider_block *self = (slider_block *)block;
    measure_rail(&self->track, block, pose, true);
}

ALWAYS_INLINE wrench carried(const joint_block *block) {
    const slider_block *self = (const slider_block *)block;
    return with_torque(rail_push(&self->track), self->track.rows.impulse.y);
}

ALWAYS_INLINE void aim_rows(joint_block *block, const joint_pose *pose, twist_pair v,
                            twist_pair strain, const joint_rules *rules) {
    slider_block *self = (slider_block *)block;
    aim_rail(&self->track, pose, v, strain, rules);
    self->track.rows.bias.y = mending(add(self->start_angle, pose->turned), relative_spin(strain),
                                      &rules->angular, rules);
}

ALWAYS_INLINE void settle_rows(joint_block *block, twist_pair v, bool is_relaxing,
                               const joint_rules *rules) {
    slider_block *self = (slider_block *)block;
    settle_rail(&self->track, v, is_relaxing, rules);
    if (is_relaxing)
        self->torque_total = add(self->torque_total, self->track.rows.impulse.y);
}

ALWAYS_INLINE joint_ending end_rows(const joint_block *block) {
    const slider_block *self = (const slider_block *)block;
    lane_vec2 impulse = self->track.rows.impulse;
    return (joint_ending){{impulse.x, impulse.y, self->track.slide.impulse},
                          self->torque_total,
                          self->track.slide.motor_total};
}

JOINT_KERNELS(urto_slider_kernels, slider_block);

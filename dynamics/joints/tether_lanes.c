/* Draws the second anchor towards the first, and the angle towards a target, with limited force.
 * It does so by springs if it has a frequency, and otherwise as a motor. It holds nothing rigidly,
 * so it has nothing to relax. */
#include "dynamics/joints/drive_lanes.h"
#include "dynamics/joints/stages_lanes.h"

typedef struct tether_block {
    joint_block common;
    lane_vec2 arms[2]; /* both end at the second anchor */
    lock pull;
    lane compliance; /* the speed that it lets pass, for each unit of impulse */
    lane pull_rate, most_impulse;
    drive turn;
    lane correction_rate, start_angle, torque_total;
} tether_block;

ALWAYS_INLINE void begin_pull(tether_block *self, const joint_start *start, const joint_pose *pose,
                              const joint_rules *rules) {
    lane_quad tuning = GATHER(start->drives, frequency, start->picked),
              strength = GATHER(start->drives, axis, start->picked);
    symmetric response = anchor_response(&self->common, pose->arms);
    spring coil =
        spring_of(tuning, reduced_mass(&self->common), greater(response.xx, response.yy), rules);
    self->correction_rate = lesser(strength.w, rules->rate);
    self->compliance = reciprocal(coil.damping);
    self->pull_rate = add(mul(coil.stiffness, self->compliance), self->correction_rate);
    self->most_impulse = impulse_cap(strength.z, rules);
    self->pull.impulse = first_half(start->impulses);
}

/* The bending spring is tuned to the inertia about the anchor, as a hinge's is. */
ALWAYS_INLINE void begin_turn(tether_block *self, const joint_start *start, const joint_pose *pose,
                              const joint_rules *rules) {
    const joint_block *block = &self->common;
    lock held = {.mass = inverse_of(anchor_response(block, pose->arms))};
    measure_locked_drive(&self->turn, &held, anchor_spin_coupling(block, pose->arms),
                         spin_response(block));
    lane inertia = self->turn.mass;
    measure_drive(&self->turn, spin_response(block));
    lane bends = GATHER(start->drives, frequency, start->picked).w;
    load_drive(&self->turn, start, mul(bends, inertia), rules);
    self->start_angle = start->angle;
}

ALWAYS_INLINE void begin_rows(joint_block *block, const joint_start *start, const joint_pose *pose,
                              const joint_rules *rules) {
    tether_block *self = (tether_block *)block;
    begin_pull(self, start, pose, rules);
    begin_turn(self, start, pose, rules);
    measure_rows(block, pose);
    self->torque_total = zero();
}

ALWAYS_INLINE void measure_rows(joint_block *block, const joint_pose *pose) {
    tether_block *self = (tether_block *)block;
    self->arms[0] = plus(pose->arms[0], pose->span);
    self->arms[1] = pose->arms[1];
    symmetric response = anchor_response(block, self->arms);
    self->pull.mass = inverse_of((symmetric){add(response.xx, self->compliance), response.xy,
                                             add(response.yy, self->compliance)});
}

ALWAYS_INLINE wrench carried(const joint_block *block) {
    const tether_block *self = (const tether_block *)block;
    return with_torque(push_at_anchors(self->arms, self->pull.impulse), self->turn.impulse);
}

ALWAYS_INLINE void aim_rows(joint_block *block, const joint_pose *pose, twist_pair v,
                            twist_pair strain, const joint_rules *rules) {
    tether_block *self = (tether_block *)block;
    (void)v;
    (void)strain;
    (void)rules;
    lane angle = add(self->start_angle, pose->turned);
    self->pull.bias = times(pose->span, self->pull_rate);
    self->turn.motor_speed = negate(mul(angle, self->correction_rate));
    aim_drive(&self->turn, angle, zero(), zero());
}

ALWAYS_INLINE void settle_rows(joint_block *block, twist_pair v, bool is_relaxing,
                               const joint_rules *rules) {
    tether_block *self = (tether_block *)block;
    if (is_relaxing) {
        self->torque_total = add(self->torque_total, self->turn.impulse);
        return;
    }
    lane before = self->turn.impulse;
    settle_drive(&self->turn, relative_spin(v), &rules->angular, false, rules);
    v = turned_by(block, v, sub(self->turn.impulse, before));

    lane_vec2 slip =
        plus(anchor_velocity(self->arms, v), times(self->pull.impulse, self->compliance));
    lane_vec2 wanted = plus(self->pull.impulse, lock_shortfall(&self->pull, slip, false));
    lane size = length_of(wanted);
    self->pull.impulse =
        choose_vec2(is_more(size, self->most_impulse),
                    times(wanted, mul(self->most_impulse, reciprocal(size))), wanted);
}

ALWAYS_INLINE joint_ending end_rows(const joint_block *block) {
    const tether_block *self = (const tether_block *)block;
    lane_vec2 impulse = self->pull.impulse;
    return (joint_ending){{impulse.x, impulse.y, self->turn.impulse}, self->torque_total, zero()};
}

JOINT_KERNELS(urto_tether_kernels, tether_block);

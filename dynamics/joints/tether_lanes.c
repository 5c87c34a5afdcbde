/* Draws the second anchor towards the first, and the angle towards a target, with limited force.
 * It does so by springs if it has a frequency, and otherwise as a motor. It holds nothing rigidly,
 * so it has nothing to relax. */
#include "dynamics/joints/drive_lanes.h"
#include "dynamics/joints/stages_lanes.h"

/* Where joints share a body, their impulses lag. One that closes a share of its error in a substep
 * feeds a swing unless it gives way by that share of its response. This is the margin over it. */
#define STEADYING_MARGIN 2.0f
/* Frozen axes may leave a way with almost no response. It gives as if it had this share of all. */
#define LEAST_RESPONSE_SHARE 0.02f

typedef struct tether_block {
    joint_block common;
    lane_vec2 arms[2]; /* both end at the second anchor */
    lock pull;
    /* The speed that it lets pass, for each unit of impulse: its spring's part, and all of it. */
    lane spring_compliance;
    symmetric compliance;
    lane slack; /* the share of the bodies' own response that it lets pass, to stay steady */
    lane pull_rate, most_impulse;
    drive turn;
    lane correction_rate, wanted_spin, start_angle, torque_total;
} tether_block;

ALWAYS_INLINE lane slack_for(lane closing_rate, const joint_rules *rules) {
    return scaled(mul(closing_rate, rules->substep), STEADYING_MARGIN);
}

ALWAYS_INLINE void begin_pull(tether_block *self, const joint_start *start, const joint_pose *pose,
                              const joint_rules *rules) {
    lane_quad tuning = GATHER(start->drives, frequency, start->picked),
              strength = GATHER(start->drives, axis, start->picked);
    symmetric response = anchor_response(&self->common, pose->arms);
    spring coil =
        spring_of(tuning, reduced_mass(&self->common), greater(response.xx, response.yy), rules);
    self->correction_rate = lesser(strength.w, rules->rate);
    self->spring_compliance = reciprocal(coil.damping);
    self->pull_rate = add(mul(coil.stiffness, self->spring_compliance), self->correction_rate);
    lane given = mul(self->spring_compliance, reciprocal(add(response.xx, response.yy)));
    self->slack = greater(sub(slack_for(self->pull_rate, rules), given), zero());
    self->most_impulse = mul(strength.z, rules->substep);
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
    lane least = scaled(add(response.xx, response.yy), LEAST_RESPONSE_SHARE);
    lane even = add(mul(least, self->slack), self->spring_compliance);
    symmetric give = {add(mul(response.xx, self->slack), even), mul(response.xy, self->slack),
                      add(mul(response.yy, self->slack), even)};
    self->compliance = give;
    self->pull.mass = inverse_of((symmetric){add(response.xx, give.xx), add(response.xy, give.xy),
                                             add(response.yy, give.yy)});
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
    self->wanted_spin = negate(mul(angle, self->correction_rate));
    aim_drive(&self->turn, angle, zero(), zero());
}

ALWAYS_INLINE void settle_rows(joint_block *block, twist_pair v, bool is_relaxing,
                               const joint_rules *rules) {
    tether_block *self = (tether_block *)block;
    if (is_relaxing) {
        self->torque_total = add(self->torque_total, self->turn.impulse);
        return;
    }
    lane before = self->turn.impulse, slack = slack_for(self->correction_rate, rules);
    lane unpushed = sub(relative_spin(v), mul(self->turn.response, before));
    self->turn.motor_speed =
        divide(add(self->wanted_spin, mul(slack, unpushed)), add(splat(1.0f), slack));
    settle_drive(&self->turn, relative_spin(v), &rules->angular, false, rules);
    v = turned_by(block, v, sub(self->turn.impulse, before));

    lane_vec2 slip =
        plus(anchor_velocity(self->arms, v), multiply(self->compliance, self->pull.impulse));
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

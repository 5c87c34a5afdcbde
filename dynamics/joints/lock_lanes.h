/* Two rows that are held at zero, and solved together. */
#ifndef URTO_DYNAMICS_JOINTS_LOCK_LANES_H
#define URTO_DYNAMICS_JOINTS_LOCK_LANES_H

#include "dynamics/joints/block_lanes.h"

/* Rows that are less independent than this differ only by rounding. */
#define LEAST_INDEPENDENCE 1e-6f

typedef struct symmetric {
    lane xx, xy, yy;
} symmetric;

typedef struct lock {
    symmetric mass;
    lane_vec2 impulse;
    lane_vec2 bias; /* the solving pass makes the rows' speeds the opposite of this */
} lock;

ALWAYS_INLINE lane_vec2 multiply(symmetric m, lane_vec2 v) {
    return (lane_vec2){add(mul(m.xx, v.x), mul(m.xy, v.y)), add(mul(m.xy, v.x), mul(m.yy, v.y))};
}

/* Frozen axes may leave one way to move, or none. This is then the pseudo-inverse. */
ALWAYS_INLINE symmetric inverse_of(symmetric m) {
    lane diagonal = mul(m.xx, m.yy), determinant = sub(diagonal, square(m.xy));
    lane_mask is_regular = is_more(determinant, scaled(diagonal, LEAST_INDEPENDENCE));
    lane scale = reciprocal(choose(is_regular, determinant, square(add(m.xx, m.yy))));
    return (symmetric){mul(choose(is_regular, m.yy, m.xx), scale),
                       mul(negate_if(is_regular, m.xy), scale),
                       mul(choose(is_regular, m.xx, m.yy), scale)};
}

ALWAYS_INLINE lane between(lane value, lane low, lane high) {
    return greater(lesser(value, high), low);
}

/* How fast a row's error is to shrink. A joint yields to its load as a damped spring does, and
 * `strain` is the speed that its impulses give along the row. Yielding takes energy away, so only
 * mending is held to a pace. */
ALWAYS_INLINE lane mending(lane error, lane strain, const pace *limit, const joint_rules *rules) {
    lane give = mul(strain, rules->give), unexplained = add(error, give);
    lane size = magnitude(unexplained);
    lane fastest = lesser(
        add(limit->gentle, mul(size, add(limit->rate, mul(size, limit->urgency)))), limit->fastest);
    lane yielding = mul(give, rules->recovery);
    return between(mul(unexplained, rules->recovery), sub(lesser(yielding, zero()), fastest),
                   add(greater(yielding, zero()), fastest));
}

/* The impulse that the rows lack. */
ALWAYS_INLINE lane_vec2 lock_shortfall(const lock *self, lane_vec2 speeds, bool is_relaxing) {
    lane_vec2 excess = multiply(self->mass, is_relaxing ? speeds : plus(speeds, self->bias));
    return (lane_vec2){negate(excess.x), negate(excess.y)};
}

/* ---- A lock that keeps two anchors together ---- */

typedef struct pin {
    lane_vec2 arms[2];
    lock rows;
} pin;

ALWAYS_INLINE symmetric anchor_response(const joint_block *block, const lane_vec2 arms[2]) {
    lane_vec2 linear = plus(block->inverse_mass[0], block->inverse_mass[1]);
    lane_vec2 a = times(arms[0], block->inverse_inertia[0]),
              b = times(arms[1], block->inverse_inertia[1]);
    return (symmetric){add(linear.x, add(mul(a.y, arms[0].y), mul(b.y, arms[1].y))),
                       negate(add(mul(a.x, arms[0].y), mul(b.x, arms[1].y))),
                       add(linear.y, add(mul(a.x, arms[0].x), mul(b.x, arms[1].x)))};
}

/* The anchors' relative velocity from a unit of torque. */
ALWAYS_INLINE lane_vec2 anchor_spin_coupling(const joint_block *block, const lane_vec2 arms[2]) {
    return perpendicular(
        plus(times(arms[0], block->inverse_inertia[0]), times(arms[1], block->inverse_inertia[1])));
}

ALWAYS_INLINE void measure_pin(pin *self, const joint_block *block, const joint_pose *pose) {
    self->arms[0] = pose->arms[0];
    self->arms[1] = pose->arms[1];
    self->rows.mass = inverse_of(anchor_response(block, pose->arms));
}

ALWAYS_INLINE void aim_pin(pin *self, const joint_pose *pose, twist_pair v, twist_pair strain,
                           const joint_rules *rules) {
    lane_vec2 pull = anchor_velocity(pose->arms, strain);
    lane_vec2 mend = {mending(pose->span.x, pull.x, &rules->linear, rules),
                      mending(pose->span.y, pull.y, &rules->linear, rules)};
    self->rows.bias = plus(mend, anchor_bend(pose->arms, v, rules));
}

#endif

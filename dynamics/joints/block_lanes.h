/* What every kind of joint has, one joint in each lane, and the rows that kinds are made of. */
#ifndef URTO_DYNAMICS_JOINTS_BLOCK_LANES_H
#define URTO_DYNAMICS_JOINTS_BLOCK_LANES_H

#include "dynamics/solver/twist_lanes.h"

/* An impulse. The second body gets `linear` and its `angular`; the first gets the opposites. */
typedef struct wrench {
    lane_vec2 linear;
    lane angular[2];
} wrench;

/* A kind's own block starts with this. */
typedef struct joint_block {
    twist_places places;
    lane_vec2 inverse_mass[2];
    lane inverse_inertia[2], yielding_inertia[2];
    lane_vec2 start_arms[2], start_offset; /* the offset is from centre to centre */
    wrench applied;                        /* in this substep */
    lane_vec2 total;
} joint_block;

typedef struct joint_pose {
    lane_vec2 arms[2]; /* from each centre of mass to its anchor */
    lane_vec2 span;    /* from the first anchor to the second */
    /* Since the step began: the first body's rotation, and what the joint's angle has gained. */
    lane_vec2 rotation;
    lane turned;
} joint_pose;

/* What a kind is set up from. */
typedef struct joint_start {
    const joint_drive *drives;
    const int *picked;
    lane_vec2 axis; /* of the first body */
    lane angle;
    lane_quad impulses;
} joint_start;

/* What a kind leaves behind: its rows' last impulses, and two sums over the substeps. */
typedef struct joint_ending {
    lane impulses[3];
    lane torque, motor;
} joint_ending;

/* An error e is undone no faster than gentle + e (rate + e urgency), nor than `fastest`. */
typedef struct pace {
    lane gentle, rate, urgency, fastest;
} pace;

typedef struct joint_rules {
    lane substep, rate;
    lane recovery; /* 1/s: the speed at which an error is undone, for each unit of it */
    lane give;     /* s: how far a joint yields, for each unit of speed that its load would give */
    pace linear, angular;
} joint_rules;

/* One number that a joint controls: how it changes with the bodies' velocities. */
typedef struct row {
    lane_vec2 direction;
    lane arms[2];
} row;

ALWAYS_INLINE wrench wrench_sum(wrench a, wrench b) {
    return (wrench){plus(a.linear, b.linear),
                    {add(a.angular[0], b.angular[0]), add(a.angular[1], b.angular[1])}};
}

ALWAYS_INLINE wrench wrench_less(wrench a, wrench b) {
    return (wrench){minus(a.linear, b.linear),
                    {sub(a.angular[0], b.angular[0]), sub(a.angular[1], b.angular[1])}};
}

ALWAYS_INLINE wrench with_torque(wrench w, lane torque) {
    return (wrench){w.linear, {add(w.angular[0], torque), add(w.angular[1], torque)}};
}

/* The change of velocity that an impulse makes. */
ALWAYS_INLINE twist_pair response_to(const joint_block *block, wrench w) {
    lane_vec2 back = {negate(w.linear.x), negate(w.linear.y)};
    return (twist_pair){
        {stretch(back, block->inverse_mass[0]), stretch(w.linear, block->inverse_mass[1])},
        {negate(mul(w.angular[0], block->inverse_inertia[0])),
         mul(w.angular[1], block->inverse_inertia[1])}};
}

ALWAYS_INLINE twist_pair pushed_by(const joint_block *block, twist_pair v, wrench w) {
    return (twist_pair){{minus(v.linear[0], stretch(w.linear, block->inverse_mass[0])),
                         plus(v.linear[1], stretch(w.linear, block->inverse_mass[1]))},
                        {sub(v.angular[0], mul(w.angular[0], block->inverse_inertia[0])),
                         add(v.angular[1], mul(w.angular[1], block->inverse_inertia[1]))}};
}

ALWAYS_INLINE lane inverse_mass_of(const joint_block *block, int side) {
    return greater(block->inverse_mass[side].x, block->inverse_mass[side].y);
}

/* The response that sets how far a joint yields to an impulse. */
ALWAYS_INLINE twist_pair strain_from(const joint_block *block, wrench w) {
    twist_pair strain = response_to(block, w);
    strain.angular[0] = negate(mul(w.angular[0], block->yielding_inertia[0]));
    strain.angular[1] = mul(w.angular[1], block->yielding_inertia[1]);
    return strain;
}

ALWAYS_INLINE lane reduced_mass(const joint_block *block) {
    return reciprocal(add(inverse_mass_of(block, 0), inverse_mass_of(block, 1)));
}

/* ---- The angle ---- */

ALWAYS_INLINE lane relative_spin(twist_pair v) { return sub(v.angular[1], v.angular[0]); }

ALWAYS_INLINE lane spin_response(const joint_block *block) {
    return add(block->inverse_inertia[0], block->inverse_inertia[1]);
}

ALWAYS_INLINE twist_pair turned_by(const joint_block *block, twist_pair v, lane torque) {
    v.angular[0] = sub(v.angular[0], mul(torque, block->inverse_inertia[0]));
    v.angular[1] = add(v.angular[1], mul(torque, block->inverse_inertia[1]));
    return v;
}

/* ---- Rows along a direction ---- */

ALWAYS_INLINE row row_along(lane_vec2 direction, lane_vec2 first_arm, lane_vec2 second_arm) {
    return (row){direction, {cross(first_arm, direction), cross(second_arm, direction)}};
}

ALWAYS_INLINE lane speed_along(const row *r, twist_pair v) {
    return add(dot(r->direction, minus(v.linear[1], v.linear[0])),
               sub(mul(r->arms[1], v.angular[1]), mul(r->arms[0], v.angular[0])));
}

ALWAYS_INLINE wrench push_along(const row *r, lane impulse) {
    return (wrench){times(r->direction, impulse),
                    {mul(r->arms[0], impulse), mul(r->arms[1], impulse)}};
}

/* The speed along one row that a unit impulse along another makes. */
ALWAYS_INLINE lane coupling_of(const joint_block *block, const row *r, const row *other) {
    wrench unit = {other->direction, {other->arms[0], other->arms[1]}};
    return speed_along(r, response_to(block, unit));
}

/* The same, between a row and the angle. */
ALWAYS_INLINE lane spin_coupling(const joint_block *block, const row *r) {
    return add(mul(block->inverse_inertia[0], r->arms[0]),
               mul(block->inverse_inertia[1], r->arms[1]));
}

/* ---- The anchors ---- */

ALWAYS_INLINE lane_vec2 anchor_velocity(const lane_vec2 arms[2], twist_pair v) {
    return minus(plus(v.linear[1], times(perpendicular(arms[1]), v.angular[1])),
                 plus(v.linear[0], times(perpendicular(arms[0]), v.angular[0])));
}

ALWAYS_INLINE wrench push_at_anchors(const lane_vec2 arms[2], lane_vec2 impulse) {
    return (wrench){impulse, {cross(arms[0], impulse), cross(arms[1], impulse)}};
}

/* Past this many radians a substep, an arc is too unlike a parabola to be followed. */
#define MOST_FOLLOWED_TURN 0.5f

ALWAYS_INLINE lane followed_spin(lane spin, const joint_rules *rules) {
    return clamp(spin, scaled(rules->rate, MOST_FOLLOWED_TURN));
}

/* Anchors move on arcs, and this is what that adds to their mean relative velocity over a substep.
 * Allowing for it, as in SHAKE (Ryckaert et al. 1977), is what lets a swing keep its energy. */
ALWAYS_INLINE lane_vec2 anchor_bend(const lane_vec2 arms[2], twist_pair v,
                                    const joint_rules *rules) {
    lane_vec2 inward = minus(times(arms[0], square(followed_spin(v.angular[0], rules))),
                             times(arms[1], square(followed_spin(v.angular[1], rules))));
    return times(inward, scaled(rules->substep, 0.5f));
}

#endif

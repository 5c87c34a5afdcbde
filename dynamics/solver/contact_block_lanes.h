/* A contact in each lane: how it reads its bodies' motion, and how it changes it. */
#ifndef URTO_DYNAMICS_SOLVER_CONTACT_BLOCK_LANES_H
#define URTO_DYNAMICS_SOLVER_CONTACT_BLOCK_LANES_H

#include "dynamics/solver/twist_lanes.h"

typedef struct block_side {
    lane_vec2 inverse_mass;
    lane inverse_inertia;
    lane arm; /* cross(lever, normal) at the first point; at the second it is less by width */
    lane friction_arm; /* cross(lever, tangent) */
} block_side;

typedef struct contact_block {
    twist_places places;
    lane_vec2 normal;
    lane width;
    lane separation[2], impulse[2], mass[2];
    lane push_limit;   /* negative: the most that undoing an overlap adds to an error */
    lane coupling;     /* how much an impulse at one point changes the speed at the other */
    lane pair_mass[2]; /* the second row of the inverse of the two rows' matrix, or zeros */
    block_side sides[2];

    lane start_separation[2];
    lane friction, friction_mass, friction_impulse;
    lane total[2], friction_total;
    bool has_terms; /* some lane does */
} contact_block;

ALWAYS_INLINE twist_pair read_twists(const twist *twists, const contact_block *block) {
    return read_pair(twists, &block->places);
}

ALWAYS_INLINE void write_twists(twist *twists, const contact_block *block, twist_pair v) {
    write_pair(twists, &block->places, v);
}

/* How fast, or how far, the two points draw apart. */
ALWAYS_INLINE void parting(const contact_block *block, twist_pair v, lane rates[2]) {
    lane turning =
        sub(mul(block->sides[1].arm, v.angular[1]), mul(block->sides[0].arm, v.angular[0]));
    rates[0] = add(dot(block->normal, minus(v.linear[1], v.linear[0])), turning);
    rates[1] = sub(rates[0], mul(block->width, sub(v.angular[1], v.angular[0])));
}

ALWAYS_INLINE lane sliding(const contact_block *block, twist_pair v) {
    lane turning = sub(mul(block->sides[1].friction_arm, v.angular[1]),
                       mul(block->sides[0].friction_arm, v.angular[0]));
    return add(cross(block->normal, minus(v.linear[1], v.linear[0])), turning);
}

/* The second body gets `linear` and `angular_b`; the first gets the opposites. */
ALWAYS_INLINE twist_pair apply(const contact_block *block, twist_pair v, lane_vec2 linear,
                               lane angular_a, lane angular_b) {
    const block_side *a = &block->sides[0], *b = &block->sides[1];
    return (twist_pair){
        {minus(v.linear[0], stretch(linear, a->inverse_mass)),
         plus(v.linear[1], stretch(linear, b->inverse_mass))},
        {sub(v.angular[0], mul(angular_a, a->inverse_inertia)),
         add(v.angular[1], mul(angular_b, b->inverse_inertia))},
    };
}

ALWAYS_INLINE twist_pair push_apart(const contact_block *block, twist_pair v, lane first,
                                    lane second) {
    lane sum = add(first, second), offset = mul(second, block->width);
    return apply(block, v, times(block->normal, sum), sub(mul(block->sides[0].arm, sum), offset),
                 sub(mul(block->sides[1].arm, sum), offset));
}

ALWAYS_INLINE twist_pair rub(const contact_block *block, twist_pair v, lane impulse) {
    return apply(block, v, times(perpendicular(block->normal), impulse),
                 mul(block->sides[0].friction_arm, impulse),
                 mul(block->sides[1].friction_arm, impulse));
}

ALWAYS_INLINE lane inverse_mass_of(const block_side *side) {
    return greater(side->inverse_mass.x, side->inverse_mass.y);
}

/* The summed inverse masses along a unit direction. */
ALWAYS_INLINE lane linear_response(const contact_block *block, lane_vec2 direction) {
    return dot(stretch(direction, direction),
               plus(block->sides[0].inverse_mass, block->sides[1].inverse_mass));
}

ALWAYS_INLINE lane angular_response(const contact_block *block, lane product_a, lane product_b) {
    return add(mul(block->sides[0].inverse_inertia, product_a),
               mul(block->sides[1].inverse_inertia, product_b));
}

ALWAYS_INLINE void set_masses(contact_block *block) {
    const block_side *a = &block->sides[0], *b = &block->sides[1];
    lane second_a = sub(a->arm, block->width), second_b = sub(b->arm, block->width);
    lane linear = linear_response(block, block->normal);
    lane first = add(linear, angular_response(block, square(a->arm), square(b->arm)));
    lane second = add(linear, angular_response(block, square(second_a), square(second_b)));
    block->coupling =
        add(linear, angular_response(block, mul(a->arm, second_a), mul(b->arm, second_b)));
    block->mass[0] = reciprocal(first);
    block->mass[1] = reciprocal(second);
    block->friction_mass =
        reciprocal(add(linear_response(block, perpendicular(block->normal)),
                       angular_response(block, square(a->friction_arm), square(b->friction_arm))));

    /* Two points that move almost as one cannot be told apart, and are solved in turn instead. */
    lane ratio = mul(block->coupling, block->mass[0]),
         remainder = sub(second, mul(ratio, block->coupling));
    block->pair_mass[1] =
        only_if(is_more(remainder, scaled(second, 0.002f)), reciprocal(remainder));
    block->pair_mass[0] = negate(mul(ratio, block->pair_mass[1]));
}

#endif

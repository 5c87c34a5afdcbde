/* Conveyors, rolling resistance and limited impulses, for the few blocks that have any. */
#ifndef URTO_DYNAMICS_SOLVER_CONTACT_TERMS_LANES_H
#define URTO_DYNAMICS_SOLVER_CONTACT_TERMS_LANES_H

#include "dynamics/solver/contact_block_lanes.h"

/* A lane without a term keeps its bits by select, so its neighbours cannot change its result. */
typedef struct block_terms {
    lane surface_speed;
    lane rolling_arm, rolling_mass, rolling_impulse;
    lane most_impulse;
} block_terms;

ALWAYS_INLINE twist_pair choose_twists(lane_mask mask, twist_pair a, twist_pair b) {
    return (twist_pair){
        {choose_vec2(mask, a.linear[0], b.linear[0]), choose_vec2(mask, a.linear[1], b.linear[1])},
        {choose(mask, a.angular[0], b.angular[0]), choose(mask, a.angular[1], b.angular[1])}};
}

ALWAYS_INLINE twist_pair resist_rolling(const contact_block *block, const block_terms *terms,
                                        twist_pair v, lane impulse) {
    return choose_twists(is_positive(terms->rolling_arm),
                         apply(block, v, (lane_vec2){zero(), zero()}, impulse, impulse), v);
}

ALWAYS_INLINE block_terms terms_of(const batch_work *work, const contact_block *block,
                                   const int *picked, lane_mask has_terms, lane torque) {
    lane_quad given = GATHER(work->links->terms.items, surface_speed, picked);
    lane arm = only_if(has_terms, given.y);
    return (block_terms){
        .surface_speed = only_if(has_terms, given.x),
        .rolling_arm = arm,
        .rolling_mass =
            reciprocal(add(block->sides[0].inverse_inertia, block->sides[1].inverse_inertia)),
        .rolling_impulse = only_if(is_positive(arm), scaled(torque, work->substep)),
        .most_impulse =
            choose(both(has_terms, is_less(given.z, splat(FLT_MAX))), given.z, splat(INFINITY)),
    };
}

/* Takes back whatever the two rows give beyond what is left of the step's limit. */
ALWAYS_INLINE twist_pair limit_push(contact_block *block, const block_terms *terms, twist_pair v) {
    if (!terms)
        return v;
    lane sum = add(block->impulse[0], block->impulse[1]), changes[2];
    lane left = greater(sub(terms->most_impulse, add(block->total[0], block->total[1])), zero());
    lane_mask is_over = both(is_more(sum, left), is_less(terms->most_impulse, splat(INFINITY)));
    for (int i = 0; i < 2; i++) {
        lane limited =
            choose(is_over, mul(block->impulse[i], divide(left, sum)), block->impulse[i]);
        changes[i] = sub(limited, block->impulse[i]);
        block->impulse[i] = limited;
    }
    return choose_twists(is_over, push_apart(block, v, changes[0], changes[1]), v);
}

ALWAYS_INLINE twist_pair settle_rolling(const contact_block *block, block_terms *terms,
                                        twist_pair v) {
    lane grip = mul(terms->rolling_arm, add(block->impulse[0], block->impulse[1])),
         before = terms->rolling_impulse;
    lane wanted = sub(before, mul(terms->rolling_mass, sub(v.angular[1], v.angular[0])));
    terms->rolling_impulse = only_if(is_positive(terms->rolling_arm), clamp(wanted, grip));
    return resist_rolling(block, terms, v, sub(terms->rolling_impulse, before));
}

#endif

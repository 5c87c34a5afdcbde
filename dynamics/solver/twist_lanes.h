/* The motions of the two bodies of a constraint, one constraint in each lane. */
#ifndef URTO_DYNAMICS_SOLVER_TWIST_LANES_H
#define URTO_DYNAMICS_SOLVER_TWIST_LANES_H

#include "dynamics/solver/kernels.h"
#include "engine/base/lanes/vectors.h"

/* Velocities, or displacements. */
typedef struct twist_pair {
    lane_vec2 linear[2];
    lane angular[2];
} twist_pair;

ALWAYS_INLINE twist_pair pair_of(lane_quad a, lane_quad b) {
    return (twist_pair){{first_half(a), first_half(b)}, {a.z, b.z}};
}

/* Where each side's twists are, in units that an address can be scaled by at no cost. */
typedef struct twist_places {
    int at[2][LANE_COUNT];
} twist_places;

#define PLACE_UNIT 8

ALWAYS_INLINE int place_of_slot(int slot) { return slot * (int)(sizeof(twist) / PLACE_UNIT); }

ALWAYS_INLINE twist_pair read_pair(const twist *twists, const twist_places *places) {
    return pair_of(gather(twists, PLACE_UNIT, places->at[0]),
                   gather(twists, PLACE_UNIT, places->at[1]));
}

ALWAYS_INLINE void write_pair(twist *twists, const twist_places *places, twist_pair v) {
    scatter(twists, PLACE_UNIT, places->at[0],
            (lane_quad){v.linear[0].x, v.linear[0].y, v.angular[0], zero()});
    scatter(twists, PLACE_UNIT, places->at[1],
            (lane_quad){v.linear[1].x, v.linear[1].y, v.angular[1], zero()});
}

#endif

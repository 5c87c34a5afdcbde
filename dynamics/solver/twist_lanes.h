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

ALWAYS_INLINE twist_pair read_pair(const twist *twists, const int *first, const int *second) {
    return pair_of(GATHER(twists, x, first), GATHER(twists, x, second));
}

ALWAYS_INLINE void write_pair(twist *twists, const int *first, const int *second, twist_pair v) {
    SCATTER(twists, x, first, ((lane_quad){v.linear[0].x, v.linear[0].y, v.angular[0], zero()}));
    SCATTER(twists, x, second, ((lane_quad){v.linear[1].x, v.linear[1].y, v.angular[1], zero()}));
}

#endif

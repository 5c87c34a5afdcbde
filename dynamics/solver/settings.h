/* How a step is solved. */
#ifndef URTO_DYNAMICS_SOLVER_SETTINGS_H
#define URTO_DYNAMICS_SOLVER_SETTINGS_H

#include "engine/base/tolerances.h"
#include "engine/base/vector.h"

typedef struct solver_settings {
    float dt;
    int substeps;
    vec2 gravity;
    float sleep_speed;
    tolerances tolerance;
    bool notes_loads; /* for the tiers; every few steps is enough */
} solver_settings;

/* A contact between moving bodies is a spring that turns this many radians a substep. Much stiffer,
 * and one iteration a substep cannot keep up, so that stacks begin to swing. The loads of the
 * higher tiers come near that sooner, and they have substeps to spare. */
static inline float spring_radians(int tier) { return tier == 1 ? 0.93f : tier == 2 ? 0.7f : 0.5f; }

/* How a contact undoes an overlap, per substep ("Solver2D", Catto 2024). */
typedef struct softness {
    float recovery; /* the share of the overlap that it aims to undo */
    float leak;     /* the share of its impulse that it lets go */
} softness;

static inline softness spring_softness(int tier) {
    /* Past critical, a lower ratio gives way more, which is what stops a heavy load ringing. */
    const float damping_ratio = tier == 1 ? 14.0f : tier == 2 ? 10.0f : 6.0f;
    float radians = spring_radians(tier), resistance = 2 * damping_ratio + radians;
    return (softness){radians / resistance, 1 / (1 + radians * resistance)};
}

/* Static contacts are solved last, so they can be all but rigid and win any crush. The leak only
 * bounds the impulse of a body wedged between two of them. */
#define STATIC_SOFTNESS ((softness){0.08f, 0.001f})

/* Solving passes in a substep. They cost little next to relaxing, and each adds stiffness. */
enum {
    JOINT_PASSES = 2
};
/* A joint undoes this share of its error in a substep. */
#define JOINT_RECOVERY 0.4f
/* Under a load it yields by this share of the way that the load alone would move it in a substep.
 * Much less, and the passes cannot keep up, so that heavy loads begin to bounce. */
#define JOINT_GIVE 0.25f
/* Mending a large error that fast would fling the bodies, so it has a pace; see block_lanes.h.
 * The fastest is in push_speeds or radians/s, and the gentle speed is a share of it. */
#define MEND_SPEEDS 6.0f
#define MEND_SPIN 30.0f
#define GENTLE_MEND_SHARE 0.005f
#define MEND_RATE 60.0f     /* 1/s */
#define MEND_URGENCY 200.0f /* 1/s^2 */

/* How far a joint of the first tier yields, for each unit of acceleration that its load gives. */
static inline float joint_yield(const solver_settings *settings) {
    float substep = settings->dt / (float)settings->substeps;
    return JOINT_GIVE * substep * substep;
}

#endif

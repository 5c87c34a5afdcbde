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
} solver_settings;

/* A contact between moving bodies is a spring that turns this many radians a substep. Any stiffer
 * and one iteration a substep cannot keep up with it, so tall stacks begin to swing. */
#define SPRING_RADIANS 0.88f
#define SPRING_DAMPING_RATIO 14.0f

/* How a contact undoes an overlap, per substep ("Solver2D", Catto 2024). */
typedef struct softness {
    float recovery; /* the share of the overlap that it aims to undo */
    float leak;     /* the share of its impulse that it lets go */
} softness;

#define SPRING_SOFTNESS                                                                            \
    ((softness){SPRING_RADIANS / (2 * SPRING_DAMPING_RATIO + SPRING_RADIANS),                      \
                1 / (1 + SPRING_RADIANS * (2 * SPRING_DAMPING_RATIO + SPRING_RADIANS))})

/* Static contacts are solved last, so they can be all but rigid and win any crush. The leak only
 * bounds the impulse of a body wedged between two of them. */
#define STATIC_SOFTNESS ((softness){0.08f, 0.001f})

#endif

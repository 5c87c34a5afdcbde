/* The sum of what effectors do to one body in a step. It is in doubles, which no product of
 * settings that are in range can overflow. */
#ifndef URTO_STAGES_EFFECTORS_LOAD_H
#define URTO_STAGES_EFFECTORS_LOAD_H

#include "engine/scene/scene.h"

/* The share of a spring's pull that is taken implicitly. A quarter is just stable. */
#define IMPLICIT_SHARE 0.5

/* A force, and a torque about the centre of mass. */
typedef struct wrench {
    double x, y, torque;
} wrench;

/* How lift grows as a body sinks, and its torque as it sinks and as it turns. */
typedef struct waterline {
    double heave, coupling, roll;
} waterline;

typedef struct load {
    int body;
    wrench push; /* what it would feel if it were still */
    /* Drag: force for each unit of speed, the first moment of that about the centre of mass, and
     * torque for each unit of spin. */
    double drag, drag_x, drag_y, spin_drag;
    /* The most that the force and torque grow for each unit that it moves and turns. */
    wrench stiffness;
    waterline waterline;
    const body_state *carrier; /* of a fluid that it is in */
} load;

/* A body's centre of mass and axis half way through the step, from where the centre of `viewer`
 * will be. Forces are taken there. A free body moves by its mean velocity, so that makes the
 * leapfrog scheme, in which orbits keep their energy. */
transform urto_midway_frame(const scene *s, int body_index, int viewer);

/* These two act on the whole body. */
void urto_load_area(load *sum, const scene *s, const effector_record *source);
void urto_load_point(load *sum, const scene *s, const effector_record *source);
/* And this on what one of its pieces shares with one of the fluid's. */
void urto_load_buoyancy(load *sum, const scene *s, const urto_buoyancy_effector *fluid,
                        int fluid_piece, int body_piece);
/* After all of those. */
void urto_load_waterline(load *sum, const scene *s);
/* Hands it to the body's state, and lists that in room already reserved. */
void urto_load_lay_on(load *sum, scene *s);

/* Slow enough to sleep. */
static inline bool is_slow(const scene *s, const body_state *state) {
    return vec2_length(state->velocity) + fabsf(state->spin) * (state->reach + state->thickness) <=
           scene_speed(s, s->settings.sleep_speed);
}

#endif

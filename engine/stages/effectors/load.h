/* The sum of what effectors do to one body in a step. It is in doubles, which no product of
 * settings that are in range can overflow. */
#ifndef URTO_STAGES_EFFECTORS_LOAD_H
#define URTO_STAGES_EFFECTORS_LOAD_H

#include "engine/scene/scene.h"

/* A force, and a torque about the centre of mass. */
typedef struct wrench {
    double x, y, torque;
} wrench;

typedef struct load {
    int body;
    wrench push; /* what it would feel if it were still */
    /* Drag: force for each unit of speed, the first moment of that about the centre of mass, and
     * torque for each unit of spin. */
    double drag, drag_x, drag_y, spin_drag;
    /* The most that the force and torque grow for each unit that it moves and turns. */
    double stiffness, spin_stiffness;
} load;

/* These two act on the whole body. */
void urto_load_area(load *sum, const scene *s, const effector_record *source);
void urto_load_point(load *sum, const scene *s, const effector_record *source);
/* And this on what one of its pieces shares with one of the fluid's. */
void urto_load_buoyancy(load *sum, const scene *s, const urto_buoyancy_effector *fluid,
                        int fluid_piece, int body_piece);

#endif

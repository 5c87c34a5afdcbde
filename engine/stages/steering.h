/* move_position and move_rotation. */
#ifndef URTO_STAGES_STEERING_H
#define URTO_STAGES_STEERING_H

#include "engine/scene/scene.h"

/* Gives each body with a target the velocity that reaches it in this step. */
void urto_steering_depart(scene *s);
/* Stops them, and puts the kinematic ones exactly on their targets. */
void urto_steering_arrive(scene *s);

#endif

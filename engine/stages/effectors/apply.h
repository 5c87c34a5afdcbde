/* Turning effectors into forces on the bodies that are in them. */
#ifndef URTO_STAGES_EFFECTORS_APPLY_H
#define URTO_STAGES_EFFECTORS_APPLY_H

#include "engine/scene/scene.h"

void urto_effectors_apply(scene *s);

#endif

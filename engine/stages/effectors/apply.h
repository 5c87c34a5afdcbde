/* Turning effectors into forces on the bodies that are in them. */
#ifndef URTO_STAGES_EFFECTORS_APPLY_H
#define URTO_STAGES_EFFECTORS_APPLY_H

#include "engine/scene/scene.h"

/* Just before the solve. It lends some bodies extra mass, which urto_effectors_withdraw takes back.
 */
void urto_effectors_apply(scene *s);
/* Just after it. If the solve never ran, the forces are taken back too. */
void urto_effectors_withdraw(scene *s, bool was_solved);

#endif

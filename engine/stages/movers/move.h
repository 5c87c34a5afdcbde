/* Moving characters. In the solve a mover is an obstacle that goes with its ground. It makes its
 * own move afterwards, among the other bodies' final poses. */
#ifndef URTO_STAGES_MOVERS_MOVE_H
#define URTO_STAGES_MOVERS_MOVE_H

#include "engine/stages/broad_phase.h"
#include "engine/stages/strikes.h"

/* Once targets have become velocities, and before edits are taken in. */
void urto_movers_depart(scene *s);
/* Once pieces have followed their bodies, and before pairs are measured. */
void urto_movers_arrive(scene *s, broad_phase *broad, strike_list *strikes);

#endif

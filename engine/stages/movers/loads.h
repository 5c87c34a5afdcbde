/* The forces that a mover puts on dynamic bodies. They act in the next step. */
#ifndef URTO_STAGES_MOVERS_LOADS_H
#define URTO_STAGES_MOVERS_LOADS_H

#include "engine/stages/movers/trip.h"

/* Brings what it ran into up to its own speed, as far as its push_force goes. */
void urto_push_obstacle(trip *t, const piece_hit *hit);
/* Makes dynamic `ground`, or a miss, what it rides, and weighs on it. */
void urto_weigh_on(trip *t, const piece_hit *ground, float gravity);

#endif

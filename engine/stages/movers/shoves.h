/* What the rest of the step has done to a mover. Dynamic bodies and other movers give way to it, as
 * they would to any kinematic body; scenery does not. */
#ifndef URTO_STAGES_MOVERS_SHOVES_H
#define URTO_STAGES_MOVERS_SHOVES_H

#include "engine/stages/movers/trip.h"

/* Moves it with the ground that it began on, and ahead of the kinematic bodies that ran into it. */
void urto_take_shoves(trip *t);
/* Gets it out of what it overlaps. False if it is still deeper than the contact tolerance. */
bool urto_get_clear(trip *t);

/* How fast a conveyor runs at a place. */
vec2 urto_belt_velocity(const scene *s, const piece_hit *place);

#endif

/* The ways in which a mover goes along what it meets. */
#ifndef URTO_STAGES_MOVERS_SLIDES_H
#define URTO_STAGES_MOVERS_SLIDES_H

#include "engine/stages/movers/trip.h"

/* For what is done to it: it loses only the part that goes into each surface. */
void urto_be_moved(trip *t, vec2 travel, leeway passes);
/* The same for its own move, when it has no up. */
void urto_glide(trip *t, vec2 travel);
/* Along the ground at full speed, up steps, and down again. `distance` is signed as `across` is. */
void urto_walk(trip *t, float distance, vec2 ground_normal);
/* Through the air. No steep slope lifts it. */
void urto_fly(trip *t, vec2 travel);

#endif

/* Making the colliders of a circuit, in the track's own frame. */
#ifndef URTO_TOOLS_CIRCUIT_PARTS_H
#define URTO_TOOLS_CIRCUIT_PARTS_H

#include "engine/world/checks.h"
#include "urto/circuit.h"
#include "urto/strip.h"

typedef struct circuit_plan {
    urto_world *world;
    urto_body body;
    urto_circuit_def def;
    const urto_track *track;
    urto_track_def shape;
    const urto_strip *road;
    /* For each row of the road: how far apart in elevation two things there may be and still meet.
     */
    ARRAY_OF(float) margins;
    ARRAY_OF(vec2) points; /* scratch, with room for both edges of the road */
} circuit_plan;

/* False for lack of memory. */
bool urto_circuit_survey(circuit_plan *plan);

/* These are false once a call on the world has failed. */
bool urto_circuit_add_checkpoints(const circuit_plan *plan);
bool urto_circuit_add_walls(const circuit_plan *plan);
bool urto_circuit_add_floors(const circuit_plan *plan);

#endif

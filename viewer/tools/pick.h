/* What is under the pointer. */
#ifndef VIEWER_TOOLS_PICK_H
#define VIEWER_TOOLS_PICK_H

#include "urto/body.h"

enum {
    VIEWER_MAX_CANDIDATES = 32
};

/* The likeliest first: what moves, then scenery, triggers, and what is disabled. */
typedef struct viewer_candidates {
    urto_collider colliders[VIEWER_MAX_CANDIDATES];
    int count;
} viewer_candidates;

/* Those within `reach` of a point in the world. */
viewer_candidates urto_viewer_pick(const urto_world *world, urto_vec2 at, float reach,
                                   bool disabled);
/* The one after `current`, going round; the first if it is not there; none if there are none. */
urto_collider urto_viewer_pick_next(const viewer_candidates *candidates, urto_collider current);
/* URTO_STATIC for a collider with no body. */
urto_body_type urto_viewer_collider_type(const urto_world *world, urto_collider collider);

#endif

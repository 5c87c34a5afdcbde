/* Questions about what is where in a world.
 *
 * A query sees every change made before it, and changes nothing. Many threads may query a world
 * that none is changing. */
#ifndef URTO_QUERY_H
#define URTO_QUERY_H

#include "urto/handle.h"
#include "urto/math.h"

/* Which colliders a query sees. NULL means the defaults. */
typedef struct urto_filter {
    uint64_t layers;       /* URTO_LAYER_BITs. Default all */
    bool triggers;         /* whether triggers count too. Default false */
    bool from_inside;      /* whether a cast hits, at 0, what contains its start. Default false */
    urto_body ignore_body; /* none, or a destroyed one, ignores nothing */
} urto_filter;

URTO_API urto_filter urto_filter_defaults(void);

/* All zeros for a miss. */
typedef struct urto_hit {
    urto_collider collider;
    urto_body body;   /* URTO_NO_BODY when the collider has none */
    int part;         /* the edge or cell */
    urto_vec2 point;  /* on the collider's surface */
    urto_vec2 normal; /* out of that surface */
    float distance;   /* travelled before the hit */
} urto_hit;

/* The closest hit between two points. False for a miss, and on failure. */
URTO_API bool urto_raycast(const urto_world *world, urto_vec2 from, urto_vec2 to,
                           const urto_filter *filter, urto_hit *hit);

#endif

/* The pieces that touch now. The last step knows, but for those that were edited since. */
#ifndef URTO_WORLD_QUERIES_TOUCHES_H
#define URTO_WORLD_QUERIES_TOUCHES_H

#include "engine/scene/queries/sieve.h"
#include "engine/stages/strikes.h"

typedef struct touch_search touch_search;

/* `own` is the place in the report of the group's piece. False ends the search. */
typedef bool touch_fn(const touch_search *search, const touch_report *touch, int own);

struct touch_search {
    const scene *s;
    piece_group group;
    bool own_triggers;        /* whether the group's triggers count */
    sieve filter;             /* for the others */
    const piece_group *other; /* or NULL for any */
    touch_fn *found;          /* or NULL to end at the first */
    void *context;
};

/* Whether the search was ended. */
bool urto_find_touches(const touch_search *search);

#endif

/* The movers of a scene. */
#ifndef URTO_SCENE_MOVERS_STORE_H
#define URTO_SCENE_MOVERS_STORE_H

#include "engine/base/tracked_array.h"
#include "engine/base/vector.h"
#include "urto/mover.h"

/* The share of its speed that a jump keeps when it is cut. */
#define JUMP_CUT 0.5f

typedef enum jump_phase {
    JUMP_NONE,
    JUMP_ASKED,
    JUMP_ASKED_AND_CUT,
} jump_phase;

typedef struct mover_record {
    int body;
    urto_mover_def def;
    urto_mover_state state; /* its handles may have gone stale */

    vec2 wanted;    /* a wall leaves this alone; only the part along up changes by itself */
    vec2 drift;     /* kept, while in the air, from the ground that it left */
    vec2 belt;      /* the part of its ground's velocity that is a conveyor's */
    urto_body ride; /* the dynamic body that it stands on */
    bool stops;     /* `wanted` is for one step, to reach a target */

    jump_phase jump;
    float jump_height;
    float jump_age; /* in seconds, since it was asked for */
    float air_time; /* since it could last have jumped */
    bool can_cut;   /* it is rising from a jump */

    /* As its last move left its body. Any change is the user's. */
    vec2 left_center, left_velocity;
    uint64_t drop_deadline;
    bool has_moved; /* scratch */
} mover_record;

typedef struct mover_store {
    ARRAY_OF(mover_record) all;
    tracked_ints places; /* by body, or NONE; it may be shorter than the bodies */
} mover_store;

#endif

/* Turning meetings into events. */
#ifndef URTO_STAGES_EVENTS_DISPATCHER_H
#define URTO_STAGES_EVENTS_DISPATCHER_H

#include "engine/base/float_mode.h"
#include "engine/stages/strikes.h"
#include "urto/debug.h"

typedef struct delivery delivery;

/* The observer, and scratch that is kept between steps. */
typedef struct dispatcher {
    urto_world *world; /* only to hand to callbacks */
    scene *s;
    urto_observer observer;
    strike_list strikes;
    key_array agenda;
    int_array changed;
    ARRAY_OF(delivery) stays; /* one batch */
    delivery *in_hand;        /* the innermost event that is being delivered */
    int callback_depth;
    bool is_filtering;           /* the contact filter is running */
    bool world_may_have_changed; /* set by each public call that takes a world to write to */
    float_mode callers_mode;
} dispatcher;

/* Gives out the events of the step that has just been taken. */
void urto_events_dispatch(dispatcher *events);
/* Gives the Exits of all a collider's meetings, after any event in hand that concerns it. A
 * callback may destroy the collider meanwhile. */
void urto_events_close_collider(dispatcher *events, int collider_index);
void urto_events_release(dispatcher *events, const urto_allocator *allocator);

/* Around every call into the user's code. */
static inline float_mode enter_callback(dispatcher *events) {
    float_mode mode = events->callers_mode;
    events->callback_depth++;
    if (mode)
        urto_float_mode_leave(mode);
    events->callers_mode = 0;
    return mode;
}

static inline void leave_callback(dispatcher *events, float_mode mode) {
    events->callback_depth--;
    events->callers_mode = mode ? urto_float_mode_enter() : 0;
}

#endif

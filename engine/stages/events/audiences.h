/* Who has a function for what. */
#ifndef URTO_STAGES_EVENTS_AUDIENCES_H
#define URTO_STAGES_EVENTS_AUDIENCES_H

#include "engine/base/compiler.h"
#include "engine/scene/scene.h"

typedef enum event_phase {
    PHASE_ENTER,
    PHASE_STAY,
    PHASE_EXIT,
    PHASE_HIT
} event_phase;

/* The side of the meeting that is `self` to an audience. */
static inline int side_for(int who) { return who == SECOND_COLLIDER || who == SECOND_BODY; }

static inline const urto_callbacks *callbacks_of(const scene *s, const meeting *self, int who) {
    int index = s->world_listener;
    if (who < THE_RECORD) {
        const collider_record *side = collider_at(s, self->colliders[side_for(who)]);
        index = who < FIRST_BODY ? side->listener : body_at(s, side->body)->listener;
    }
    return index == NONE ? NULL : &s->listeners.items[index].callbacks;
}

static inline urto_collision_fn *collision_function(const urto_callbacks *c, event_phase phase) {
    urto_collision_fn *const functions[] = {c->on_collision_enter, c->on_collision_stay,
                                            c->on_collision_exit, c->on_collision_hit};
    return functions[phase];
}

static inline urto_trigger_fn *trigger_function(const urto_callbacks *c, event_phase phase) {
    urto_trigger_fn *const functions[] = {c->on_trigger_enter, c->on_trigger_stay,
                                          c->on_trigger_exit, NULL};
    return functions[phase];
}

ALWAYS_INLINE bool hears(const scene *s, const meeting *self, int who, event_phase phase) {
    if (who == THE_OBSERVER)
        return s->is_observed;
    if (who == THE_RECORD)
        return s->settings.record_events;
    const urto_callbacks *callbacks = callbacks_of(s, self, who);
    if (!callbacks)
        return false;
    return self->is_trigger ? trigger_function(callbacks, phase) != NULL
                            : collision_function(callbacks, phase) != NULL;
}

/* Bits: the audiences that have any function for this meeting's kind. */
static inline unsigned audiences_listening(const scene *s, const meeting *self) {
    unsigned audiences = 0;
    for (int who = 0; who < AUDIENCES; who++)
        for (event_phase phase = PHASE_ENTER; phase <= PHASE_HIT && !(audiences >> who); phase++)
            audiences |= (unsigned)hears(s, self, who, phase) << who;
    return audiences;
}

#endif

/* One event on its way to its listeners, any of whom may change the world. */
#ifndef URTO_STAGES_EVENTS_DELIVERY_H
#define URTO_STAGES_EVENTS_DELIVERY_H

#include "engine/stages/events/audiences.h"
#include "engine/stages/events/dispatcher.h"

/* What a meeting's first collider would be told. Only a Stay has its sides here. */
typedef struct event_details {
    _Alignas(16) urto_collision collision;
    _Alignas(16) urto_contact_point points[URTO_MAX_CONTACT_POINTS];
} event_details;

struct delivery {
    int meeting;
    event_phase phase;
    unsigned waiting; /* bits: the audiences that it has yet to reach */
    bool is_trigger;
    delivery *sequel; /* a Hit that goes with an Enter, even if the Enter destroys something */
    delivery *outer;
    event_details details;
};

static inline void address(delivery *event, int meeting_index, event_phase phase,
                           unsigned audiences) {
    event->meeting = meeting_index;
    event->phase = phase;
    event->waiting = audiences;
    event->sequel = event->outer = NULL;
}

void urto_deliver(dispatcher *events, delivery *event);
/* For Stays that have their sides, and wait only for audiences that hear them. It stops after one
 * in which the world may have changed. Returns how many it got through. */
int urto_deliver_stays(dispatcher *events, delivery *stays, int count);
/* Ends a meeting, with an Exit to all who had its Enter. */
void urto_deliver_exit(dispatcher *events, int meeting_index);

static inline void describe_nothing(event_details *details) {
    details->collision = (urto_collision){.points = details->points};
}
/* From the strikes of one impact, or of all when `impact` is NONE. */
void urto_describe_strikes(const dispatcher *events, const meeting *self, int impact,
                           event_details *details);
/* From the pairs that touch now. */
void urto_describe_touches(const dispatcher *events, const meeting *self, event_details *details);

static inline urto_side urto_side_of(const scene *s, int index) {
    const collider_record *self = collider_at(s, index);
    return (urto_side){collider_handle(s, index), body_handle(s, self->body), self->layer,
                       self->user_data, body_at(s, self->body)->user_data};
}

static inline void describe_sides(const scene *s, const meeting *self, urto_collision *collision) {
    collision->self = urto_side_of(s, self->colliders[0]);
    collision->other = urto_side_of(s, self->colliders[1]);
}

#endif

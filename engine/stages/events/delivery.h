/* One event on its way to its listeners, any of whom may change the world. */
#ifndef URTO_STAGES_EVENTS_DELIVERY_H
#define URTO_STAGES_EVENTS_DELIVERY_H

#include "engine/stages/events/dispatcher.h"

typedef enum event_phase {
    PHASE_ENTER,
    PHASE_STAY,
    PHASE_EXIT,
    PHASE_HIT
} event_phase;

/* What a meeting's first collider would be told, without the sides. */
typedef struct event_details {
    vec2 normal, point, relative_velocity;
    float impulse, time;
    int point_count;
    urto_contact_point points[URTO_MAX_CONTACT_POINTS];
} event_details;

struct delivery {
    int meeting;
    event_phase phase;
    unsigned waiting; /* bits: the audiences that it has yet to reach */
    bool is_first_or_last;
    event_details details;
    delivery *sequel; /* a Hit that goes with an Enter, even if the Enter destroys something */
    delivery *outer;
};

/* The audiences that have any function for this meeting's kind; and for one phase of it. */
unsigned urto_audiences_listening(const scene *s, const meeting *self);
unsigned urto_audiences_for(const scene *s, const meeting *self, event_phase phase);

void urto_deliver(dispatcher *events, delivery *event);
/* Ends a meeting, with an Exit to all who had its Enter. */
void urto_deliver_exit(dispatcher *events, int meeting_index);

/* From the strikes of one impact, or of all when `impact` is NONE. */
void urto_describe_strikes(const dispatcher *events, const meeting *self, int impact,
                           event_details *details);
/* From the pairs that touch now. */
void urto_describe_touches(const dispatcher *events, const meeting *self, event_details *details);

urto_side urto_side_of(const scene *s, int index);

#endif

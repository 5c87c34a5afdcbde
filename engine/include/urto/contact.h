/* Deciding about single contacts: the contact filter, and dropping through platforms. */
#ifndef URTO_CONTACT_H
#define URTO_CONTACT_H

#include "urto/event.h"

/* Two solids that touch or are about to. `self` has filter_contacts; if both do, it is the older.
 */
typedef struct urto_contact_proposal {
    urto_side self, other;
    int self_part, other_part;
    urto_vec2 normal; /* from other towards self */
    urto_vec2 point;
    float separation;     /* negative where they overlap */
    float approach_speed; /* along the normal; positive when closing */

    /* The filter may change these. A value out of range is reported, and left as it was. */
    bool enabled;               /* when false they pass through each other, with no events */
    float friction, bounciness; /* combined from the two materials */
    float max_impulse; /* the most that they push each other in one step; FLT_MAX for no limit */
} urto_contact_proposal;

/* It runs inside the step, on the calling thread, and may only read the world. It can be asked
 * about one contact several times in a step, and about contacts that never come to touch. */
typedef void urto_contact_filter_fn(const urto_world *world, urto_contact_proposal *contact,
                                    void *context);

/* NULL removes it. */
URTO_API urto_status urto_world_set_contact_filter(urto_world *world,
                                                   urto_contact_filter_fn *filter, void *context);
URTO_API urto_contact_filter_fn *urto_world_contact_filter(const urto_world *world);
URTO_API void *urto_world_contact_filter_context(const urto_world *world);

/* The one-way platforms and tiles that a body is on let it go. Those further down still catch it,
 * and so do these if it has not sunk into them within half a second. */
URTO_API urto_status urto_body_drop_through(urto_world *world, urto_body body);

#endif

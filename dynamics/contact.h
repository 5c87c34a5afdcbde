/* What the solver needs to know of two things that are near. */
#ifndef URTO_DYNAMICS_CONTACT_H
#define URTO_DYNAMICS_CONTACT_H

#include "engine/base/vector.h"

typedef struct contact {
    _Alignas(16) vec2 normal; /* from the first body towards the second */
    vec2 point;               /* the first of two, on the first body */

    float separation[2]; /* the second is FAR_APART when there is one point */
    float width;         /* the second point lies this far along vec2_perpendicular(normal) */
    int flags;           /* its owner's; the solver ignores them */

    /* Where the next solve starts. Forces, unlike impulses, stay right when the substep changes. */
    float force[2];
    float friction_force;
    float unused;

    int bodies[2];
    float friction, bounciness;
} contact;

_Static_assert(sizeof(contact) == 64, "a contact is one cache line");

/* What the last solve did. */
typedef struct contact_report {
    _Alignas(16) float impulse[2];
    float friction_impulse; /* on the second body, along vec2_perpendicular(normal) */
    float arrival_speed;    /* of a point that began to push in this step; negative if none did */
} contact_report;

#endif

/* What the solver needs to know of two things that are near. */
#ifndef URTO_DYNAMICS_CONTACT_H
#define URTO_DYNAMICS_CONTACT_H

#include "engine/base/vector.h"

#include <float.h>

typedef struct contact {
    _Alignas(16) vec2 normal; /* from the first body towards the second */
    vec2 point;               /* the first of two, on the first body */

    float separation[2]; /* the second is FAR_APART when there is one point */
    float width;         /* the second point lies this far along vec2_perpendicular(normal) */
    int flags;           /* its owner's, but for CONTACT_HAS_TERMS */

    /* Where the next solve starts. Forces, unlike impulses, stay right when the substep changes. */
    float force[2];
    float friction_force;
    float rolling_torque;

    int bodies[2];
    float friction, bounciness;
} contact;

_Static_assert(sizeof(contact) == 64, "a contact is one cache line");

static inline float contact_gap(const contact *touch) {
    return min_float(touch->separation[0], touch->separation[1]);
}

/* What few contacts have. It is read only for those that carry the flag. */
typedef struct contact_terms {
    _Alignas(16) float surface_speed; /* of the second surface past the first, along
                                         vec2_perpendicular(normal) */
    float rolling_arm;  /* the most torque against rolling, for each unit of normal force */
    float most_impulse; /* in a step; FLT_MAX for no limit */
    float unused;
} contact_terms;

#define NO_TERMS ((contact_terms){.most_impulse = FLT_MAX})

enum {
    CONTACT_HAS_TERMS = 1 << 20
};

/* What the last solve did. */
typedef struct contact_report {
    _Alignas(16) float impulse[2];
    float friction_impulse; /* on the second body, along vec2_perpendicular(normal) */
    float arrival_speed;    /* of a point that began to push in this step; negative if none did */
} contact_report;

#endif

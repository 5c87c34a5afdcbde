/* The effectors of a scene. */
#ifndef URTO_SCENE_EFFECTORS_STORE_H
#define URTO_SCENE_EFFECTORS_STORE_H

#include "engine/base/tracked_array.h"
#include "engine/base/vector.h"
#include "urto/effector.h"

typedef enum effector_kind {
    AREA_EFFECTOR = 1,
    POINT_EFFECTOR = 2,
    BUOYANCY_EFFECTOR = 4,
} effector_kind;

/* All those of one collider. The settings of a kind that it lacks are zeros. */
typedef struct effector_record {
    int collider;
    int kinds;
    urto_area_effector area;
    urto_point_effector point;
    urto_buoyancy_effector buoyancy;
    bool is_due; /* scratch: it has yet to act on the body in hand */
} effector_record;

/* What a body's state held before effectors changed it for one solve. */
typedef struct lent_state {
    int body;
    vec2 inverse_mass, force;
    float inverse_inertia, torque, gravity_scale;
} lent_state;

typedef struct effector_store {
    ARRAY_OF(effector_record) records;
    tracked_ints places; /* by collider, as far as it goes: in `records`, or NONE */

    /* Scratch, which is empty between steps. */
    key_array visits;
    ARRAY_OF(lent_state) lent;
} effector_store;

#endif

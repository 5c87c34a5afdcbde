/* The joints of a scene, as the user set them. The graph has each as the solver needs it, at the
 * same index. */
#ifndef URTO_SCENE_JOINTS_STORE_H
#define URTO_SCENE_JOINTS_STORE_H

#include "engine/base/array.h"
#include "urto/joint.h"

/* The fields of every type's definition. Those that a type lacks are zero. */
typedef struct joint_record {
    uint32_t generation; /* odd while it exists */
    int next_free;
    urto_joint_type type;
    urto_joint_def common; /* its frames always hold */
    urto_limit limit;
    urto_motor motor;
    urto_spring spring;
    float length, max_force, max_torque, correction_rate;
    bool is_rope;
    float slipped_turns; /* whole turns that its bodies' angles have gained without turning */
} joint_record;

typedef struct joint_store {
    ARRAY_OF(joint_record) records;
    int first_free, count;
    bool has_overload; /* from a solve until the joints that it overloaded are broken */
    urto_break_callback break_callback;
    ARRAY_OF(urto_broken_joint) broken; /* in the last step or advance call */
} joint_store;

#endif

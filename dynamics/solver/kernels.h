/* The stages of a solve, each a loop that threads may share. */
#ifndef URTO_DYNAMICS_SOLVER_KERNELS_H
#define URTO_DYNAMICS_SOLVER_KERNELS_H

#include "dynamics/graph/graph.h"
#include "dynamics/solver/settings.h"
#include "engine/base/lanes/dispatch.h"
#include "engine/base/threads/team.h"

#include <stdatomic.h>

/* A velocity, or a change of velocity or of pose. */
typedef struct twist {
    _Alignas(16) float x;
    float y, angular, unused;
} twist;

enum {
    TWISTS_PER_LINE = CACHE_LINE / sizeof(twist)
};

/* What all batches may add to. */
typedef struct solver_findings {
    uint64_t *strays; /* bodies that ended far from where their velocity was taking them */
    atomic_int stray_count;
    atomic_bool tiers_changed;
    atomic_bool has_overload; /* some joint bore more than it can */
} solver_findings;

/* A batch being solved. It has a slot for each of its bodies, and then a stand-in for each contact
 * or joint with a static or kinematic body, so that no two lanes or threads write to one of those.
 */
typedef struct batch_work {
    const graph *links;
    const solver_settings *settings;
    solver_findings *findings;
    const int *bodies;
    float substep, sleep_speed;
    int tier;
    bool may_change_tier, notes_loads, has_joints;

    twist *velocities;
    twist *displacements; /* since the step began */
    twist *kicks;         /* what forces add to the velocity in one substep */
    twist *unpushed;      /* this substep's velocity without its contacts */
    twist *pushes;        /* summed sizes of what contacts did: zero for a body in free flight */
} batch_work;

typedef enum contact_stage {
    PREPARE_CONTACTS,
    SOLVE_CONTACTS,
    RELAX_CONTACTS,
    FINISH_CONTACTS,
    CONTACT_STAGES,
} contact_stage;

typedef struct contact_kernels {
    int lanes;
    size_t block_size, notes_size;
    range_fn *stages[CONTACT_STAGES]; /* over the blocks of a color_work */
} contact_kernels;

/* The contacts of one colour in a batch. */
typedef struct color_work {
    const batch_work *work;
    const contact_kernels *kernels;
    const int *contacts;
    int count;
    int first_stand_in; /* NONE between dynamic bodies */

    softness soft;
    float push_share; /* of the speed at which overlaps may be undone */
    void *blocks, *notes;
} color_work;

typedef struct scheduled_joint {
    int joint;
    int stand_in; /* among those of its batch's joints; NONE between dynamic bodies */
} scheduled_joint;

typedef enum joint_stage {
    PREPARE_JOINTS,
    SOLVE_JOINTS,
    RELAX_JOINTS,
    FINISH_JOINTS,
    JOINT_STAGES,
} joint_stage;

typedef struct joint_kernels {
    int lanes;
    size_t block_size;
    range_fn *stages[JOINT_STAGES]; /* over the blocks of a joint_work */
} joint_kernels;

/* The joints of one colour and kind in a batch. */
typedef struct joint_work {
    const batch_work *work;
    const joint_kernels *kernels;
    const scheduled_joint *joints;
    int count;
    int first_stand_in;
    void *blocks;
} joint_work;

typedef struct body_kernels {
    /* Over the bodies of a batch_work. */
    range_fn *begin, *finish;
    /* Over its slots, in whole cache lines. */
    range_fn *advance_poses, *advance_velocities;
} body_kernels;

DECLARE_KERNELS(body_kernels, urto_body_kernels)
DECLARE_KERNELS(contact_kernels, urto_contact_kernels)

#endif

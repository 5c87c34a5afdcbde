/* The awake bodies, contacts and joints, sorted into batches of whole islands, and by colour.
 * Small islands are packed together to fill lanes. How they are packed changes no result. */
#ifndef URTO_DYNAMICS_SOLVER_SCHEDULE_H
#define URTO_DYNAMICS_SOLVER_SCHEDULE_H

#include "dynamics/solver/kernels.h"

typedef struct batch {
    int first_body, body_count;
    int color_starts[COLOR_COUNT + 1]; /* in `contacts` */
    uint64_t colors;                   /* a bit for each that it has contacts of */
    int first_joint_run, joint_run_count, joint_stand_ins;
    int first_bin, bin_count;
    int tier;
    bool may_change_tier; /* its islands are small enough to afford that */
    /* With more than one part, threads share it a colour at a time, each keeping to its own bins.
     */
    int part_count;
    uint8_t part_bins[REGION_COUNT]; /* the first of each part's, counting from first_bin */
} batch;

/* A large batch is sorted by region too, so that a thread keeps to its own part of the island. */
typedef struct bin {
    int body_start, constraint_count;
    int color_starts[COLOR_COUNT]; /* only those of colours in use are set */
    int batch_bin;                 /* the first of its batch */
} bin;

/* What one thread's stretch of the lists has for one bin: first how many, then where they go. */
typedef struct tally {
    _Alignas(CACHE_LINE) int contacts[COLOR_COUNT];
    int bodies;
} tally;

enum {
    MOST_JOINT_RUNS = JOINT_COLOR_COUNT * JOINT_KINDS
};

/* A batch's joints of one colour and kind. */
typedef struct joint_run {
    int key; /* its colour times JOINT_KINDS, plus its kind */
    int first, count;
} joint_run;

typedef struct joint_bin {
    int starts[MOST_JOINT_RUNS]; /* by key, in `joints` */
} joint_bin;

/* The first batch holds the kinematic bodies. */
enum {
    KINEMATIC_BATCH
};

typedef struct schedule {
    ARRAY_OF(batch) batches;
    int_array bodies, contacts;
    int_array batch_of_island, bin_of_body;
    ARRAY_OF(bin) bins;
    ARRAY_OF(tally) tallies; /* by stretch, then by bin */
    ARRAY_OF(scheduled_joint) joints;
    ARRAY_OF(joint_run) joint_runs;
    ARRAY_OF(joint_bin) joint_bins; /* in step with `bins` */
} schedule;

bool urto_schedule_build(const urto_allocator *allocator, schedule *plan, const graph *links,
                         team *crew);
/* Its two parts, once the bins are open. */
bool urto_schedule_sort(const urto_allocator *allocator, schedule *plan, const graph *links,
                        team *crew);
bool urto_schedule_joints(const urto_allocator *allocator, schedule *plan, const graph *links);
void urto_schedule_release(const urto_allocator *allocator, schedule *plan);

#endif

/* The memory that one batch is solved in. A thread reuses it from batch to batch, so it stays hot.
 */
#ifndef URTO_DYNAMICS_SOLVER_WORKSPACE_H
#define URTO_DYNAMICS_SOLVER_WORKSPACE_H

#include "dynamics/solver/kernels.h"
#include "dynamics/solver/schedule.h"

typedef struct cache_line {
    _Alignas(CACHE_LINE) char bytes[CACHE_LINE];
} cache_line;

typedef ARRAY_OF(cache_line) workspace;

typedef struct batch_layout {
    batch_work work;
    int part_count;
    int body_cuts[REGION_COUNT + 1], line_cuts[REGION_COUNT + 1];
    int color_count; /* those with any contacts, in order */
    color_work colors[COLOR_COUNT];
    int block_cuts[COLOR_COUNT][REGION_COUNT + 1];
    int joint_run_count;
    joint_work joint_runs[MOST_JOINT_RUNS];
    int joint_cuts[MOST_JOINT_RUNS][REGION_COUNT + 1];
} batch_layout;

/* In cache lines. */
int urto_workspace_size(const schedule *plan, const batch *group, urto_simd simd);
/* Fills in the arrays of layout->work, and the rest of the layout. */
void urto_workspace_lay_out(const workspace *space, const schedule *plan, const batch *group,
                            urto_simd simd, batch_layout *layout);

#endif

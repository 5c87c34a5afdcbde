/* Moves every awake body through one step. */
#ifndef URTO_DYNAMICS_SOLVER_SOLVER_H
#define URTO_DYNAMICS_SOLVER_SOLVER_H

#include "dynamics/solver/schedule.h"
#include "dynamics/solver/workspace.h"

/* Scratch that is kept between steps. All zeros is a valid start. */
typedef struct solver {
    schedule plan;
    workspace workspaces[URTO_MAX_THREADS];
    key_array strays;  /* after a solve: bodies that left their forecast paths, in order */
    bool has_overload; /* and whether some joint bore more than it can */
} solver;

/* Comes before each solve, and does nothing unless the graph has changed. False for lack of memory.
 */
bool urto_solver_plan(const urto_allocator *allocator, solver *scratch, const graph *links,
                      urto_simd simd, team *crew);
void urto_solve(solver *scratch, graph *links, const solver_settings *settings, urto_simd simd,
                team *crew);
void urto_solver_release(const urto_allocator *allocator, solver *scratch);

#endif

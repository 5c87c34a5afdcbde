#include "dynamics/solver/solver.h"

#include "dynamics/solver/tiers.h"
#include "engine/base/sort.h"

enum {
    /* Fewer bodies than this, each counted once for a tier, are solved before a helper wakes. */
    LEAST_SHARED_LOAD = 100
};

typedef struct solve_job {
    solver *scratch;
    const graph *links;
    const solver_settings *settings;
    urto_simd simd;
    const body_kernels *bodies;
    solver_findings findings;
} solve_job;

static void over_colors(team *crew, contact_stage stage, batch_layout *layout) {
    for (int i = 0; i < layout->color_count; i++)
        urto_team_run_parts(crew, layout->colors[i].kernels->stages[stage], &layout->colors[i],
                            layout->block_cuts[i], layout->part_count);
}

static void over_joints(team *crew, joint_stage stage, batch_layout *layout) {
    for (int i = 0; i < layout->joint_run_count; i++)
        urto_team_run_parts(crew, layout->joint_runs[i].kernels->stages[stage],
                            &layout->joint_runs[i], layout->joint_cuts[i], layout->part_count);
}

static void over_bodies(team *crew, range_fn *kernel, batch_layout *layout) {
    urto_team_run_parts(crew, kernel, &layout->work, layout->body_cuts, layout->part_count);
}

static void over_slots(team *crew, range_fn *kernel, batch_layout *layout) {
    urto_team_run_parts(crew, kernel, &layout->work, layout->line_cuts, layout->part_count);
}

/* Joints come before contacts, which so have the last word. */
static void run_stages(const solve_job *job, team *crew, batch_layout *layout, int substeps) {
    over_bodies(crew, job->bodies->begin, layout);
    over_joints(crew, PREPARE_JOINTS, layout);
    over_colors(crew, PREPARE_CONTACTS, layout);
    for (int substep = 0; substep < substeps; substep++) {
        if (substep > 0)
            over_slots(crew, job->bodies->advance_velocities, layout);
        for (int pass = 0; pass < JOINT_PASSES; pass++)
            over_joints(crew, SOLVE_JOINTS, layout);
        over_colors(crew, SOLVE_CONTACTS, layout);
        over_slots(crew, job->bodies->advance_poses, layout);
        over_joints(crew, RELAX_JOINTS, layout);
        over_colors(crew, RELAX_CONTACTS, layout);
    }
    over_joints(crew, FINISH_JOINTS, layout);
    over_colors(crew, FINISH_CONTACTS, layout);
    over_bodies(crew, job->bodies->finish, layout);
}

static void solve_batch(solve_job *job, int index, team *crew, int worker) {
    const schedule *plan = &job->scratch->plan;
    const batch *group = &plan->batches.items[index];
    if (group->body_count == 0)
        return;
    bool has_contacts = group->colors != 0;
    bool has_joints = group->joint_run_count > 0;
    int substeps = has_contacts || has_joints ? job->settings->substeps * group->tier : 1;

    batch_layout layout;
    layout.work = (batch_work){
        .links = job->links,
        .settings = job->settings,
        .findings = &job->findings,
        .bodies = plan->bodies.items + group->first_body,
        .substep = job->settings->dt / (float)substeps,
        .sleep_speed = index == KINEMATIC_BATCH ? 0 : job->settings->sleep_speed,
        .tier = group->tier,
        .may_change_tier = group->may_change_tier,
        .has_joints = has_joints,
        .notes_loads = group->may_change_tier && job->settings->notes_loads,
    };
    urto_workspace_lay_out(&job->scratch->workspaces[worker], plan, group, job->simd, &layout);
    run_stages(job, crew, &layout, substeps);
}

/* Counts from the first batch of dynamic bodies. */
static void solve_unshared_batches(void *context, int begin, int end, int worker) {
    solve_job *job = context;
    for (int index = begin + 1; index <= end; index++)
        if (job->scratch->plan.batches.items[index].part_count == 1)
            solve_batch(job, index, NULL, worker);
}

/* The largest stays with one thread anyway, so only the rest count. */
static bool are_worth_dealing_out(const schedule *plan) {
    int total = 0, largest = 0;
    for (int index = KINEMATIC_BATCH + 1; index < plan->batches.count; index++) {
        const batch *group = &plan->batches.items[index];
        int load = group->part_count == 1 ? group->body_count * group->tier : 0;
        total += load;
        largest = max_int(largest, load);
    }
    return total - largest >= LEAST_SHARED_LOAD;
}

/* Shared batches are solved in the first workspace; any other may go to any thread. */
static bool reserve_workspaces(const urto_allocator *allocator, solver *scratch, urto_simd simd,
                               int threads) {
    const schedule *plan = &scratch->plan;
    int largest = 0, largest_unshared = 0;
    for (int i = 0; i < plan->batches.count; i++) {
        int size = urto_workspace_size(plan, &plan->batches.items[i], simd);
        largest = max_int(largest, size);
        largest_unshared = plan->batches.items[i].part_count > 1 ? largest_unshared
                                                                 : max_int(largest_unshared, size);
    }
    for (int worker = 0; worker < threads; worker++)
        if (!RESERVE(allocator, scratch->workspaces[worker],
                     worker == 0 ? largest : largest_unshared))
            return false;
    return true;
}

bool urto_solver_plan(const urto_allocator *allocator, solver *scratch, const graph *links,
                      urto_simd simd, team *crew) {
    int threads = urto_team_size(crew);
    return !links->changed || (urto_schedule_build(allocator, &scratch->plan, links, crew) &&
                               reserve_workspaces(allocator, scratch, simd, threads) &&
                               RESERVE(allocator, scratch->strays, 2 * links->states.count));
}

static void mark_what_is_solved(graph *links) {
    MARK_INDICES(links->states, links->awake_bodies.members);
    MARK_INDICES(links->islands, links->awake_islands.members);
    MARK_LISTED(links->contacts, links->active, contact);
    MARK_LISTED(links->reports, links->active, contact);
}

void urto_solve(solver *scratch, graph *links, const solver_settings *settings, urto_simd simd,
                team *crew) {
    solve_job job = {scratch, links, settings, simd, urto_body_kernels(simd), {0}};
    mark_what_is_solved(links);
    if (settings->notes_loads)
        urto_tiers_begin_look(links);
    job.findings.strays = scratch->strays.items;

    for (int index = 0; index < scratch->plan.batches.count; index++)
        if (scratch->plan.batches.items[index].part_count > 1)
            solve_batch(&job, index, crew, 0);
    urto_team_run(are_worth_dealing_out(&scratch->plan) ? crew : NULL, solve_unshared_batches, &job,
                  scratch->plan.batches.count - 1, 1);
    /* Last, because every other batch reads the kinematic bodies as they were. */
    solve_batch(&job, KINEMATIC_BATCH, crew, 0);

    links->changed = job.findings.tiers_changed;
    scratch->has_overload = job.findings.has_overload;
    scratch->strays.count = job.findings.stray_count;
    urto_sort_keys(scratch->strays.items, scratch->strays.items + scratch->strays.count,
                   scratch->strays.count, 0);
}

void urto_solver_release(const urto_allocator *allocator, solver *scratch) {
    urto_schedule_release(allocator, &scratch->plan);
    for (int worker = 0; worker < URTO_MAX_THREADS; worker++)
        RELEASE(allocator, scratch->workspaces[worker]);
    RELEASE(allocator, scratch->strays);
}

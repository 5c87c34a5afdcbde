/* The awake joints, sorted by batch, then by colour and kind, then by region. */
#include "dynamics/solver/schedule.h"

#include "engine/base/compiler.h"

typedef struct key_set {
    uint64_t words[(MOST_JOINT_RUNS + 63) / 64];
} key_set;

static int key_of(const joint_node *node) { return node->color * JOINT_KINDS + (int)node->kind; }

/* The order of the overflow colour shapes the result, so regions must not. */
static int *run_start(const schedule *plan, const joint_node *node) {
    int index = plan->bin_of_body.items[node->body];
    if (node->color == OVERFLOW_JOINT_COLOR)
        index = plan->bins.items[index].batch_bin;
    return &plan->joint_bins.items[index].starts[key_of(node)];
}

/* Turns the counts of a batch's bins into ends, and lists the run. Returns the last end. */
static int find_run(schedule *plan, const batch *group, int key, int first) {
    int total = first;
    for (int index = group->first_bin; index < group->first_bin + group->bin_count; index++) {
        int *start = &plan->joint_bins.items[index].starts[key];
        plan->bins.items[index].constraint_count += *start;
        *start = total += *start;
    }
    if (total > first)
        PUSH(plan->joint_runs, ((joint_run){key, first, total - first}));
    return total;
}

static int find_runs(schedule *plan, batch *group, const key_set *keys, int total) {
    group->first_joint_run = plan->joint_runs.count;
    for (int word = 0; 64 * word < MOST_JOINT_RUNS; word++)
        for (uint64_t left = keys->words[word]; left; left &= left - 1)
            total = find_run(plan, group, 64 * word + lowest_bit(left), total);
    group->joint_run_count = plan->joint_runs.count - group->first_joint_run;
    return total;
}

static int take_stand_in(schedule *plan, const graph *links, const joint_node *node) {
    if (!node->is_on_scenery)
        return NONE;
    int batch_index = plan->batch_of_island.items[links->nodes.items[node->body].island];
    return plan->batches.items[batch_index].joint_stand_ins++;
}

bool urto_schedule_joints(const urto_allocator *allocator, schedule *plan, const graph *links) {
    const int_array *awake = &links->awake_joints.members;
    plan->joint_runs.count = 0;
    if (links->joints.count == 0)
        return true;
    if (!RESERVE(allocator, plan->joints, links->joints.count) ||
        !RESERVE(allocator, plan->joint_bins, plan->bins.capacity) ||
        !RESERVE(allocator, plan->joint_runs, plan->batches.capacity * MOST_JOINT_RUNS))
        return false;

    for (int index = 0; index < plan->bins.count; index++)
        plan->joint_bins.items[index] = (joint_bin){0};
    key_set keys = {0};
    for (int i = 0; i < awake->count; i++) {
        const joint_node *node = &links->joint_nodes.items[awake->items[i]];
        ++*run_start(plan, node);
        keys.words[key_of(node) / 64] |= UINT64_C(1) << key_of(node) % 64;
    }
    for (int i = 0, total = 0; i < plan->batches.count && total < awake->count; i++)
        total = find_runs(plan, &plan->batches.items[i], &keys, total);
    for (int i = awake->count - 1; i >= 0; i--) {
        const joint_node *node = &links->joint_nodes.items[awake->items[i]];
        plan->joints.items[--*run_start(plan, node)] =
            (scheduled_joint){awake->items[i], take_stand_in(plan, links, node)};
    }
    return true;
}

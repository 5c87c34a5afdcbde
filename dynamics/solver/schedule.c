#include "dynamics/solver/schedule.h"

#include "dynamics/solver/tiers.h"

enum {
    /* Bodies in a packed batch: enough to fill lanes, and few enough to stay in the L2 cache. */
    BATCH_BODIES = 400,
    /* Below this, passing an island between threads costs more than it saves. */
    SHARED_BODIES = 1000,
};

static int open_batch(schedule *plan, int tier, bool may_change_tier, int part_count) {
    PUSH(plan->batches,
         ((batch){.tier = tier, .may_change_tier = may_change_tier, .part_count = part_count}));
    return plan->batches.count - 1;
}

/* An island that is well under one thread's share of the work is better left whole. */
static int parts_for(const island *land, int fair_share, int threads) {
    return land->body_count < fair_share / 2
               ? 1
               : min_int(min_int(threads, REGION_COUNT), land->body_count / (SHARED_BODIES / 2));
}

static void assign_islands(schedule *plan, const graph *links, int threads) {
    int filling[TIER_COUNT] = {0};
    int fair_share = links->awake_bodies.members.count / threads;
    plan->batches.count = 0;
    open_batch(plan, 1, false, 1);

    for (int i = 0; i < links->awake_islands.members.count; i++) {
        int index = links->awake_islands.members.items[i];
        const island *land = &links->islands.items[index];
        int level = urto_tier_level(land), chosen = filling[level];
        if (land->kinematic)
            chosen = KINEMATIC_BATCH;
        else if (land->body_count > TIER_BUDGET / 2)
            chosen = open_batch(plan, 1, false, parts_for(land, fair_share, threads));
        else if (chosen == KINEMATIC_BATCH ||
                 plan->batches.items[chosen].body_count >= BATCH_BODIES)
            chosen = filling[level] = open_batch(plan, 1 << level, true, 1);
        plan->batch_of_island.items[index] = chosen;
        plan->batches.items[chosen].body_count += land->body_count;
    }
}

static void open_bins(schedule *plan) {
    plan->bins.count = 0;
    for (int i = 0; i < plan->batches.count; i++) {
        batch *group = &plan->batches.items[i];
        group->first_bin = plan->bins.count;
        group->bin_count = group->body_count >= SHARED_BODIES ? REGION_COUNT : 1;
        for (int k = 0; k < group->bin_count; k++) {
            bin *opened = &plan->bins.items[plan->bins.count++];
            opened->batch_bin = group->first_bin;
            opened->constraint_count = 0;
        }
    }
}

/* A bin goes to the part that its middle falls in. */
static void divide_into_parts(batch *group, const bin *bins) {
    int64_t total = 0, before = 0;
    for (int k = 0; k < group->bin_count; k++)
        total += bins[k].constraint_count;
    for (int part = 1, k = 0; part < group->part_count; part++) {
        for (; k < group->bin_count - 1 &&
               (before + bins[k].constraint_count / 2) * group->part_count < total * part;
             k++)
            before += bins[k].constraint_count;
        group->part_bins[part] = (uint8_t)k;
    }
}

bool urto_schedule_build(const urto_allocator *allocator, schedule *plan, const graph *links,
                         team *crew) {
    int bodies = links->states.count, batches = bodies / BATCH_BODIES + TIER_COUNT + 1;
    if (!RESERVE(allocator, plan->batches, batches) ||
        !RESERVE(allocator, plan->bins, batches + bodies / SHARED_BODIES * REGION_COUNT) ||
        !RESERVE(allocator, plan->bodies, bodies) ||
        !RESERVE(allocator, plan->bin_of_body, bodies) ||
        !RESERVE(allocator, plan->batch_of_island, bodies) ||
        !RESERVE(allocator, plan->contacts, links->contacts.count))
        return false;
    assign_islands(plan, links, urto_team_size(crew));
    open_bins(plan);
    if (!urto_schedule_sort(allocator, plan, links, crew) ||
        !urto_schedule_joints(allocator, plan, links))
        return false;
    for (int i = 0; i < plan->batches.count; i++)
        divide_into_parts(&plan->batches.items[i],
                          plan->bins.items + plan->batches.items[i].first_bin);
    return true;
}

void urto_schedule_release(const urto_allocator *allocator, schedule *plan) {
    RELEASE(allocator, plan->batches);
    RELEASE(allocator, plan->bodies);
    RELEASE(allocator, plan->contacts);
    RELEASE(allocator, plan->batch_of_island);
    RELEASE(allocator, plan->bin_of_body);
    RELEASE(allocator, plan->bins);
    RELEASE(allocator, plan->tallies);
    RELEASE(allocator, plan->joints);
    RELEASE(allocator, plan->joint_runs);
    RELEASE(allocator, plan->joint_bins);
}

#include "dynamics/solver/schedule.h"

#include "dynamics/solver/tiers.h"

enum {
    /* Bodies in a packed batch: enough to fill lanes, and few enough to stay in the L2 cache. */
    BATCH_BODIES = 400,
    /* Below this, passing an island between threads costs more than it saves. */
    SHARED_BODIES = 1000,
};

static int open_batch(schedule *plan, int tier, bool may_change_tier, bool shared) {
    PUSH(plan->batches,
         ((batch){.tier = tier, .may_change_tier = may_change_tier, .shared = shared}));
    return plan->batches.count - 1;
}

static void assign_islands(schedule *plan, const graph *links, int threads) {
    int filling[TIER_COUNT] = {0};
    int fair_share = links->awake_bodies.members.count / threads;
    plan->batches.count = 0;
    open_batch(plan, 1, false, false);

    for (int i = 0; i < links->awake_islands.members.count; i++) {
        int index = links->awake_islands.members.items[i];
        const island *land = &links->islands.items[index];
        int level = urto_tier_level(land), chosen = filling[level];
        if (land->kinematic)
            chosen = KINEMATIC_BATCH;
        else if (land->body_count > TIER_BUDGET / 2)
            chosen = open_batch(plan, 1, false,
                                threads > 1 &&
                                    land->body_count >= max_int(SHARED_BODIES, fair_share / 2));
        else if (chosen == KINEMATIC_BATCH ||
                 plan->batches.items[chosen].body_count >= BATCH_BODIES)
            chosen = filling[level] = open_batch(plan, 1 << level, true, false);
        plan->batch_of_island.items[index] = chosen;
        plan->batches.items[chosen].body_count += land->body_count;
    }
}

static void sort_bodies(schedule *plan, const graph *links) {
    for (int i = 0, total = 0; i < plan->batches.count; i++) {
        plan->batches.items[i].first_body = total;
        total += plan->batches.items[i].body_count;
        plan->batches.items[i].body_count = 0;
    }
    for (int i = 0; i < links->awake_bodies.members.count; i++) {
        int body = links->awake_bodies.members.items[i];
        int index = plan->batch_of_island.items[links->nodes.items[body].island];
        batch *home = &plan->batches.items[index];
        plan->batch_of_body.items[body] = index;
        plan->bodies.items[home->first_body + home->body_count++] = body;
    }
}

static int *color_start(const schedule *plan, const active_contact *entry) {
    return &plan->batches.items[plan->batch_of_body.items[entry->body]].color_starts[entry->color];
}

/* Each start counts down from the end of its colour as that is filled. */
static void sort_contacts(schedule *plan, const graph *links) {
    for (int i = 0; i < links->active.count; i++)
        ++*color_start(plan, &links->active.items[i]);
    for (int i = 0, total = 0; i < plan->batches.count; i++) {
        int *starts = plan->batches.items[i].color_starts;
        for (int color = 0; color <= COLOR_COUNT; color++)
            starts[color] = total += starts[color];
    }
    for (int i = links->active.count - 1; i >= 0; i--)
        plan->contacts.items[--*color_start(plan, &links->active.items[i])] =
            links->active.items[i].contact;
}

bool urto_schedule_build(const urto_allocator *allocator, schedule *plan, const graph *links,
                         int threads) {
    int bodies = links->states.count;
    if (!RESERVE(allocator, plan->batches, bodies / BATCH_BODIES + TIER_COUNT + 1) ||
        !RESERVE(allocator, plan->bodies, bodies) ||
        !RESERVE(allocator, plan->batch_of_body, bodies) ||
        !RESERVE(allocator, plan->batch_of_island, bodies) ||
        !RESERVE(allocator, plan->contacts, links->contacts.count))
        return false;
    assign_islands(plan, links, threads);
    sort_bodies(plan, links);
    sort_contacts(plan, links);
    return true;
}

void urto_schedule_release(const urto_allocator *allocator, schedule *plan) {
    RELEASE(allocator, plan->batches);
    RELEASE(allocator, plan->bodies);
    RELEASE(allocator, plan->contacts);
    RELEASE(allocator, plan->batch_of_island);
    RELEASE(allocator, plan->batch_of_body);
}

/* Sorting the awake bodies by bin, and their contacts by batch, colour and bin. It is a counting
 * sort, and stable, so it does not matter into how many stretches threads cut the lists. */
#include "dynamics/solver/schedule.h"

#include <string.h>

enum {
    /* Each adds to the part of the sort that cannot be shared. */
    MOST_STRETCHES = 8,
    FEWEST_IN_A_STRETCH = 2048,
};

typedef struct sort_job {
    schedule *plan;
    const graph *links;
    int stretches;
    uint64_t colors[MOST_STRETCHES]; /* that each stretch has */
} sort_job;

typedef struct stretch {
    int begin, end;
    tally *tallies; /* by bin */
} stretch;

static tally *tallies_of(const sort_job *job, int index) {
    return job->plan->tallies.items + (ptrdiff_t)index * job->plan->bins.count;
}

static stretch stretch_of(const sort_job *job, int index, int count) {
    return (stretch){(int)((int64_t)count * index / job->stretches),
                     (int)((int64_t)count * (index + 1) / job->stretches), tallies_of(job, index)};
}

static void count_bodies(sort_job *job, int index) {
    const schedule *plan = job->plan;
    const int_array *awake = &job->links->awake_bodies.members;
    stretch own = stretch_of(job, index, awake->count);
    memset(own.tallies, 0, (size_t)plan->bins.count * sizeof *own.tallies);
    for (int i = own.begin; i < own.end; i++) {
        const body_node *node = &job->links->nodes.items[awake->items[i]];
        const batch *group = &plan->batches.items[plan->batch_of_island.items[node->island]];
        int home = group->first_bin + (group->bin_count > 1 ? node->region : 0);
        plan->bin_of_body.items[awake->items[i]] = home;
        own.tallies[home].bodies++;
    }
}

/* Turns a count into the place of the first that it counted. */
static void take_places(int *count, int *total) {
    int first = *total;
    *total += *count;
    *count = first;
}

static void allot_bodies(const sort_job *job) {
    schedule *plan = job->plan;
    for (int home = 0, total = 0; home < plan->bins.count; home++) {
        plan->bins.items[home].body_start = total;
        for (int index = 0; index < job->stretches; index++)
            take_places(&tallies_of(job, index)[home].bodies, &total);
    }
    for (int i = 0; i < plan->batches.count; i++)
        plan->batches.items[i].first_body =
            plan->bins.items[plan->batches.items[i].first_bin].body_start;
}

static void place_bodies(const sort_job *job, int index) {
    const schedule *plan = job->plan;
    const int_array *awake = &job->links->awake_bodies.members;
    stretch own = stretch_of(job, index, awake->count);
    for (int i = own.begin; i < own.end; i++)
        plan->bodies.items[own.tallies[plan->bin_of_body.items[awake->items[i]]].bodies++] =
            awake->items[i];
}

/* The order of an overflow colour shapes the result, so regions must not. */
static int *tally_for(const schedule *plan, tally *tallies, active_contact entry) {
    int home = plan->bin_of_body.items[entry.body];
    if (is_overflow_color(entry.color))
        home = plan->bins.items[home].batch_bin;
    return &tallies[home].contacts[entry.color];
}

static void count_contacts(sort_job *job, int index) {
    const active_contact *active = job->links->active.items;
    stretch own = stretch_of(job, index, job->links->active.count);
    uint64_t colors = 0;
    for (int i = own.begin; i < own.end; i++) {
        ++*tally_for(job->plan, own.tallies, active[i]);
        colors |= UINT64_C(1) << active[i].color;
    }
    job->colors[index] = colors;
}

static void allot_color(const sort_job *job, const batch *group, int color, int *total) {
    for (int home = group->first_bin; home < group->first_bin + group->bin_count; home++) {
        bin *filled = &job->plan->bins.items[home];
        filled->color_starts[color] = *total;
        for (int index = 0; index < job->stretches; index++)
            take_places(&tallies_of(job, index)[home].contacts[color], total);
        filled->constraint_count += *total - filled->color_starts[color];
    }
}

static void allot_contacts(const sort_job *job) {
    uint64_t colors = 0;
    for (int index = 0; index < job->stretches; index++)
        colors |= job->colors[index];
    for (int i = 0, total = 0; i < job->plan->batches.count; i++) {
        batch *group = &job->plan->batches.items[i];
        for (int color = 0; color < COLOR_COUNT; color++) {
            group->color_starts[color] = total;
            if (colors >> color & 1) {
                allot_color(job, group, color, &total);
                group->colors |= (uint64_t)(total > group->color_starts[color]) << color;
            }
        }
        group->color_starts[COLOR_COUNT] = total;
    }
}

static void place_contacts(const sort_job *job, int index) {
    const active_contact *active = job->links->active.items;
    stretch own = stretch_of(job, index, job->links->active.count);
    for (int i = own.begin; i < own.end; i++)
        job->plan->contacts.items[(*tally_for(job->plan, own.tallies, active[i]))++] =
            active[i].contact;
}

static void count_all_bodies(void *job, int begin, int end, int worker) {
    (void)worker;
    for (int index = begin; index < end; index++)
        count_bodies(job, index);
}

static void count_all_contacts(void *job, int begin, int end, int worker) {
    (void)worker;
    for (int index = begin; index < end; index++)
        count_contacts(job, index);
}

static void place_all(void *job, int begin, int end, int worker) {
    (void)worker;
    for (int index = begin; index < end; index++) {
        place_bodies(job, index);
        place_contacts(job, index);
    }
}

bool urto_schedule_sort(const urto_allocator *allocator, schedule *plan, const graph *links,
                        team *crew) {
    int most_stretches = min_int(urto_team_size(crew), MOST_STRETCHES);
    int entries = links->awake_bodies.members.count + links->active.count;
    sort_job job = {
        plan, links, max_int(1, min_int(most_stretches, entries / FEWEST_IN_A_STRETCH)), {0}};
    if (!RESERVE(allocator, plan->tallies, most_stretches * plan->bins.capacity))
        return false;
    urto_team_run(crew, count_all_bodies, &job, job.stretches, 1);
    urto_team_run(crew, count_all_contacts, &job, job.stretches, 1);
    allot_bodies(&job);
    allot_contacts(&job);
    urto_team_run(crew, place_all, &job, job.stretches, 1);
    return true;
}

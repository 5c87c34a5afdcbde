/* Sharing loops between threads. A helper is called by the first loop that has a part for it, and
 * leaves at urto_team_dismiss. A loop ends when its items are done, whoever did them, so the
 * calling thread never waits for a helper that has not started. */
#ifndef URTO_BASE_THREADS_TEAM_H
#define URTO_BASE_THREADS_TEAM_H

#include "urto/jobs.h"

typedef struct team team;

/* Does items [begin, end). `worker` is 0 on the calling thread, and below urto_team_size. */
typedef void range_fn(void *context, int begin, int end, int worker);

/* For 2 or more threads; a team of one is NULL. Without jobs->submit it starts its own threads.
 * Returns NULL on failure. */
team *urto_team_create(const urto_allocator *allocator, int threads, const urto_job_system *jobs);
void urto_team_destroy(const urto_allocator *allocator, team *crew);
int urto_team_size(const team *crew);

/* Runs `work` over [0, count), in pieces. `grain` is the fewest items that are worth another
 * thread. */
void urto_team_run(team *crew, range_fn *work, void *context, int count, int grain);
/* For a short loop whose data stays with each worker: worker i is offered [cuts[i], cuts[i + 1]).
 * There are no more parts than workers. */
void urto_team_run_parts(team *crew, range_fn *work, void *context, const int *cuts, int parts);
void urto_team_dismiss(team *crew);
/* The seconds spent in loops that were offered to more than one thread, since the last call. */
double urto_team_take_shared_time(team *crew);

#endif

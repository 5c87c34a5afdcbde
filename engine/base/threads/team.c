#include "engine/base/threads/team.h"

#include "engine/base/float_mode.h"
#include "engine/base/memory.h"
#include "engine/base/threads/pool.h"
#include "engine/base/vector.h"

#include <stdatomic.h>
#include <string.h>

/* Enough to even out the load; more would only add contention. */
enum {
    CHUNKS_PER_WORKER = 8
};

/* A worker starts on the same stretch of every loop, which keeps that data in its cache, and takes
 * from the far end of the others' stretches when its own is done. */
typedef struct member {
    _Alignas(CACHE_LINE) _Atomic uint32_t chunks; /* unclaimed: first << 16 | end */
    team *crew;
    void *ticket;
} member;

struct team {
    /* The loop in hand. A helper may read it only while it holds a chunk. */
    range_fn *work;
    void *context;
    int count, chunk_size;
    atomic_uint loops_begun;
    atomic_bool assembled;
    int size;

    _Alignas(CACHE_LINE) atomic_int chunks_done;
    _Alignas(CACHE_LINE) urto_job_system jobs;
    uintptr_t leader; /* the thread that is stepping */
    thread_pool *pool;
    member members[URTO_MAX_THREADS];
};

static int claim_chunk(member *owner, bool from_front) {
    uint32_t chunks = atomic_load_explicit(&owner->chunks, memory_order_relaxed);
    for (;;) {
        uint32_t first = chunks >> 16, end = chunks & 0xFFFF;
        if (first == end)
            return -1;
        uint32_t rest = from_front ? chunks + (1 << 16) : chunks - 1;
        if (atomic_compare_exchange_weak_explicit(&owner->chunks, &chunks, rest,
                                                  memory_order_acquire, memory_order_relaxed))
            return (int)(from_front ? first : end - 1);
    }
}

static int drain(team *crew, int owner, int worker) {
    for (int done = 0;; done++) {
        int chunk = claim_chunk(&crew->members[owner], owner == worker);
        if (chunk < 0)
            return done;
        int begin = chunk * crew->chunk_size;
        crew->work(crew->context, begin, min_int(begin + crew->chunk_size, crew->count), worker);
    }
}

static void take_part(team *crew, int worker) {
    for (int i = 0; i < crew->size; i++) {
        int done = drain(crew, (worker + i) % crew->size, worker);
        if (done > 0)
            atomic_fetch_add_explicit(&crew->chunks_done, done, memory_order_release);
    }
}

static void help(void *context, int worker) {
    team *crew = context;
    float_mode callers = urto_float_mode_enter();
    while (atomic_load_explicit(&crew->assembled, memory_order_relaxed)) {
        unsigned seen = atomic_load_explicit(&crew->loops_begun, memory_order_acquire);
        take_part(crew, worker);
        for (int spins = 0;
             atomic_load_explicit(&crew->loops_begun, memory_order_relaxed) == seen &&
             atomic_load_explicit(&crew->assembled, memory_order_relaxed);)
            urto_back_off(&spins);
    }
    urto_float_mode_leave(callers);
}

static void help_as_task(void *context) {
    member *helper = context;
    /* A job system that runs a task at once would keep the step waiting for itself. */
    if (urto_thread_id() != helper->crew->leader)
        help(helper->crew, (int)(helper - helper->crew->members));
}

static void assemble(team *crew) {
    atomic_store(&crew->assembled, true);
    if (crew->pool) {
        urto_pool_rouse(crew->pool);
        return;
    }
    crew->leader = urto_thread_id();
    for (int i = 1; i < crew->size; i++)
        crew->members[i].ticket =
            crew->jobs.submit(help_as_task, &crew->members[i], crew->jobs.context);
}

void urto_team_run(team *crew, range_fn *work, void *context, int count, int grain) {
    if (!crew || count <= grain) {
        if (count > 0)
            work(context, 0, count, 0);
        return;
    }
    int grains = (count + grain - 1) / grain, most_chunks = crew->size * CHUNKS_PER_WORKER;
    crew->work = work;
    crew->context = context;
    crew->count = count;
    crew->chunk_size = grain * ((grains + most_chunks - 1) / most_chunks);
    int chunks = (count + crew->chunk_size - 1) / crew->chunk_size;

    atomic_store_explicit(&crew->chunks_done, 0, memory_order_relaxed);
    for (int i = 0; i < crew->size; i++) {
        uint32_t first = (uint32_t)(chunks * i / crew->size);
        uint32_t end = (uint32_t)(chunks * (i + 1) / crew->size);
        atomic_store_explicit(&crew->members[i].chunks, first << 16 | end, memory_order_release);
    }
    unsigned begun = atomic_load_explicit(&crew->loops_begun, memory_order_relaxed);
    atomic_store_explicit(&crew->loops_begun, begun + 1, memory_order_release);
    if (!atomic_load_explicit(&crew->assembled, memory_order_relaxed))
        assemble(crew);

    take_part(crew, 0);
    for (int spins = 0; atomic_load_explicit(&crew->chunks_done, memory_order_acquire) < chunks;)
        urto_back_off(&spins);
}

void urto_team_dismiss(team *crew) {
    if (!crew || !atomic_exchange(&crew->assembled, false) || crew->pool)
        return;
    for (int i = 1; i < crew->size; i++)
        crew->jobs.wait(crew->members[i].ticket, crew->jobs.context);
}

team *urto_team_create(const urto_allocator *allocator, int threads, const urto_job_system *jobs) {
    team *crew = urto_allocate(allocator, sizeof *crew);
    if (!crew)
        return NULL;
    memset(crew, 0, sizeof *crew);
    crew->size = threads;
    crew->jobs = *jobs;
    for (int i = 0; i < threads; i++)
        crew->members[i].crew = crew;
    if (jobs->submit)
        return crew;

    crew->pool = urto_pool_create(allocator, threads - 1, help, crew);
    if (crew->pool)
        return crew;
    urto_release(allocator, crew, sizeof *crew);
    return NULL;
}

void urto_team_destroy(const urto_allocator *allocator, team *crew) {
    if (crew && crew->pool)
        urto_pool_destroy(allocator, crew->pool);
    urto_release(allocator, crew, sizeof *crew);
}

int urto_team_size(const team *crew) { return crew ? crew->size : 1; }

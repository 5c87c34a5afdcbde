#include "engine/base/threads/pool.h"

#include "engine/base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <string.h>

enum {
    SPINS_BEFORE_YIELD = 512,
    /* Some tens of microseconds: waking costs more than that when steps follow each other. */
    TURNS_BEFORE_SLEEP = SPINS_BEFORE_YIELD + 128,
};

/* Each sleeps apart, so that only those with work need be woken. */
typedef struct pool_thread {
    _Alignas(CACHE_LINE) atomic_uint rousings;
    atomic_bool is_asleep;
    pthread_mutex_t lock;
    pthread_cond_t roused;
    pthread_t handle;
    thread_pool *pool;
} pool_thread;

struct thread_pool {
    pool_duty_fn *duty;
    void *context;
    atomic_bool closing;
    int count;
    pool_thread threads[URTO_MAX_THREADS];
};

uintptr_t urto_thread_id(void) { return (uintptr_t)pthread_self(); }

void urto_yield(void) { sched_yield(); }

void urto_back_off(int *spins) {
    if (*spins >= SPINS_BEFORE_YIELD) {
        urto_yield();
        return;
    }
    ++*spins;
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

static void await_rousing(pool_thread *self, unsigned seen) {
    for (int turn = 0, spins = 0; turn < TURNS_BEFORE_SLEEP; turn++) {
        if (atomic_load(&self->rousings) != seen)
            return;
        urto_back_off(&spins);
    }
    pthread_mutex_lock(&self->lock);
    atomic_store(&self->is_asleep, true);
    while (atomic_load(&self->rousings) == seen)
        pthread_cond_wait(&self->roused, &self->lock);
    atomic_store(&self->is_asleep, false);
    pthread_mutex_unlock(&self->lock);
}

static void *serve(void *argument) {
    pool_thread *self = argument;
    thread_pool *pool = self->pool;
    for (unsigned seen = 0;;) {
        await_rousing(self, seen);
        seen = atomic_load(&self->rousings);
        if (atomic_load(&pool->closing))
            return NULL;
        pool->duty(pool->context, 1 + (int)(self - pool->threads));
    }
}

void urto_pool_rouse(thread_pool *pool, int worker) {
    pool_thread *thread = &pool->threads[worker - 1];
    atomic_fetch_add(&thread->rousings, 1);
    if (!atomic_load(&thread->is_asleep))
        return;
    pthread_mutex_lock(&thread->lock);
    pthread_cond_signal(&thread->roused);
    pthread_mutex_unlock(&thread->lock);
}

static bool start_thread(pool_thread *thread) {
    if (pthread_mutex_init(&thread->lock, NULL) != 0)
        return false;
    if (pthread_cond_init(&thread->roused, NULL) == 0) {
        if (pthread_create(&thread->handle, NULL, serve, thread) == 0)
            return true;
        pthread_cond_destroy(&thread->roused);
    }
    pthread_mutex_destroy(&thread->lock);
    return false;
}

thread_pool *urto_pool_create(const urto_allocator *allocator, int count, pool_duty_fn *duty,
                              void *context) {
    thread_pool *pool = urto_allocate(allocator, sizeof *pool);
    if (!pool)
        return NULL;
    memset(pool, 0, sizeof *pool);
    pool->duty = duty;
    pool->context = context;
    for (; pool->count < count; pool->count++) {
        pool->threads[pool->count].pool = pool;
        if (!start_thread(&pool->threads[pool->count])) {
            urto_pool_destroy(allocator, pool);
            return NULL;
        }
    }
    return pool;
}

void urto_pool_destroy(const urto_allocator *allocator, thread_pool *pool) {
    atomic_store(&pool->closing, true);
    for (int worker = 1; worker <= pool->count; worker++)
        urto_pool_rouse(pool, worker);
    for (int i = 0; i < pool->count; i++) {
        pthread_join(pool->threads[i].handle, NULL);
        pthread_cond_destroy(&pool->threads[i].roused);
        pthread_mutex_destroy(&pool->threads[i].lock);
    }
    urto_release(allocator, pool, sizeof *pool);
}

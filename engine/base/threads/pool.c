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

typedef struct pool_thread {
    pthread_t handle;
    thread_pool *pool;
} pool_thread;

struct thread_pool {
    pool_duty_fn *duty;
    void *context;
    atomic_uint rousings;
    atomic_int sleepers;
    atomic_bool closing;
    pthread_mutex_t lock;
    pthread_cond_t roused;
    int count;
    pool_thread threads[URTO_MAX_THREADS];
};

uintptr_t urto_thread_id(void) { return (uintptr_t)pthread_self(); }

void urto_back_off(int *spins) {
    if (*spins >= SPINS_BEFORE_YIELD) {
        sched_yield();
        return;
    }
    ++*spins;
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

static void await_rousing(thread_pool *pool, unsigned seen) {
    for (int turn = 0, spins = 0; turn < TURNS_BEFORE_SLEEP; turn++) {
        if (atomic_load(&pool->rousings) != seen)
            return;
        urto_back_off(&spins);
    }
    pthread_mutex_lock(&pool->lock);
    atomic_fetch_add(&pool->sleepers, 1);
    while (atomic_load(&pool->rousings) == seen)
        pthread_cond_wait(&pool->roused, &pool->lock);
    atomic_fetch_sub(&pool->sleepers, 1);
    pthread_mutex_unlock(&pool->lock);
}

static void *serve(void *argument) {
    pool_thread *self = argument;
    thread_pool *pool = self->pool;
    for (unsigned seen = 0;;) {
        await_rousing(pool, seen);
        seen = atomic_load(&pool->rousings);
        if (atomic_load(&pool->closing))
            return NULL;
        pool->duty(pool->context, 1 + (int)(self - pool->threads));
    }
}

void urto_pool_rouse(thread_pool *pool) {
    atomic_fetch_add(&pool->rousings, 1);
    if (atomic_load(&pool->sleepers) == 0)
        return;
    pthread_mutex_lock(&pool->lock);
    pthread_cond_broadcast(&pool->roused);
    pthread_mutex_unlock(&pool->lock);
}

static bool create_signals(thread_pool *pool) {
    if (pthread_mutex_init(&pool->lock, NULL) != 0)
        return false;
    if (pthread_cond_init(&pool->roused, NULL) == 0)
        return true;
    pthread_mutex_destroy(&pool->lock);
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
    if (!create_signals(pool)) {
        urto_release(allocator, pool, sizeof *pool);
        return NULL;
    }
    for (; pool->count < count; pool->count++) {
        pool_thread *thread = &pool->threads[pool->count];
        thread->pool = pool;
        if (pthread_create(&thread->handle, NULL, serve, thread) != 0) {
            urto_pool_destroy(allocator, pool);
            return NULL;
        }
    }
    return pool;
}

void urto_pool_destroy(const urto_allocator *allocator, thread_pool *pool) {
    atomic_store(&pool->closing, true);
    urto_pool_rouse(pool);
    for (int i = 0; i < pool->count; i++)
        pthread_join(pool->threads[i].handle, NULL);
    pthread_cond_destroy(&pool->roused);
    pthread_mutex_destroy(&pool->lock);
    urto_release(allocator, pool, sizeof *pool);
}

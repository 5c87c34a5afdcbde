#include "tests/support/task_threads.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct task_thread {
    urto_task_fn *task;
    void *task_context;
    atomic_bool has_started;
    pthread_t handle;
} task_thread;

static _Noreturn void give_up(void) {
    fputs("A task's thread could not be started.\n", stderr);
    abort();
}

static void *run_task(void *context) {
    task_thread *self = context;
    /* Relaxed, so that it hides no race from ThreadSanitizer. */
    atomic_store_explicit(&self->has_started, true, memory_order_relaxed);
    self->task(self->task_context);
    return NULL;
}

static void *submit(urto_task_fn *task, void *task_context, void *context) {
    (void)context;
    task_thread *thread = malloc(sizeof *thread);
    if (!thread) {
        give_up();
    }
    *thread = (task_thread){.task = task, .task_context = task_context};
    if (pthread_create(&thread->handle, NULL, run_task, thread) != 0) {
        give_up();
    }
    while (!atomic_load_explicit(&thread->has_started, memory_order_relaxed)) {
        sched_yield();
    }
    return thread;
}

static void wait_for(void *ticket, void *context) {
    (void)context;
    task_thread *thread = ticket;
    pthread_join(thread->handle, NULL);
    free(thread);
}

urto_job_system task_threads(void) { return (urto_job_system){submit, wait_for, NULL}; }

urto_job_system jobs_for(int threads) {
    return threads > 2 ? task_threads() : (urto_job_system){0};
}

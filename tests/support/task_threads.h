/* A job system that starts a thread for each task. Built-in threads stop at the number of
 * processors, so this is how a test divides work more ways than that. */
#ifndef URTO_TESTS_TASK_THREADS_H
#define URTO_TESTS_TASK_THREADS_H

#include "urto/jobs.h"

/* Its `submit` returns once the thread is running. */
urto_job_system task_threads(void);
/* The built-in threads for up to two, and task_threads for more. */
urto_job_system jobs_for(int threads);

#endif

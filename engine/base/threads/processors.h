/* How many threads can run at once. */
#ifndef URTO_BASE_THREADS_PROCESSORS_H
#define URTO_BASE_THREADS_PROCESSORS_H

/* The processors that the calling thread may use, and so any thread that it starts. Where the
 * system will not say, it is URTO_MAX_THREADS. */
int urto_processor_count(void);

#endif

/* The clocks behind every figure, and the cores that they count. */
#ifndef BENCH_CLOCK_H
#define BENCH_CLOCK_H

double seconds_now(void);

/* From now on, count this thread's processor time, which other programs disturb less. */
void use_processor_time(void);

/* The processor time that the process has used outside the calling thread. */
double other_threads_seconds(void);
/* For under a second. */
void sleep_for(double seconds);
int core_count(void);

#endif

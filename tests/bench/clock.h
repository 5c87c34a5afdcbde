/* The one clock behind every figure. */
#ifndef BENCH_CLOCK_H
#define BENCH_CLOCK_H

double seconds_now(void);

/* From now on, count this thread's processor time, which other programs disturb less. */
void use_processor_time(void);

#endif

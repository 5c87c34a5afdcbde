/* Wall-clock time, for the figures that a world reports. No result depends on it. */
#ifndef URTO_BASE_STOPWATCH_H
#define URTO_BASE_STOPWATCH_H

#include <time.h>

typedef struct stopwatch {
    struct timespec last;
} stopwatch;

static inline stopwatch start_stopwatch(void) {
    stopwatch watch = {{0, 0}};
    (void)timespec_get(&watch.last, TIME_UTC);
    return watch;
}

/* The seconds since it was started or last read. */
static inline double read_lap(stopwatch *watch) {
    struct timespec before = watch->last;
    (void)timespec_get(&watch->last, TIME_UTC);
    return (double)(watch->last.tv_sec - before.tv_sec) +
           1e-9 * (double)(watch->last.tv_nsec - before.tv_nsec);
}

#endif

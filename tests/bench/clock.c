#include "tests/bench/clock.h"

#include <time.h>

static clockid_t chosen_clock = CLOCK_MONOTONIC;

double seconds_now(void) {
    struct timespec now;
    clock_gettime(chosen_clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void use_processor_time(void) { chosen_clock = CLOCK_THREAD_CPUTIME_ID; }

#include "tests/bench/clock.h"

#include <time.h>
#include <unistd.h>

static clockid_t chosen_clock = CLOCK_MONOTONIC;

static double read_clock(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double seconds_now(void) { return read_clock(chosen_clock); }

void use_processor_time(void) { chosen_clock = CLOCK_THREAD_CPUTIME_ID; }

double other_threads_seconds(void) {
    double own = read_clock(CLOCK_THREAD_CPUTIME_ID);
    return read_clock(CLOCK_PROCESS_CPUTIME_ID) - own;
}

void sleep_for(double seconds) {
    nanosleep(&(struct timespec){.tv_nsec = (long)(1e9 * seconds)}, NULL);
}

int core_count(void) { return (int)sysconf(_SC_NPROCESSORS_ONLN); }

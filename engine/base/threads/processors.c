#if defined(__linux__) && !defined(_GNU_SOURCE)
#define _GNU_SOURCE
#endif

#include "engine/base/threads/processors.h"

#include "urto/jobs.h"

#include <sched.h>
#ifndef _WIN32
#include <unistd.h>
#endif

int urto_processor_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
#ifdef _SC_NPROCESSORS_ONLN
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    if (online > 0)
        return (int)online;
#endif
    return URTO_MAX_THREADS;
}

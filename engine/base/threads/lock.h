/* A lock that needs no making or destroying: all zeros is open. */
#ifndef URTO_BASE_THREADS_LOCK_H
#define URTO_BASE_THREADS_LOCK_H

#include "engine/base/threads/pool.h"

#include <stdatomic.h>

typedef struct spin_lock {
    atomic_bool is_held;
} spin_lock;

static inline void take_lock(spin_lock *lock) {
    for (int spins = 0; atomic_exchange_explicit(&lock->is_held, true, memory_order_acquire);)
        urto_back_off(&spins);
}

static inline void leave_lock(spin_lock *lock) {
    atomic_store_explicit(&lock->is_held, false, memory_order_release);
}

#endif

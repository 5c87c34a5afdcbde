/* An allocator that keeps accounts, holds the engine to the allocator's contract, and can fail. */
#ifndef URTO_TESTS_LEDGER_H
#define URTO_TESTS_LEDGER_H

#include "urto/base.h"

#include <pthread.h>

typedef struct ledger {
    int requests;
    int failing_request; /* counted from 1; 0 for none */
    int blocks;          /* not yet released */
    size_t bytes;        /* likewise */
    int breaches;        /* calls with a bad alignment, or from another thread */
    pthread_t thread;
} ledger;

/* Clears the accounts, and binds them to the calling thread. */
urto_allocator open_ledger(ledger *accounts);
bool ledger_is_settled(const ledger *accounts);

#endif

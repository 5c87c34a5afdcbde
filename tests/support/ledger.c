#include "tests/support/ledger.h"

#include <stdlib.h>
#include <string.h>

static void *allocate(size_t size, size_t alignment, void *context) {
    ledger *accounts = context;
    bool power_of_two = alignment != 0 && (alignment & (alignment - 1)) == 0;
    if (!power_of_two || alignment > 64 || size % alignment != 0 ||
        !pthread_equal(accounts->thread, pthread_self())) {
        accounts->breaches++;
        return NULL;
    }
    if (++accounts->requests == accounts->failing_request) {
        return NULL;
    }
    void *memory = aligned_alloc(alignment, size);
    if (memory) {
        /* A different filler each time makes two worlds part if either reads what it never set. */
        memset(memory, (accounts->requests * 37) & 0xff, size);
        accounts->blocks++;
        accounts->bytes += size;
    }
    return memory;
}

static void release(void *memory, size_t size, void *context) {
    ledger *accounts = context;
    accounts->breaches += !pthread_equal(accounts->thread, pthread_self());
    accounts->blocks--;
    accounts->bytes -= size;
    free(memory);
}

urto_allocator open_ledger(ledger *accounts) {
    *accounts = (ledger){.thread = pthread_self()};
    return (urto_allocator){allocate, release, accounts};
}

bool ledger_is_settled(const ledger *accounts) {
    return accounts->blocks == 0 && accounts->bytes == 0 && accounts->breaches == 0;
}

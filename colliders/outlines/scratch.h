/* Working memory for one call. Small jobs fit in the struct itself, on the stack, and closing it
 * releases every block that is still out. */
#ifndef URTO_COLLIDERS_OUTLINES_SCRATCH_H
#define URTO_COLLIDERS_OUTLINES_SCRATCH_H

#include "engine/base/array.h"
#include "engine/base/checks.h"

enum {
    SCRATCH_BYTES = 16384
};

typedef struct scratch {
    _Alignas(CACHE_LINE) unsigned char bytes[SCRATCH_BYTES];
    size_t used;
    struct scratch_block *blocks;
    urto_allocator source;
    urto_allocator allocator; /* the one to use */
} scratch;

void urto_scratch_open(scratch *memory, const call *c);
void urto_scratch_close(scratch *memory);

/* Empties an array and makes room in it, without copying what it held. */
#define RENEW(allocator, array, needed) ((array).count = 0, RESERVE(allocator, array, needed))

#endif

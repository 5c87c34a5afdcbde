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
    unsigned char *free_start; /* in `bytes`, or in the block of urto_scratch_expect */
    size_t free_size;
    struct scratch_block *blocks;
    urto_allocator source;
    urto_allocator allocator; /* the one to use */
} scratch;

void urto_scratch_open(scratch *memory, const call *c);
/* Takes one block for the arrays to come, if they would not fit as it is. An allocator can reuse
 * one block from call to call, where a score of large ones would each be paged in afresh. */
bool urto_scratch_expect(scratch *memory, size_t size);
void urto_scratch_close(scratch *memory);

/* Empties an array and makes room in it. The first room that it gets is just what it needs. */
#define RENEW(allocator, array, needed)                                                            \
    ((array).count = 0, (needed) <= (array).capacity ||                                            \
                            urto_array_renew(allocator, &(array), sizeof *(array).items, needed))
bool urto_array_renew(const urto_allocator *allocator, void *array, size_t item_size, int needed);

#endif

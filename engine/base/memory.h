/* Allocation through a user's allocator. Every block starts on a cache line. */
#ifndef URTO_BASE_MEMORY_H
#define URTO_BASE_MEMORY_H

#include "urto/base.h"

#define CACHE_LINE 64

static inline size_t whole_lines(size_t size) {
    return (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

/* NULL on failure. The block is not cleared. */
void *urto_allocate(const urto_allocator *allocator, size_t size);
/* A larger block in place of `memory`, which may be NULL, with the same first `kept` bytes. On
 * failure it is NULL and `memory` is unchanged. */
void *urto_enlarge(const urto_allocator *allocator, void *memory, size_t old_size, size_t kept,
                   size_t size);
/* `size` is what was asked for. NULL is ignored. */
void urto_release(const urto_allocator *allocator, void *memory, size_t size);

#endif

#include "engine/base/memory.h"

#include <stdlib.h>

static size_t whole_lines(size_t size) { return (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE; }

void *urto_allocate(const urto_allocator *allocator, size_t size) {
    if (allocator->allocate)
        return allocator->allocate(whole_lines(size), CACHE_LINE, allocator->context);
    return aligned_alloc(CACHE_LINE, whole_lines(size));
}

void urto_release(const urto_allocator *allocator, void *memory, size_t size) {
    if (!memory)
        return;
    if (allocator->release)
        allocator->release(memory, whole_lines(size), allocator->context);
    else
        free(memory);
}

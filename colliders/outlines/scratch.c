#include "colliders/outlines/scratch.h"

#include <string.h>

/* Takes the cache line before the memory that is handed out. */
typedef struct scratch_block {
    struct scratch_block *next;
    size_t size;
} scratch_block;

static void *add_block(scratch *memory, size_t size) {
    scratch_block *block = urto_allocate(&memory->source, CACHE_LINE + size);
    if (!block)
        return NULL;
    *block = (scratch_block){memory->blocks, CACHE_LINE + size};
    memory->blocks = block;
    return (unsigned char *)block + CACHE_LINE;
}

static void *take(size_t size, size_t alignment, void *context) {
    (void)alignment;
    scratch *memory = context;
    if (size > memory->free_size)
        return add_block(memory, size);
    memory->free_size -= size;
    return memory->free_start + memory->free_size;
}

static void drop_block(scratch *memory, scratch_block **link) {
    scratch_block *block = *link;
    *link = block->next;
    urto_release(&memory->source, block, block->size);
}

/* Only a whole block goes back before the end. A call has a few dozen at most. */
static void give_back(void *address, size_t size, void *context) {
    scratch *memory = context;
    scratch_block **link = &memory->blocks;
    while (*link && (unsigned char *)*link + CACHE_LINE != address)
        link = &(*link)->next;
    if (*link && (*link)->size == CACHE_LINE + size)
        drop_block(memory, link);
}

void urto_scratch_open(scratch *memory, const call *c) {
    memory->free_start = memory->bytes;
    memory->free_size = SCRATCH_BYTES;
    memory->blocks = NULL;
    memory->source = call_context(c).allocator;
    memory->allocator = (urto_allocator){take, give_back, memory};
}

bool urto_scratch_expect(scratch *memory, size_t size) {
    if (size <= memory->free_size)
        return true;
    size += CACHE_LINE - size % CACHE_LINE;
    memory->free_start = add_block(memory, size);
    memory->free_size = memory->free_start ? size : 0;
    return memory->free_start != NULL;
}

void urto_scratch_close(scratch *memory) {
    while (memory->blocks)
        drop_block(memory, &memory->blocks);
}

bool urto_array_renew(const urto_allocator *allocator, void *array, size_t item_size, int needed) {
    any_array fresh;
    memcpy(&fresh, array, sizeof fresh);
    if (fresh.items || (size_t)needed > SIZE_MAX / 4 / item_size)
        return urto_array_grow(allocator, array, item_size, needed);
    fresh.items = urto_allocate(allocator, (size_t)needed * item_size);
    fresh.capacity = fresh.items ? needed : 0;
    memcpy(array, &fresh, sizeof fresh);
    return fresh.items != NULL;
}

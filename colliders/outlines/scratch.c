#include "colliders/outlines/scratch.h"

/* Takes the cache line before the memory that is handed out. */
typedef struct scratch_block {
    struct scratch_block *next;
    size_t size;
} scratch_block;

static void *take(size_t size, size_t alignment, void *context) {
    (void)alignment;
    scratch *memory = context;
    if (size <= SCRATCH_BYTES - memory->used) {
        memory->used += size;
        return memory->bytes + (memory->used - size);
    }
    scratch_block *block = urto_allocate(&memory->source, CACHE_LINE + size);
    if (!block)
        return NULL;
    *block = (scratch_block){memory->blocks, CACHE_LINE + size};
    memory->blocks = block;
    return (unsigned char *)block + CACHE_LINE;
}

static void drop_block(scratch *memory, scratch_block **link) {
    scratch_block *block = *link;
    *link = block->next;
    urto_release(&memory->source, block, block->size);
}

/* A call has a few dozen blocks at most. */
static void give_back(void *address, size_t size, void *context) {
    (void)size;
    scratch *memory = context;
    scratch_block **link = &memory->blocks;
    while (*link && (unsigned char *)*link + CACHE_LINE != address)
        link = &(*link)->next;
    if (*link)
        drop_block(memory, link);
}

void urto_scratch_open(scratch *memory, const call *c) {
    memory->used = 0;
    memory->blocks = NULL;
    memory->source = call_context(c).allocator;
    memory->allocator = (urto_allocator){take, give_back, memory};
}

void urto_scratch_close(scratch *memory) {
    while (memory->blocks)
        drop_block(memory, &memory->blocks);
}

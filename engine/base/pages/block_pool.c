#include "engine/base/pages/block_pool.h"

static bool add_slab(const urto_allocator *allocator, block_pool *pool) {
    int first = pool->holders.count, end = first + SLAB_BLOCKS;
    if (!RESERVE_MORE(allocator, pool->slabs, 1) || !RESERVE(allocator, pool->holders, end) ||
        !RESERVE(allocator, pool->spare, end))
        return false;
    char *slab = urto_allocate(allocator, SLAB_BLOCKS * pool->block_bytes);
    if (!slab)
        return false;
    PUSH(pool->slabs, slab);
    /* Backwards, so that they are taken in the order that they lie in. */
    for (int block = end - 1; block >= first; block--) {
        PUSH(pool->holders, 0);
        if (block != NO_BLOCK)
            PUSH(pool->spare, block);
    }
    return true;
}

bool urto_blocks_reserve(const urto_allocator *allocator, block_pool *pool, int count) {
    while (pool->spare.count < count)
        if (!add_slab(allocator, pool))
            return false;
    return true;
}

void urto_blocks_release(const urto_allocator *allocator, block_pool *pool) {
    for (int i = 0; i < pool->slabs.count; i++)
        urto_release(allocator, pool->slabs.items[i], SLAB_BLOCKS * pool->block_bytes);
    RELEASE(allocator, pool->slabs);
    RELEASE(allocator, pool->holders);
    RELEASE(allocator, pool->spare);
}

/* Blocks of one size, each with a count of those who hold it. The counts lie together, apart from
 * the blocks, since sharing a branch of a tree changes many of them at once. */
#ifndef URTO_BASE_PAGES_BLOCK_POOL_H
#define URTO_BASE_PAGES_BLOCK_POOL_H

#include "engine/base/array.h"

enum {
    NO_BLOCK = 0,
    SLAB_BLOCKS = 64
};

/* Starts as zeros but for `block_bytes`. */
typedef struct block_pool {
    size_t block_bytes;
    ARRAY_OF(char *) slabs;
    int_array holders; /* by block */
    int_array spare;
} block_pool;

/* Makes sure that `count` blocks can be taken. No block moves. */
bool urto_blocks_reserve(const urto_allocator *allocator, block_pool *pool, int count);
void urto_blocks_release(const urto_allocator *allocator, block_pool *pool);

static inline void *block_at(const block_pool *pool, int block) {
    return pool->slabs.items[(size_t)block / SLAB_BLOCKS] +
           (size_t)block % SLAB_BLOCKS * pool->block_bytes;
}

static inline int take_block(block_pool *pool) {
    int block = pool->spare.items[--pool->spare.count];
    pool->holders.items[block] = 1;
    return block;
}

static inline void share_block(block_pool *pool, int block) {
    pool->holders.items[block] += block != NO_BLOCK;
}

static inline bool is_sole_holder(const block_pool *pool, int block) {
    return pool->holders.items[block] == 1;
}

/* True if nobody holds it now. Its contents last until a block is next taken. */
static inline bool drop_block(block_pool *pool, int block) {
    if (block == NO_BLOCK || --pool->holders.items[block] > 0)
        return false;
    PUSH(pool->spare, block);
    return true;
}

#endif

/* Runs of memory in one array, reused by size. Places and lengths are counted in corners. */
#ifndef URTO_SCENE_SHAPES_POOL_H
#define URTO_SCENE_SHAPES_POOL_H

#include "colliders/shapes/convex.h"
#include "engine/base/tracked_array.h"

enum {
    POOL_SIZE_CLASSES = 28
};

typedef struct run_pool {
    TRACKED_ARRAY_OF(corner) memory;
    int first_free[POOL_SIZE_CLASSES];
} run_pool;

run_pool urto_empty_pool(void);
/* The most that a run of this length adds to a pool. */
int64_t urto_pool_need(int length);
/* Makes sure that runs with this summed need can be taken. It may move the pool. */
bool urto_pool_reserve(const urto_allocator *allocator, run_pool *pool, int64_t need);
int urto_pool_take(run_pool *pool, int length);
void urto_pool_give_back(run_pool *pool, int first, int length);

#endif

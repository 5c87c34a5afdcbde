#include "engine/scene/shapes/pool.h"

#include <string.h>

static int size_class(int length) {
    int power = 0;
    while (1 << power < length)
        power++;
    return power;
}

run_pool urto_empty_pool(void) {
    run_pool pool = {0};
    for (int power = 0; power < POOL_SIZE_CLASSES; power++)
        pool.first_free[power] = NONE;
    return pool;
}

int64_t urto_pool_need(int length) { return length > 0 ? (int64_t)1 << size_class(length) : 0; }

bool urto_pool_reserve(const urto_allocator *allocator, run_pool *pool, int64_t need) {
    return need <= INT32_MAX / 2 - pool->memory.count &&
           RESERVE_MORE(allocator, pool->memory, (int)need);
}

/* A free run begins with the place of the next one. */
int urto_pool_take(run_pool *pool, int length) {
    int power = size_class(length), first = pool->first_free[power];
    if (first != NONE) {
        memcpy(&pool->first_free[power], &pool->memory.items[first], sizeof first);
        return first;
    }
    first = pool->memory.count;
    pool->memory.count += 1 << power;
    return first;
}

void urto_pool_give_back(run_pool *pool, int first, int length) {
    int *first_free = &pool->first_free[size_class(length)];
    memcpy(EDIT(pool->memory, first), first_free, sizeof *first_free);
    *first_free = first;
}

#include "engine/scene/shapes/pool.h"

#include <string.h>

static int size_class(int length) {
    int power = 0;
    while (1 << power < length)
        power++;
    return power;
}

int64_t urto_pool_need(int length) { return length > 0 ? (int64_t)1 << size_class(length) : 0; }

bool urto_pool_reserve(scene *s, int64_t need) {
    return need <= INT32_MAX / 2 - s->pool.count && RESERVE_MORE(s->allocator, s->pool, (int)need);
}

/* A free run begins with the place of the next one. */
int urto_pool_take(scene *s, int length) {
    int power = size_class(length), first = s->first_free_runs[power];
    if (first != NONE) {
        memcpy(&s->first_free_runs[power], &s->pool.items[first], sizeof first);
        return first;
    }
    first = s->pool.count;
    s->pool.count += 1 << power;
    return first;
}

void urto_pool_give_back(scene *s, int first, int length) {
    int *first_free = &s->first_free_runs[size_class(length)];
    memcpy(&s->pool.items[first], first_free, sizeof *first_free);
    *first_free = first;
}

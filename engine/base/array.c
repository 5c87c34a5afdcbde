#include "engine/base/array.h"

#include <string.h>

enum {
    SMALLEST_CAPACITY = 8,
    LARGEST_CAPACITY = 1 << 29
};

bool urto_array_grow(const urto_allocator *allocator, void *array, size_t item_size, int needed) {
    any_array old;
    memcpy(&old, array, sizeof old);
    if (needed <= old.capacity)
        return true;
    if (needed > LARGEST_CAPACITY || (size_t)needed > SIZE_MAX / 4 / item_size)
        return false;

    int capacity = needed + needed / 2 + SMALLEST_CAPACITY;
    any_array grown = {urto_enlarge(allocator, old.items, (size_t)old.capacity * item_size,
                                    (size_t)old.count * item_size, (size_t)capacity * item_size),
                       old.count, capacity};
    if (!grown.items)
        return false;
    memcpy(array, &grown, sizeof grown);
    return true;
}

void urto_array_release(const urto_allocator *allocator, void *array, size_t item_size) {
    any_array old;
    memcpy(&old, array, sizeof old);
    urto_release(allocator, old.items, (size_t)old.capacity * item_size);
    memset(array, 0, sizeof old);
}

bool urto_array_cover(const urto_allocator *allocator, int_array *array, int count) {
    if (!RESERVE(allocator, *array, count))
        return false;
    while (array->count < count)
        PUSH(*array, NONE);
    return true;
}

/* Growable arrays. Growing and adding are separate, so that a caller can reserve all that it needs
 * first and then change the world without a way to fail. */
#ifndef URTO_BASE_ARRAY_H
#define URTO_BASE_ARRAY_H

#include "engine/base/memory.h"

#include <assert.h>

/* The index of nothing. */
#define NONE (-1)

#define ARRAY_OF(type)                                                                             \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type takes no parentheses */         \
        int count, capacity;                                                                       \
    }

typedef ARRAY_OF(void) any_array;
typedef ARRAY_OF(uint8_t) byte_array;
typedef ARRAY_OF(int) int_array;
typedef ARRAY_OF(uint64_t) key_array;

/* Makes room for `needed` items in all. On failure it is false and the array is unchanged. */
#define RESERVE(allocator, array, needed)                                                          \
    ((needed) <= (array).capacity ||                                                               \
     urto_array_grow(allocator, &(array), sizeof *(array).items, needed))
#define RESERVE_MORE(allocator, array, extra) RESERVE(allocator, array, (array).count + (extra))
#define RELEASE(allocator, array) urto_array_release(allocator, &(array), sizeof *(array).items)
/* Adds an item in room already reserved. */
#define PUSH(array, item)                                                                          \
    (assert((array).count < (array).capacity), (array).items[(array).count++] = (item))

bool urto_array_grow(const urto_allocator *allocator, void *array, size_t item_size, int needed);
void urto_array_release(const urto_allocator *allocator, void *array, size_t item_size);
/* Lengthens the array to at least `count`, with NONE in the new places. */
bool urto_array_cover(const urto_allocator *allocator, int_array *array, int count);

#endif

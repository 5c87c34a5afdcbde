/* A set of small integers, packed for iteration, with constant-time add, remove and test. */
#ifndef URTO_BASE_INDEX_SET_H
#define URTO_BASE_INDEX_SET_H

#include "engine/base/tracked_array.h"

typedef struct index_set {
    int_array members;
    tracked_ints places; /* by index: its place in members, or NONE */
} index_set;

/* Makes room for every index below `range`. */
static inline bool set_reserve(const urto_allocator *allocator, index_set *set, int range) {
    return RESERVE(allocator, set->members, range) &&
           urto_tracked_cover(allocator, &set->places, range);
}

static inline bool set_has(const index_set *set, int index) {
    return set->places.items[index] != NONE;
}

static inline void set_add(index_set *set, int index) {
    if (set_has(set, index))
        return;
    *EDIT(set->places, index) = set->members.count;
    PUSH(set->members, index);
}

/* The last member takes the place of the removed one. */
static inline void set_remove(index_set *set, int index) {
    int place = set->places.items[index];
    if (place == NONE)
        return;
    int last = set->members.items[--set->members.count];
    set->members.items[place] = last;
    *EDIT(set->places, last) = place;
    *EDIT(set->places, index) = NONE;
}

static inline void set_clear(index_set *set) {
    for (int i = 0; i < set->members.count; i++)
        *EDIT(set->places, set->members.items[i]) = NONE;
    set->members.count = 0;
}

#endif

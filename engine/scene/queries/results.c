#include "engine/scene/queries/results.h"

#include <limits.h>
#include <string.h>

/* Until it is finished, a shortlist is a heap with the last in order on top. */
static char *item_at(const shortlist *list, int index) {
    return (char *)list->items + list->item_size * (size_t)index;
}

static void swap(const shortlist *list, int first, int second) {
    char *a = item_at(list, first), *b = item_at(list, second);
    for (size_t i = 0; i < list->item_size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, a + i, sizeof word);
        memcpy(a + i, b + i, sizeof word);
        memcpy(b + i, &word, sizeof word);
    }
}

static bool precedes(const shortlist *list, int first, int second) {
    return list->precedes(item_at(list, first), item_at(list, second));
}

static void sink_top(const shortlist *list, int size) {
    for (int parent = 0, child; parent < size / 2; parent = child) {
        child = 2 * parent + 1;
        child += child + 1 < size && precedes(list, child, child + 1);
        if (!precedes(list, parent, child))
            return;
        swap(list, parent, child);
    }
}

void urto_shortlist_offer(shortlist *list, const void *item) {
    int place = list->count++;
    if (place < list->capacity) {
        memcpy(item_at(list, place), item, list->item_size);
        for (; place > 0 && precedes(list, (place - 1) / 2, place); place = (place - 1) / 2)
            swap(list, (place - 1) / 2, place);
    } else if (list->capacity > 0 && list->precedes(item, list->items)) {
        memcpy(list->items, item, list->item_size);
        sink_top(list, list->capacity);
    }
}

int urto_shortlist_finish(shortlist *list) {
    for (int size = min_int(list->count, list->capacity) - 1; size > 0; size--) {
        swap(list, 0, size);
        sink_top(list, size);
    }
    return list->count;
}

static bool has_lower_handle(const void *a, const void *b) {
    return ((const urto_collider *)a)->id < ((const urto_collider *)b)->id;
}

shortlist urto_collider_shortlist(urto_collider *colliders, int capacity) {
    return (shortlist){colliders, sizeof *colliders, capacity, has_lower_handle, 0};
}

bool urto_roll_next_round(roll *seen) {
    seen->first = seen->next_first;
    seen->next_first = INT_MAX;
    seen->is_cleared = false;
    seen->round++;
    return seen->first != INT_MAX;
}

bool urto_roll_wants(roll *seen, int collider_index) {
    int place = collider_index - seen->first;
    if (place >= ROLL_SPAN)
        seen->next_first = min_int(seen->next_first, collider_index);
    return place >= 0 && place < ROLL_SPAN &&
           !(seen->is_cleared && seen->bits[place / 64] >> place % 64 & 1);
}

void urto_roll_count(roll *seen, int collider_index) {
    if (!seen->is_cleared)
        memset(seen->bits, 0, sizeof seen->bits);
    seen->is_cleared = true;
    int place = collider_index - seen->first;
    seen->bits[place / 64] |= UINT64_C(1) << place % 64;
}

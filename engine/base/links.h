/* Lists of things that join two owners, such as a pair of pieces. Each thing has two ends, one in
 * the list of each owner. An end is numbered 2 * thing + side, and indexes an array of links. */
#ifndef URTO_BASE_LINKS_H
#define URTO_BASE_LINKS_H

#include "engine/base/tracked_array.h"

typedef struct end_link {
    int next, previous;
} end_link;

typedef TRACKED_ARRAY_OF(end_link) link_array;

typedef struct end_list {
    int first, count;
} end_list;

#define EMPTY_LIST ((end_list){NONE, 0})

static inline int end_of(int thing, int side) { return 2 * thing + side; }
static inline int end_thing(int end) { return end >> 1; }
static inline int end_side(int end) { return end & 1; }

static inline void list_add(end_list *list, link_array *links, int end) {
    *EDIT(*links, end) = (end_link){list->first, NONE};
    if (list->first != NONE)
        EDIT(*links, list->first)->previous = end;
    list->first = end;
    list->count++;
}

static inline void list_remove(end_list *list, link_array *links, int end) {
    end_link removed = links->items[end];
    if (removed.previous != NONE)
        EDIT(*links, removed.previous)->next = removed.next;
    else
        list->first = removed.next;
    if (removed.next != NONE)
        EDIT(*links, removed.next)->previous = removed.previous;
    list->count--;
}

#endif

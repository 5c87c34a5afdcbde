/* The order of events that happen together. A meeting's index depends on who has been listening,
 * and since when, so these go by colliders and pairs instead. Two peers with different listeners
 * then hear what they share in the same order. */
#ifndef URTO_STAGES_EVENTS_ORDER_H
#define URTO_STAGES_EVENTS_ORDER_H

#include "engine/base/sort.h"
#include "engine/stages/events/dispatcher.h"

/* By the high halves, keeping the order of ties. The agenda has room for twice its keys. */
static inline void sort_agenda(key_array *agenda) {
    if (agenda->count > 1)
        urto_sort_keys(agenda->items, agenda->items + agenda->count, agenda->count, 32);
}

/* Orders the touches of each changed meeting. False for lack of memory. */
bool urto_order_touches(dispatcher *events);
/* Lists the changed meetings in `changed`, in room already reserved. */
void urto_order_changed(dispatcher *events);
/* Lists in the agenda the meetings that touch, in the order of their first pairs, which is also
 * that of their contacts in memory. False for lack of memory. */
bool urto_order_touching(dispatcher *events);
/* Orders a collider's own list of meetings. */
void urto_order_meetings_of(scene *s, int collider_index);

#endif

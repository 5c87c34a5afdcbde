#include "engine/stages/events/order.h"

#include "engine/scene/meetings.h"

/* Passing over this many pairs costs about what it does to sort one meeting. */
#define PAIRS_WALKED_FOR_ONE_SORTED 8

static bool order_touches_of(dispatcher *events, meeting *self) {
    scene *s = events->s;
    key_array *order = &events->agenda;
    order->count = 0;
    for (int touch = self->first_touch; touch != NONE; touch = pair_at(s, touch)->next_touch) {
        if (!RESERVE(s->allocator, *order, 2 * (order->count + 1)))
            return false;
        PUSH(*order, make_key((uint32_t)touch, touch));
    }
    sort_agenda(order);
    for (int i = 0; i < order->count; i++) {
        pair *touch = edit_pair(s, key_low(order->items[i]));
        touch->previous_touch = i > 0 ? key_low(order->items[i - 1]) : NONE;
        touch->next_touch = i + 1 < order->count ? key_low(order->items[i + 1]) : NONE;
    }
    self->first_touch = key_low(order->items[0]);
    return true;
}

bool urto_order_touches(dispatcher *events) {
    scene *s = events->s;
    for (int i = 0; i < s->changed_meetings.members.count; i++) {
        meeting *self = meeting_at(s, s->changed_meetings.members.items[i]);
        if (self->first_touch != NONE && pair_at(s, self->first_touch)->next_touch != NONE &&
            !order_touches_of(events, self))
            return false;
    }
    return true;
}

void urto_order_changed(dispatcher *events) {
    const scene *s = events->s;
    const int_array *members = &s->changed_meetings.members;
    key_array *order = &events->agenda;
    for (int side = 1; side >= 0; side--) {
        const int *indices = side ? members->items : events->changed.items;
        order->count = 0;
        for (int i = 0; i < members->count; i++)
            PUSH(*order,
                 make_key((uint32_t)meeting_at(s, indices[i])->colliders[side], indices[i]));
        sort_agenda(order);
        events->changed.count = 0;
        for (int i = 0; i < order->count; i++)
            PUSH(events->changed, key_low(order->items[i]));
    }
}

bool urto_order_touching(dispatcher *events) {
    const scene *s = events->s;
    if (!RESERVE(s->allocator, events->agenda, 2 * s->meetings.count))
        return false;
    key_array order = events->agenda;
    order.count = 0;
    if (s->pairs.count / PAIRS_WALKED_FOR_ONE_SORTED < s->meetings.count) {
        for (int index = 0; index < s->pairs.count; index++)
            if (pair_at(s, index)->meeting != NONE && pair_at(s, index)->previous_touch == NONE)
                PUSH(order, make_key((uint32_t)index, pair_at(s, index)->meeting));
    } else {
        for (int index = 0; index < s->meetings.count; index++)
            if (meeting_exists(s, index) && meeting_at(s, index)->first_touch != NONE)
                PUSH(order, make_key((uint32_t)meeting_at(s, index)->first_touch, index));
        sort_agenda(&order);
    }
    events->agenda.count = order.count;
    return true;
}

static uint64_t rank_of(const scene *s, int end) {
    const meeting *self = meeting_at(s, end_thing(end));
    return make_key((uint32_t)self->colliders[!end_side(end)], self->is_trigger);
}

/* Takes `count` ends from `*rest`, and gives them as a sorted list that is linked forwards. It is a
 * merge sort because destroying a collider may not allocate. */
static int take_sorted(scene *s, int *rest, int count) {
    int first = *rest;
    if (count == 1) {
        *rest = s->meeting_links.items[first].next;
        EDIT(s->meeting_links, first)->next = NONE;
        return first;
    }
    int halves[2];
    halves[0] = take_sorted(s, rest, count / 2);
    halves[1] = take_sorted(s, rest, count - count / 2);
    for (int *tail = &first; count > 0; count--) {
        int from = halves[0] == NONE ||
                   (halves[1] != NONE && rank_of(s, halves[1]) < rank_of(s, halves[0]));
        *tail = halves[from];
        tail = &EDIT(s->meeting_links, halves[from])->next;
        halves[from] = *tail;
    }
    return first;
}

void urto_order_meetings_of(scene *s, int collider_index) {
    end_list *list = &edit_collider(s, collider_index)->meetings;
    if (list->count < 2)
        return;
    int rest = list->first, previous = NONE;
    list->first = take_sorted(s, &rest, list->count);
    FOR_MEETING_ENDS_OF(s, collider_index, end) {
        EDIT(s->meeting_links, end)->previous = previous;
        previous = end;
    }
}

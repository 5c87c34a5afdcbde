#include "engine/stages/events/stays.h"

#include "engine/base/compiler.h"
#include "engine/stages/events/order.h"

static bool anyone_hears_stays(const dispatcher *events) {
    const scene *s = events->s;
    return s->stay_listener_count > 0 || s->settings.record_events ||
           (s->is_observed && events->observer.wants_stay);
}

/* Bits: those of the audiences from `first` to `last` that are owed this Stay and hear it. */
ALWAYS_INLINE unsigned awaiting(const scene *s, const meeting *self, unsigned owed, int first,
                                int last) {
    unsigned audiences = 0;
    for (int who = first; who <= last; who++)
        if ((owed >> who & 1) && hears(s, self, who, PHASE_STAY))
            audiences |= 1U << who;
    return audiences;
}

static unsigned hearing_every_stay(const dispatcher *events, bool is_trigger) {
    unsigned asked =
        1U << THE_WORLD | 1U << THE_RECORD | (unsigned)events->observer.wants_stay << THE_OBSERVER;
    return awaiting(events->s, &(meeting){.is_trigger = is_trigger}, asked, THE_OBSERVER,
                    THE_WORLD);
}

/* False if it is not plain. */
static bool note_if_plain(const scene *s, const meeting *self, plain_stays *plain, int count) {
    const pair *touch = pair_at(s, self->first_touch);
    const piece *a = piece_at(s, touch->pieces[0]), *b = piece_at(s, touch->pieces[1]);
    if (self->is_trigger || touch->next_touch != NONE || self->first_strike != NONE ||
        ((a->traits | b->traits) & PIECE_HAS_PARTS))
        return false;
    plain->pairs[count] = self->first_touch;
    plain->bodies[0][count] = a->body;
    plain->bodies[1][count] = b->body;
    plain->facings[count] = a->collider == self->colliders[0] ? 1 : -1;
    /* The first pieces tend to come in order, and need no such help. */
    prefetch(contact_at(s, self->first_touch));
    prefetch(&s->links.reports.items[self->first_touch]);
    prefetch(&state_at(s, b->body)->center);
    prefetch(&state_at(s, b->body)->start_velocity);
    return true;
}

static void prepare_batch(const dispatcher *events, const uint64_t *order, delivery *restrict batch,
                          int count) {
    const scene *s = events->s;
    const unsigned every_collision = hearing_every_stay(events, false),
                   every_trigger = hearing_every_stay(events, true);
    plain_stays plain;
    int plain_count = 0;
    for (int i = 0; i < count; i++) {
        delivery *stay = &batch[i];
        const meeting *self = meeting_at(s, key_low(order[i]));
        unsigned owed =
            self->first_touch == NONE ? 0 : self->entered & ~(unsigned)self->just_entered;
        unsigned waiting = owed & (self->is_trigger ? every_trigger : every_collision);
        if (owed != waiting)
            waiting |= awaiting(s, self, owed, FIRST_COLLIDER, SECOND_BODY);
        stay->meeting = key_low(order[i]);
        stay->waiting = waiting;
        stay->is_trigger = self->is_trigger;
        if (!waiting)
            continue;
        if (note_if_plain(s, self, &plain, plain_count))
            plain.places[plain_count++] = i;
        else if (self->is_trigger)
            describe_nothing(&stay->details);
        else
            urto_describe_touches(events, self, &stay->details);
        describe_sides(s, self, &stay->details.collision);
    }
    plain.count = plain_count;
    urto_stay_kernels(simd_for_count(s->simd, plain_count))->describe(s, &plain, batch);
}

static bool reserve_batch(dispatcher *events, int count) {
    if (!RESERVE(events->s->allocator, events->stays, count))
        return false;
    for (int i = 0; i < count; i++) {
        address(&events->stays.items[i], NONE, PHASE_STAY, 0);
        describe_nothing(&events->stays.items[i].details);
    }
    return true;
}

void urto_give_stays(dispatcher *events) {
    if (!anyone_hears_stays(events))
        return;
    const key_array *order = &events->agenda;
    if (!urto_order_touching(events) || !reserve_batch(events, min_int(order->count, STAY_BATCH))) {
        events->s->starved = true;
        return;
    }
    /* A callback that changes the world spoils the rest of its batch. It is likely to do so again,
     * so the batches then start small. */
    for (int done = 0, size = STAY_BATCH; done < order->count;) {
        int count = min_int(size, order->count - done);
        prepare_batch(events, order->items + done, events->stays.items, count);
        done += urto_deliver_stays(events, events->stays.items, count);
        size = events->world_may_have_changed ? 1 : min_int(2 * size, STAY_BATCH);
    }
}

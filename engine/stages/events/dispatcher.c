/* The order of a step's events. */
#include "engine/scene/listeners.h"
#include "engine/scene/meetings.h"
#include "engine/stages/events/delivery.h"
#include "engine/stages/events/order.h"
#include "engine/stages/events/stays.h"

/* Strikes on one collider with normals this alike, and no bounce between them, are one impact. */
#define SAME_IMPACT 0.7f

static void hear_touches_of(scene *s, int collider_index) {
    FOR_PIECES_OF(s, collider_index, piece_index)
        FOR_PAIR_ENDS_OF(s, piece_index, end)
            if (contact_at(s, end_thing(end))->flags & PAIR_TOUCHING)
                urto_meetings_add_touch(s, end_thing(end), 0);
}

static void welcome_new_listeners(scene *s) {
    bool everywhere = s->all_newly_heard;
    s->all_newly_heard = false;
    for (int index = 0; everywhere && index < s->pairs.count; index++)
        if (contact_at(s, index)->flags & PAIR_TOUCHING)
            urto_meetings_add_touch(s, index, 0);
    for (int i = 0; i < s->newly_heard.members.count; i++)
        hear_touches_of(s, s->newly_heard.members.items[i]);
    set_clear(&s->newly_heard);
}

static vec2 normal_on(const meeting *self, const strike *moment) {
    bool is_first = moment->touch.first_collider == self->colliders[0];
    return is_first ? moment->touch.normal : vec2_negate(moment->touch.normal);
}

/* Strikes come in order of time. `next` in a meeting's last strike is NONE. */
static void append_strike(dispatcher *events, meeting *self, int index) {
    strike *strikes = events->strikes.items, *moment = &strikes[index];
    moment->impact = index;
    moment->next = NONE;
    int *link = &self->first_strike;
    for (; *link != NONE; link = &strikes[*link].next) {
        const strike *earlier = &strikes[*link];
        if ((!earlier->bounced || earlier->time == moment->time) &&
            vec2_dot(normal_on(self, earlier), normal_on(self, moment)) > SAME_IMPACT)
            moment->impact = earlier->impact;
    }
    *link = index;
    strikes[moment->impact].speed = max_float(strikes[moment->impact].speed, moment->speed);
}

/* Gives each strike to its meeting. From here on a strike's pieces are not to be trusted to exist.
 */
static void file_strikes(dispatcher *events) {
    key_array *order = &events->agenda;
    order->count = 0;
    for (int i = 0; i < events->strikes.count; i++)
        PUSH(*order, make_key(float_bits(events->strikes.items[i].time), i));
    sort_agenda(order);
    for (int i = 0; i < order->count; i++) {
        strike *moment = &events->strikes.items[key_low(order->items[i])];
        moment->meeting =
            urto_meetings_note(events->s, moment->touch.pieces[0], moment->touch.pieces[1],
                               moment->is_trigger, moment->time);
        if (moment->meeting != NONE)
            append_strike(events, meeting_at(events->s, moment->meeting), key_low(order->items[i]));
    }
}

static bool is_hit(const dispatcher *events, int index) {
    const strike *moment = &events->strikes.items[index];
    return moment->meeting != NONE && moment->impact == index && !moment->is_trigger &&
           moment->speed > scene_speed(events->s, events->s->settings.hit_threshold);
}

/* An entry is 2 * meeting for an Enter and the Hit that goes with it, or 2 * strike + 1 for a later
 * Hit. */
static void draw_up_agenda(dispatcher *events) {
    scene *s = events->s;
    key_array *agenda = &events->agenda;
    urto_order_changed(events);
    agenda->count = 0;
    for (int i = 0; i < events->changed.count; i++) {
        int index = events->changed.items[i];
        const meeting *self = meeting_at(s, index);
        float time = self->first_strike == NONE ? self->time
                                                : events->strikes.items[self->first_strike].time;
        PUSH(*agenda, make_key(float_bits(time), 2 * index));
    }
    for (int i = 0; i < events->strikes.count; i++)
        if (is_hit(events, i) && meeting_at(s, events->strikes.items[i].meeting)->first_strike != i)
            PUSH(*agenda, make_key(float_bits(events->strikes.items[i].time), 2 * i + 1));
    sort_agenda(agenda);
}

static void prepare_hit(const dispatcher *events, int strike_index, delivery *hit) {
    int index = events->strikes.items[strike_index].meeting;
    address(hit, index, PHASE_HIT, (1U << AUDIENCES) - 1);
    urto_describe_strikes(events, meeting_at(events->s, index), strike_index, &hit->details);
}

static void deliver_enter(dispatcher *events, int index) {
    meeting *self = meeting_at(events->s, index);
    /* Something that was put inside a trigger may have left it by now, and must still be seen. */
    if (self->first_touch == NONE && self->first_strike == NONE &&
        (self->is_open || !self->is_trigger))
        return;
    bool becomes_known =
        !self->is_known && game_follows(events->s, self->colliders[0], self->colliders[1]);
    self->is_known |= becomes_known;
    if (!self->is_open || becomes_known)
        self->was_first = urto_meetings_is_alone(events->s, index);
    self->is_open = true;

    delivery enter, hit;
    address(&enter, index, PHASE_ENTER,
            audiences_listening(events->s, self) & ~(unsigned)self->entered);
    urto_collision *told = &enter.details.collision;
    if (enter.waiting && self->first_strike != NONE) {
        urto_describe_strikes(events, self, NONE, &enter.details);
    } else if (enter.waiting) {
        urto_describe_touches(events, self, &enter.details);
        told->time = self->time;
        told->point = self->first_touch == NONE ? self->point : told->point;
    }
    told->first_between_bodies = self->was_first;
    if (self->first_strike != NONE && is_hit(events, self->first_strike)) {
        prepare_hit(events, self->first_strike, &hit);
        enter.sequel = &hit;
    }
    urto_deliver(events, &enter);
}

static void deliver_agenda(dispatcher *events) {
    for (int i = 0; i < events->agenda.count; i++) {
        int entry = key_low(events->agenda.items[i]);
        int index = entry % 2 ? events->strikes.items[entry / 2].meeting : entry / 2;
        if (!meeting_exists(events->s, index))
            continue;
        if (entry % 2) {
            delivery hit;
            prepare_hit(events, entry / 2, &hit);
            urto_deliver(events, &hit);
        } else {
            deliver_enter(events, index);
        }
    }
}

/* A collision that has become a trigger overlap, or the reverse, ends before the other begins. */
static bool is_superseded(const scene *s, const meeting *self) {
    return self->is_trigger != (collider_at(s, self->colliders[0])->is_trigger ||
                                collider_at(s, self->colliders[1])->is_trigger);
}

static void deliver_exits(dispatcher *events, bool only_superseded) {
    scene *s = events->s;
    for (int i = 0; i < events->changed.count; i++) {
        int index = events->changed.items[i];
        meeting *self = meeting_at(s, index);
        if (!meeting_exists(s, index))
            continue;
        if (self->first_touch == NONE &&
            (!only_superseded || (self->first_strike == NONE && is_superseded(s, self)))) {
            urto_deliver_exit(events, index);
        } else if (!only_superseded) {
            self->first_strike = NONE;
            self->just_entered = 0;
            set_remove(&s->changed_meetings, index);
        }
    }
}

/* A callback that edits a shape may end touches that the agenda knew nothing of. */
static void deliver_late_exits(dispatcher *events) {
    const int_array *changed = &events->s->changed_meetings.members;
    for (bool any = true; any;) {
        any = false;
        for (int i = changed->count - 1; i >= 0; i = min_int(i, changed->count) - 1) {
            if (meeting_at(events->s, changed->items[i])->first_touch == NONE) {
                urto_deliver_exit(events, changed->items[i]);
                any = true;
            }
        }
    }
}

void urto_events_dispatch(dispatcher *events) {
    scene *s = events->s;
    welcome_new_listeners(s);
    if (s->meetings.count == 0 && events->strikes.count == 0)
        return;
    int most_changed = s->changed_meetings.members.count + events->strikes.count;
    if (!urto_order_touches(events) || !RESERVE(s->allocator, events->changed, most_changed) ||
        !RESERVE(s->allocator, events->agenda, 2 * (most_changed + events->strikes.count))) {
        s->starved = true;
        return;
    }
    /* A snapshot taken by a callback may have caught these in use. */
    for (int i = 0; i < s->changed_meetings.members.count; i++) {
        meeting_at(s, s->changed_meetings.members.items[i])->first_strike = NONE;
        meeting_at(s, s->changed_meetings.members.items[i])->just_entered = 0;
    }
    file_strikes(events);
    draw_up_agenda(events);

    deliver_exits(events, true);
    deliver_agenda(events);
    urto_give_stays(events);
    deliver_exits(events, false);
    deliver_late_exits(events);
}

void urto_events_release(dispatcher *events, const urto_allocator *allocator) {
    RELEASE(allocator, events->strikes);
    RELEASE(allocator, events->agenda);
    RELEASE(allocator, events->changed);
    RELEASE(allocator, events->stays);
}

#include "engine/scene/listeners.h"

/* Bits for the kinds of meeting. */
enum {
    COLLISIONS = 1,
    TRIGGERS = 2
};

static int kinds_heard(const urto_callbacks *c) {
    bool collisions = c->on_collision_enter || c->on_collision_stay || c->on_collision_exit ||
                      c->on_collision_hit;
    bool triggers = c->on_trigger_enter || c->on_trigger_stay || c->on_trigger_exit;
    return (collisions ? COLLISIONS : 0) | (triggers ? TRIGGERS : 0);
}

static bool hears_stay(const urto_callbacks *c) {
    return c->on_collision_stay || c->on_trigger_stay;
}

/* The kinds for which `now` is not the listener that `before` was. */
static int kinds_replaced(const urto_callbacks *before, const urto_callbacks *now) {
    if (before->context != now->context)
        return COLLISIONS | TRIGGERS;
    bool collisions = before->on_collision_enter != now->on_collision_enter ||
                      before->on_collision_exit != now->on_collision_exit;
    bool triggers = before->on_trigger_enter != now->on_trigger_enter ||
                    before->on_trigger_exit != now->on_trigger_exit;
    return (collisions ? COLLISIONS : 0) | (triggers ? TRIGGERS : 0) |
           (kinds_heard(before) ^ kinds_heard(now));
}

/* Returns the kinds replaced, or NONE for lack of memory. */
static int replace(scene *s, int *place, const urto_callbacks *callbacks) {
    urto_callbacks before = callbacks_at(s, *place),
                   now = callbacks ? *callbacks : (urto_callbacks){0};
    bool wanted = kinds_heard(&now) != 0;
    if (wanted && *place == NONE) {
        if (s->first_free_listener == NONE) {
            if (!RESERVE_MORE(s->allocator, s->listeners, 1))
                return NONE;
            s->first_free_listener = s->listeners.count;
            *EDIT(s->listeners, s->listeners.count++) = (listener){.next_free = NONE};
        }
        *place = s->first_free_listener;
        s->first_free_listener = s->listeners.items[*place].next_free;
        s->listener_count++;
    }
    if (wanted) {
        EDIT(s->listeners, *place)->callbacks = now;
    } else if (*place != NONE) {
        EDIT(s->listeners, *place)->next_free = s->first_free_listener;
        s->first_free_listener = *place;
        s->listener_count--;
        *place = NONE;
    }
    s->stay_listener_count += hears_stay(&now) - hears_stay(&before);
    return kinds_replaced(&before, &now);
}

static void forget_enter(meeting *self, int who, int kinds) {
    if (kinds & (self->is_trigger ? TRIGGERS : COLLISIONS))
        self->entered &= (uint8_t) ~(1U << who);
}

static void renew_everywhere(scene *s, audience who, int kinds) {
    for (int index = 0; kinds && index < s->meetings.count; index++)
        forget_enter(meeting_at(s, index), (int)who, kinds);
    s->all_newly_heard |= kinds != 0;
}

/* `first` is the audience that is meant when the collider is a meeting's first. */
static void renew_on_collider(scene *s, int index, audience first, int kinds) {
    FOR_MEETING_ENDS_OF(s, index, end)
        forget_enter(meeting_at(s, end_thing(end)), (int)first + end_side(end), kinds);
    if (kinds)
        set_add(&s->newly_heard, index);
}

bool urto_listeners_set_on_world(scene *s, const urto_callbacks *callbacks) {
    int kinds = replace(s, &s->world_listener, callbacks);
    if (kinds != NONE)
        renew_everywhere(s, THE_WORLD, kinds);
    return kinds != NONE;
}

bool urto_listeners_set_on_body(scene *s, int index, const urto_callbacks *callbacks) {
    body_record *self = edit_body(s, index);
    bool had_one = self->listener != NONE;
    int kinds = replace(s, &self->listener, callbacks);
    if (kinds == NONE)
        return false;
    self->listener_count += (self->listener != NONE) - had_one;
    FOR_COLLIDERS_OF(s, index, collider_index)
        renew_on_collider(s, collider_index, FIRST_BODY, kinds);
    return true;
}

bool urto_listeners_set_on_collider(scene *s, int index, const urto_callbacks *callbacks) {
    collider_record *self = edit_collider(s, index);
    body_record *owner = edit_body(s, self->body);
    bool had_one = self->listener != NONE, was_followed = owner->listener_count > 0;
    int kinds = replace(s, &self->listener, callbacks);
    if (kinds == NONE)
        return false;
    owner->listener_count += (self->listener != NONE) - had_one;
    renew_on_collider(s, index, FIRST_COLLIDER, kinds);
    if (self->body != GROUND && !was_followed && owner->listener_count > 0)
        FOR_COLLIDERS_OF(s, self->body, sibling)
            set_add(&s->newly_heard, sibling);
    return true;
}

void urto_listeners_set_recording(scene *s, bool record) {
    if (s->settings.record_events == record)
        return;
    s->settings.record_events = record;
    s->events.count = s->published_events = 0;
    renew_everywhere(s, THE_RECORD, COLLISIONS | TRIGGERS);
}

void urto_listeners_set_observed(scene *s, bool observed) {
    if (s->is_observed == observed)
        return;
    s->is_observed = observed;
    for (int index = 0; index < s->meetings.count; index++)
        forget_enter(meeting_at(s, index), THE_OBSERVER, COLLISIONS | TRIGGERS);
    s->all_newly_heard |= observed;
}

#include "engine/stages/events/delivery.h"

#include "engine/base/compiler.h"
#include "engine/scene/listeners.h"
#include "engine/scene/meetings.h"
#include "engine/stages/events/order.h"

/* The side of the meeting that is `self` to an audience. */
static int side_for(int who) { return who == SECOND_COLLIDER || who == SECOND_BODY; }

static const urto_callbacks *callbacks_of(const scene *s, const meeting *self, int who) {
    int index = s->world_listener;
    if (who < THE_RECORD) {
        const collider_record *side = collider_at(s, self->colliders[side_for(who)]);
        index = who < FIRST_BODY ? side->listener : body_at(s, side->body)->listener;
    }
    return index == NONE ? NULL : &s->listeners.items[index].callbacks;
}

static urto_collision_fn *collision_function(const urto_callbacks *c, event_phase phase) {
    urto_collision_fn *const functions[] = {c->on_collision_enter, c->on_collision_stay,
                                            c->on_collision_exit, c->on_collision_hit};
    return functions[phase];
}

static urto_trigger_fn *trigger_function(const urto_callbacks *c, event_phase phase) {
    urto_trigger_fn *const functions[] = {c->on_trigger_enter, c->on_trigger_stay,
                                          c->on_trigger_exit, NULL};
    return functions[phase];
}

static bool hears(const scene *s, const meeting *self, int who, event_phase phase) {
    if (who == THE_OBSERVER)
        return s->is_observed;
    if (who == THE_RECORD)
        return s->settings.record_events;
    const urto_callbacks *callbacks = callbacks_of(s, self, who);
    if (!callbacks)
        return false;
    return self->is_trigger ? trigger_function(callbacks, phase) != NULL
                            : collision_function(callbacks, phase) != NULL;
}

unsigned urto_audiences_listening(const scene *s, const meeting *self) {
    unsigned audiences = 0;
    for (int who = 0; who < AUDIENCES; who++)
        for (event_phase phase = PHASE_ENTER; phase <= PHASE_HIT && !(audiences >> who); phase++)
            audiences |= (unsigned)hears(s, self, who, phase) << who;
    return audiences;
}

unsigned urto_audiences_for(const scene *s, const meeting *self, event_phase phase) {
    unsigned audiences = 0;
    for (unsigned left = self->entered; left; left &= left - 1)
        audiences |= (unsigned)hears(s, self, lowest_bit(left), phase) << lowest_bit(left);
    return audiences;
}

urto_side urto_side_of(const scene *s, int index) {
    const collider_record *self = collider_at(s, index);
    return (urto_side){collider_handle(s, index), body_handle(s, self->body), self->layer,
                       self->user_data, body_at(s, self->body)->user_data};
}

static urto_event_side recorded_side(const scene *s, int index) {
    const collider_record *self = collider_at(s, index);
    return (urto_event_side){collider_handle(s, index), body_handle(s, self->body), self->layer,
                             self->user_id, body_at(s, self->body)->user_id};
}

static urto_event plain_event(const scene *s, const meeting *self, const delivery *event) {
    const event_details *details = &event->details;
    const vec2 none = {0, 0};
    return (urto_event){
        .type = (urto_event_type)((self->is_trigger ? URTO_TRIGGER_ENTER : URTO_COLLISION_ENTER) +
                                  event->phase),
        .self = recorded_side(s, self->colliders[0]),
        .other = recorded_side(s, self->colliders[1]),
        .normal = self->is_trigger ? none : details->normal,
        .point = details->point,
        .relative_velocity = self->is_trigger ? none : details->relative_velocity,
        .impulse = details->impulse,
        .time = details->time,
        .first_between_bodies = event->is_first_or_last && event->phase == PHASE_ENTER,
        .last_between_bodies = event->is_first_or_last && event->phase == PHASE_EXIT,
    };
}

static void record(scene *s, const meeting *self, const delivery *event) {
    /* The extra is for every Exit still owed, since destroying cannot fail. */
    if (RESERVE_MORE(s->allocator, s->events,
                     event->phase == PHASE_EXIT ? 1 : 1 + s->meetings.count))
        PUSH(s->events, plain_event(s, self, event));
    else
        s->starved = true;
}

static void call_observer(dispatcher *events, const meeting *self, const delivery *event) {
    urto_event plain = plain_event(events->s, self, event);
    float_mode mode = enter_callback(events);
    events->observer.on_event(events->world, &plain, events->observer.context);
    leave_callback(events, mode);
}

static void call_trigger(dispatcher *events, const meeting *self, const delivery *event, int side,
                         const urto_callbacks *callbacks) {
    urto_trigger trigger = {
        .self = urto_side_of(events->s, self->colliders[side]),
        .other = urto_side_of(events->s, self->colliders[!side]),
        .point = event->details.point,
        .time = event->details.time,
        .first_between_bodies = event->is_first_or_last && event->phase == PHASE_ENTER,
        .last_between_bodies = event->is_first_or_last && event->phase == PHASE_EXIT,
    };
    float_mode mode = enter_callback(events);
    trigger_function(callbacks, event->phase)(events->world, &trigger, callbacks->context);
    leave_callback(events, mode);
}

static void call_collision(dispatcher *events, const meeting *self, const delivery *event, int side,
                           const urto_callbacks *callbacks) {
    const event_details *details = &event->details;
    urto_contact_point reversed[URTO_MAX_CONTACT_POINTS];
    for (int i = 0; side == 1 && i < details->point_count; i++) {
        reversed[i] = details->points[i];
        reversed[i].normal = vec2_negate(details->points[i].normal);
        reversed[i].self_part = details->points[i].other_part;
        reversed[i].other_part = details->points[i].self_part;
    }
    urto_collision collision = {
        .self = urto_side_of(events->s, self->colliders[side]),
        .other = urto_side_of(events->s, self->colliders[!side]),
        .normal = side ? vec2_sub((vec2){0, 0}, details->normal) : details->normal,
        .point = details->point,
        .relative_velocity =
            side ? vec2_sub((vec2){0, 0}, details->relative_velocity) : details->relative_velocity,
        .impulse = details->impulse,
        .time = details->time,
        .first_between_bodies = event->is_first_or_last && event->phase == PHASE_ENTER,
        .last_between_bodies = event->is_first_or_last && event->phase == PHASE_EXIT,
        .point_count = details->point_count,
        .points = side ? reversed : details->points,
    };
    float_mode mode = enter_callback(events);
    collision_function(callbacks, event->phase)(events->world, &collision, callbacks->context);
    leave_callback(events, mode);
}

/* Notes that an audience is about to get the event. False if it is no longer entitled to it. */
static bool admit(const scene *s, meeting *self, event_phase phase, int who) {
    uint8_t bit = (uint8_t)(1U << who);
    if (phase == PHASE_ENTER) {
        bit &= (uint8_t)urto_audiences_listening(s, self);
        self->entered |= bit;
        self->just_entered |= bit;
    }
    bool admitted = self->entered & bit;
    if (phase == PHASE_EXIT)
        self->entered &= (uint8_t)~bit;
    return admitted;
}

/* A callback may come back in here for the same event, and finish it. */
static void reach_the_rest(dispatcher *events, delivery *event) {
    while (event->waiting) {
        int who = lowest_bit(event->waiting), side = side_for(who);
        event->waiting &= event->waiting - 1;
        meeting *self = meeting_at(events->s, event->meeting);
        if (!admit(events->s, self, event->phase, who) ||
            !hears(events->s, self, who, event->phase))
            continue;
        if (who == THE_OBSERVER)
            call_observer(events, self, event);
        else if (who == THE_RECORD)
            record(events->s, self, event);
        else if (self->is_trigger)
            call_trigger(events, self, event, side, callbacks_of(events->s, self, who));
        else
            call_collision(events, self, event, side, callbacks_of(events->s, self, who));
    }
    if (event->sequel)
        reach_the_rest(events, event->sequel);
}

void urto_deliver(dispatcher *events, delivery *event) {
    event->outer = events->in_hand;
    events->in_hand = event;
    reach_the_rest(events, event);
    events->in_hand = event->outer;
}

void urto_deliver_exit(dispatcher *events, int meeting_index) {
    scene *s = events->s;
    for (delivery *event = events->in_hand; event; event = event->outer)
        if (event->meeting == meeting_index)
            reach_the_rest(events, event);
    if (!meeting_exists(s, meeting_index))
        return;

    meeting *self = meeting_at(s, meeting_index);
    self->is_open = false;
    if (self->entered) {
        delivery event = {meeting_index, PHASE_EXIT, self->entered,
                          .is_first_or_last = urto_meetings_is_alone(s, meeting_index)};
        urto_deliver(events, &event);
    }
    if (meeting_exists(s, meeting_index))
        urto_meetings_remove(s, meeting_index);
}

void urto_events_close_collider(dispatcher *events, int collider_index) {
    scene *s = events->s;
    urto_order_meetings_of(s, collider_index);
    /* No meeting begins outside a step, so a collider that takes this one's place has none. */
    while (collider_at(s, collider_index)->meetings.first != NONE)
        urto_deliver_exit(events, end_thing(collider_at(s, collider_index)->meetings.first));
}

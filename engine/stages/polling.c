#include "engine/stages/polling.h"

#include "engine/scene/bodies.h"

#include <string.h>

void urto_polling_begin(scene *s) {
    s->events.count -= s->published_events;
    if (s->events.count > 0)
        memmove(s->events.items, s->events.items + s->published_events,
                (size_t)s->events.count * sizeof *s->events.items);
    s->published_events = s->joints.broken.count = 0;
    urto_polling_clear_moved(s);
}

void urto_polling_note_moved(scene *s) {
    const int_array *awake = &s->links.awake_bodies.members;
    if (!s->settings.record_moved_bodies)
        return;
    if (!RESERVE(s->allocator, s->moved, s->bodies.count)) {
        s->starved = true;
        return;
    }
    for (int i = 0; i < awake->count; i++) {
        int index = awake->items[i];
        const body_state *state = state_at(s, index);
        if (state->turned == 0 && vec2_equal(state->center, state->start_center))
            continue;
        set_add(&s->moved_bodies, index);
        s->moved.count = s->moved_bodies.members.count;
        s->moved.items[s->moved_bodies.places.items[index]] = (urto_moved_body){
            body_handle(s, index), body_at(s, index)->user_id, urto_bodies_pose(s, index)};
    }
}

void urto_polling_clear_moved(scene *s) {
    set_clear(&s->moved_bodies);
    s->moved.count = 0;
}

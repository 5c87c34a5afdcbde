/* Setting callbacks, and reading the polled arrays. */
#include "engine/scene/listeners.h"
#include "engine/world/checks.h"

#include <string.h>

urto_status urto_world_set_callbacks(urto_world *world, const urto_callbacks *callbacks) {
    call c = THIS_CALL(world);
    if (check_world(&c) && !urto_listeners_set_on_world(&world->s, callbacks))
        refuse_for_memory(&c);
    return c.status;
}

urto_status urto_body_set_callbacks(urto_world *world, urto_body body,
                                    const urto_callbacks *callbacks) {
    call c = THIS_CALL(world);
    int index;
    if (find_body(&c, body, &index) && !urto_listeners_set_on_body(&world->s, index, callbacks))
        refuse_for_memory(&c);
    return c.status;
}

urto_status urto_collider_set_callbacks(urto_world *world, urto_collider collider,
                                        const urto_callbacks *callbacks) {
    call c = THIS_CALL(world);
    int index;
    if (find_collider(&c, collider, &index) &&
        !urto_listeners_set_on_collider(&world->s, index, callbacks))
        refuse_for_memory(&c);
    return c.status;
}

urto_callbacks urto_world_callbacks(const urto_world *world) {
    return check_world(&THIS_CALL(world)) ? callbacks_at(&world->s, world->s.world_listener)
                                          : (urto_callbacks){0};
}

urto_callbacks urto_body_callbacks(const urto_world *world, urto_body body) {
    int index;
    return find_body(&THIS_CALL(world), body, &index)
               ? callbacks_at(&world->s, body_at(&world->s, index)->listener)
               : (urto_callbacks){0};
}

urto_callbacks urto_collider_callbacks(const urto_world *world, urto_collider collider) {
    int index;
    return find_collider(&THIS_CALL(world), collider, &index)
               ? callbacks_at(&world->s, collider_at(&world->s, index)->listener)
               : (urto_callbacks){0};
}

static bool check_recorded(call *c, bool is_recorded, const char *setting) {
    return is_recorded ||
           urto_refuse(c, URTO_ERROR_STATE, "world keeps no such array; turn on %s", setting);
}

int urto_world_events(const urto_world *world, urto_event *events, int capacity) {
    call c = THIS_CALL(world);
    if (!check_world(&c) || !urto_check_buffer(&c, "events", events, capacity) ||
        !check_recorded(&c, world->s.settings.record_events, "record_events"))
        return -1;
    return urto_copy_out(events, capacity, world->s.events.items, world->s.published_events,
                         sizeof *events);
}

int urto_world_moved_bodies(const urto_world *world, urto_moved_body *bodies, int capacity) {
    call c = THIS_CALL(world);
    if (!check_world(&c) || !urto_check_buffer(&c, "bodies", bodies, capacity) ||
        !check_recorded(&c, world->s.settings.record_moved_bodies, "record_moved_bodies"))
        return -1;
    return urto_copy_out(bodies, capacity, world->s.moved.items, world->s.moved.count,
                         sizeof *bodies);
}

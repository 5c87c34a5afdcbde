#include "engine/scene/listeners.h"
#include "engine/world/checks.h"

urto_status urto_world_set_observer(urto_world *world, const urto_observer *observer) {
    call c = THIS_CALL(world);
    if (!check_world(&c))
        return c.status;
    urto_observer *kept = &world->events.observer, now = observer ? *observer : (urto_observer){0};
    if (now.context != kept->context || now.on_event != kept->on_event)
        urto_listeners_set_observed(&world->s, false);
    urto_listeners_set_observed(&world->s, now.on_event != NULL);
    *kept = now;
    return URTO_OK;
}

urto_observer urto_world_observer(const urto_world *world) {
    return check_world(&THIS_CALL(world)) ? world->events.observer : (urto_observer){0};
}

void urto_tell_observer(urto_world *world, void (*function)(urto_world *, void *)) {
    if (!function)
        return;
    world->events.callback_depth++;
    function(world, world->events.observer.context);
    world->events.callback_depth--;
}

void urto_observer_follow_restore(urto_world *world) {
    urto_listeners_set_observed(&world->s, world->events.observer.on_event != NULL);
    urto_tell_observer(world, world->events.observer.on_restore);
}

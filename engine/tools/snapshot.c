#include "urto/snapshot.h"

#include "engine/scene/listeners.h"
#include "engine/stages/polling.h"
#include "engine/world/checks.h"

#include <string.h>

struct urto_snapshot {
    scene s;
    urto_allocator allocator;
};

urto_snapshot *urto_snapshot_create(const urto_world *world) {
    call c = THIS_CALL(world);
    if (!check_world(&c))
        return NULL;
    urto_snapshot *snapshot = urto_allocate(&world->context.allocator, sizeof *snapshot);
    if (snapshot) {
        memset(snapshot, 0, sizeof *snapshot);
        snapshot->allocator = world->context.allocator;
        snapshot->s.allocator = &snapshot->allocator;
        if (urto_scene_copy(&snapshot->s, &world->s, false))
            return snapshot;
    }
    urto_snapshot_destroy(snapshot);
    refuse_for_memory(&c);
    return NULL;
}

void urto_snapshot_destroy(urto_snapshot *snapshot) {
    if (!snapshot)
        return;
    urto_allocator allocator = snapshot->allocator;
    urto_scene_release(&snapshot->s);
    urto_release(&allocator, snapshot, sizeof *snapshot);
}

urto_status urto_world_save(const urto_world *world, urto_snapshot *snapshot) {
    call c = THIS_CALL(world);
    if (check_world(&c) && check_pointer(&c, "snapshot", snapshot) &&
        !urto_scene_copy(&snapshot->s, &world->s, false))
        refuse_for_memory(&c);
    return c.status;
}

urto_status urto_world_restore(urto_world *world, const urto_snapshot *snapshot) {
    call c = THIS_CALL(world);
    if (!check_world(&c) || !check_pointer(&c, "snapshot", snapshot) || !urto_check_idle(&c))
        return c.status;
    if (urto_scene_copy(&world->s, &snapshot->s, true)) {
        urto_polling_begin(&world->s);
        urto_observer_follow_restore(world);
    } else {
        refuse_for_memory(&c);
    }
    return c.status;
}

urto_status urto_world_restore_without_callbacks(urto_world *world, const urto_snapshot *snapshot) {
    urto_status status = urto_world_restore(world, snapshot);
    if (status != URTO_OK)
        return status;
    scene *s = &world->s;
    s->settings.fixed_update = NULL;
    s->settings.contact_filter = NULL;
    s->joints.break_callback = (urto_break_callback){0};
    for (int index = 0; index < s->joints.records.count; index++)
        s->joints.records.items[index].common.break_callback = (urto_break_callback){0};
    urto_listeners_set_on_world(s, NULL);
    for (int index = 0; index < s->bodies.count; index++)
        if (is_live(body_at(s, index)->generation) && body_at(s, index)->listener != NONE)
            urto_listeners_set_on_body(s, index, NULL);
    for (int index = 0; index < s->colliders.count; index++)
        if (is_live(collider_at(s, index)->generation) && collider_at(s, index)->listener != NONE)
            urto_listeners_set_on_collider(s, index, NULL);
    return URTO_OK;
}

urto_world *urto_world_from_snapshot(const urto_world_def *def, const urto_snapshot *snapshot) {
    urto_world *world = urto_world_create(def);
    if (world && urto_world_restore(world, snapshot) == URTO_OK)
        return world;
    urto_world_destroy(world);
    return NULL;
}

uint64_t urto_snapshot_step_count(const urto_snapshot *snapshot) {
    return snapshot ? snapshot->s.clock.steps : 0;
}

size_t urto_snapshot_memory(const urto_snapshot *snapshot, const urto_snapshot *other) {
    return snapshot && snapshot != other ? sizeof *snapshot + urto_scene_memory(&snapshot->s) : 0;
}

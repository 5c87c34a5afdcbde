#include "urto/snapshot.h"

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
    if (urto_scene_copy(&world->s, &snapshot->s, true))
        urto_polling_begin(&world->s);
    else
        refuse_for_memory(&c);
    return c.status;
}

/* Listing, destroying and breaking joints. */
#include "engine/world/joints/checks.h"

urto_status urto_joint_destroy(urto_world *world, urto_joint joint) {
    call c = THIS_CALL(world);
    int index;
    if (urto_find_joint(&c, joint, 0, &index))
        urto_joints_remove(&world->s, index);
    return c.status;
}

bool urto_joint_is_valid(const urto_world *world, urto_joint joint) {
    return world && joint_index_of(&world->s, joint) != NONE;
}

int urto_world_joints(const urto_world *world, urto_joint *joints, int capacity) {
    call c = THIS_CALL(world);
    if (!check_world(&c) || !urto_check_buffer(&c, "joints", joints, capacity))
        return -1;
    const scene *s = &world->s;
    for (int index = 0, count = 0; index < s->joints.records.count && count < capacity; index++)
        if (is_live(joint_at(s, index)->generation))
            joints[count++] = joint_handle(s, index);
    return s->joints.count;
}

int urto_body_joints(const urto_world *world, urto_body body, urto_joint *joints, int capacity) {
    call c = THIS_CALL(world);
    int index, count = 0;
    if (!find_body(&c, body, &index) || !urto_check_buffer(&c, "joints", joints, capacity))
        return -1;
    const graph *links = &world->s.links;
    FOR_JOINT_ENDS_OF(links, index, end)
    if (count < capacity)
        joints[count++] = joint_handle(&world->s, end_thing(end));
    return links->hubs.items[index].ends.count;
}

urto_joint_type urto_joint_type_of(const urto_world *world, urto_joint joint) {
    return urto_read_joint(THIS_CALL(world), joint, 0)->type;
}

static urto_body body_on_side(call c, urto_joint joint, int side) {
    int index;
    return urto_find_joint(&c, joint, 0, &index)
               ? body_handle(&c.world->s, joint_bodies(&c.world->s, index)[side])
               : URTO_NO_BODY;
}

urto_body urto_joint_body_a(const urto_world *world, urto_joint joint) {
    return body_on_side(THIS_CALL(world), joint, 0);
}

urto_body urto_joint_body_b(const urto_world *world, urto_joint joint) {
    return body_on_side(THIS_CALL(world), joint, 1);
}

urto_break_callback urto_world_break_callback(const urto_world *world) {
    return check_world(&THIS_CALL(world)) ? world->s.joints.break_callback
                                          : (urto_break_callback){0};
}

urto_status urto_world_set_break_callback(urto_world *world, urto_break_callback callback) {
    call c = THIS_CALL(world);
    if (check_world(&c))
        world->s.joints.break_callback = callback;
    return c.status;
}

int urto_world_broken_joints(const urto_world *world, urto_broken_joint *broken, int capacity) {
    call c = THIS_CALL(world);
    if (!check_world(&c) || !urto_check_buffer(&c, "broken", broken, capacity))
        return -1;
    const joint_store *store = &world->s.joints;
    for (int i = 0; i < min_int(store->broken.count, capacity); i++)
        broken[i] = store->broken.items[i];
    return store->broken.count;
}

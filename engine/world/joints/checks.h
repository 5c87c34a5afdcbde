/* Finding joints, and checking their settings, for both definitions and setters. */
#ifndef URTO_WORLD_JOINTS_CHECKS_H
#define URTO_WORLD_JOINTS_CHECKS_H

#include "engine/scene/joints/types.h"
#include "engine/world/checks.h"

/* NONE unless the handle names a joint that exists. */
static inline int joint_index_of(const scene *s, urto_joint handle) {
    uint32_t index = (uint32_t)handle.id - 1, generation = (uint32_t)(handle.id >> 32);
    bool exists = index < (uint32_t)s->joints.records.count && is_live(generation) &&
                  joint_at(s, (int)index)->generation == generation;
    return exists ? (int)index : NONE;
}

/* Checks the world too, and that the joint has `part`, if that is not 0. */
bool urto_find_joint(call *c, urto_joint handle, joint_part part, int *index);
/* For getters: the record, or one of zeros once the fault is reported. */
const joint_record *urto_read_joint(call c, urto_joint handle, joint_part part);

/* All but its type and frames. */
bool urto_check_joint_settings(call *c, const joint_record *settings);
bool urto_check_joint_limit(call *c, urto_limit limit);
bool urto_check_joint_motor(call *c, urto_motor motor);
bool urto_check_joint_spring(call *c, urto_spring spring);
bool urto_check_joint_frames(call *c, urto_joint_type type, urto_joint_frames frames);
bool urto_check_joint_axis(call *c, const char *name, vec2 axis);

static inline bool check_strength(call *c, const char *name, float force) {
    return check_range(c, name, force, 0, URTO_UNLIMITED);
}

#endif

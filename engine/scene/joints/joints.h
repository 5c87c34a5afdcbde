/* Changes to joints, and how they follow their bodies. Arguments have been checked.
 *
 * A joint is linked into the graph exactly when it and both its bodies are enabled, and one of them
 * is dynamic. */
#ifndef URTO_SCENE_JOINTS_JOINTS_H
#define URTO_SCENE_JOINTS_JOINTS_H

#include "engine/scene/scene.h"

/* A free index, or NONE for lack of memory. */
int urto_joints_take(scene *s);
/* NONE for lack of memory. */
int urto_joints_add(scene *s, const joint_record *settings, const int bodies[2]);
void urto_joints_remove(scene *s, int index);
/* Replaces a joint's record, and wakes its bodies if that changes how it acts. */
void urto_joints_change(scene *s, int index, const joint_record *settings);
/* Of all the settings that shape how a joint acts. */
uint64_t urto_joints_digest(const scene *s, int index);

/* Before and after a body changes its role in the graph. */
void urto_joints_release(scene *s, int body_index);
void urto_joints_engage(scene *s, int body_index);
/* After a body's centre of mass has moved within it. */
void urto_joints_follow_center(scene *s, int body_index);
void urto_joints_follow_teleport(scene *s, int body_index);
/* After a body's angle has gained whole turns that it did not turn through. */
void urto_joints_follow_slip(scene *s, int body_index, float turns);
/* Wakes the dynamic bodies that are joined to one. */
void urto_joints_wake_around(scene *s, int body_index);
/* Has a kinematic body's joints expect this much more velocity of it, until they are told again. */
void urto_joints_lead(scene *s, int body_index, vec2 lead);
/* Has the next step see whether a kinematic body is dragging this sleeper. */
void urto_joints_watch_anchors(scene *s, int body_index);

/* Whether a joint keeps two bodies' colliders from meeting. */
bool urto_joints_keep_apart(const scene *s, int first_body, int second_body);

static inline joint_record *joint_at(const scene *s, int index) {
    return &s->joints.records.items[index];
}
static inline const int *joint_bodies(const scene *s, int index) {
    return s->links.joints.items[index].bodies;
}
static inline urto_joint joint_handle(const scene *s, int index) {
    return (urto_joint){(uint64_t)joint_at(s, index)->generation << 32 | (uint32_t)(index + 1)};
}
static inline vec2 *local_anchor(joint_record *self, int side) {
    return side ? &self->common.frames.anchor_b : &self->common.frames.anchor_a;
}
static inline bool body_has_joints(const scene *s, int body_index) {
    return s->joints.count > 0 && s->links.hubs.items[body_index].ends.count > 0;
}

#endif

/* The memory of a scene's joints, and their part in its snapshot and hash. */
#include "engine/base/hash.h"
#include "engine/scene/component.h"
#include "engine/scene/joints/joints.h"

static const array_field fields[] = {
    ARRAY_FIELD(joints.records),    ARRAY_FIELD(joints.broken),
    ARRAY_FIELD(links.hubs),        ARRAY_FIELD(links.joints),
    ARRAY_FIELD(links.drives),      ARRAY_FIELD(links.joint_reports),
    ARRAY_FIELD(links.joint_nodes), ARRAY_FIELD(links.joint_links),
    SET_FIELDS(links.awake_joints),
};

static bool reserve(scene *s, int count) {
    return RESERVE(s->allocator, s->joints.records, count) &&
           urto_graph_reserve_joints(s->allocator, &s->links, count);
}

int urto_joints_take(scene *s) {
    int index = s->joints.first_free;
    if (index != NONE) {
        s->joints.first_free = joint_at(s, index)->next_free;
        return index;
    }
    int count = s->joints.records.count + 1;
    if (!reserve(s, count))
        return NONE;
    PUSH(s->joints.records, (joint_record){0});
    graph *links = &s->links;
    links->joints.count = links->drives.count = count;
    links->joint_reports.count = links->joint_nodes.count = count;
    links->joint_links.count = 2 * count;
    return count - 1;
}

static void init(scene *s) { s->joints.first_free = NONE; }

static bool reserve_like(scene *to, const scene *from) {
    return reserve(to, from->joints.records.count);
}

static void forget_body(scene *s, int body_index) {
    const end_list *ends = &s->links.hubs.items[body_index].ends;
    while (ends->first != NONE)
        urto_joints_remove(s, end_thing(ends->first));
}

static void shift_origin(scene *s, vec2 new_origin) {
    FOR_JOINT_ENDS_OF(&s->links, GROUND, end) {
        vec2 *anchor = local_anchor(joint_at(s, end_thing(end)), end_side(end));
        *anchor = vec2_sub(*anchor, new_origin);
    }
    urto_joints_follow_center(s, GROUND);
}

uint64_t urto_joints_digest(const scene *s, int index) {
    const joint_record *self = joint_at(s, index);
    const urto_joint_def *common = &self->common;
    uint64_t hash = 1;
    mix_integers(&hash, (int)self->type,
                 common->enabled | common->collide << 1 | self->limit.enabled << 2 |
                     self->is_rope << 3);
    mix_floats(&hash, common->break_force, common->break_torque);
    mix_vector(&hash, common->frames.anchor_a);
    mix_vector(&hash, common->frames.anchor_b);
    mix_vector(&hash, common->frames.axis);
    mix_floats(&hash, common->frames.rest_angle, self->slipped_turns);
    mix_floats(&hash, self->limit.lower, self->limit.upper);
    mix_floats(&hash, self->motor.speed, self->motor.max_force);
    mix_floats(&hash, self->spring.frequency, self->spring.damping_ratio);
    mix_floats(&hash, self->spring.target, self->length);
    mix_floats(&hash, self->max_force, self->max_torque);
    mix_floats(&hash, self->correction_rate, 0);
    return hash;
}

static void mix_joint(uint64_t *hash, const scene *s, int index) {
    const joint_state *state = &s->links.joints.items[index];
    const joint_report *report = &s->links.joint_reports.items[index];
    mix(hash, joint_handle(s, index).id);
    mix(hash, joint_at(s, index)->common.user_id);
    mix(hash, urto_joints_digest(s, index));
    mix_integers(hash, state->bodies[0], state->bodies[1]);
    mix_integers(hash, s->links.joint_nodes.items[index].color, 0);
    mix_floats(hash, state->forces[0], state->forces[1]);
    mix_floats(hash, state->forces[2], report->motor_force);
    mix_vector(hash, report->force);
    mix_floats(hash, report->torque, 0);
}

static void mix_joints(const scene *s, uint64_t *hash) {
    for (int index = 0; index < s->joints.records.count; index++)
        if (is_live(joint_at(s, index)->generation))
            mix_joint(hash, s, index);
}

const component urto_joint_component = {
    .fields = fields,
    .field_count = sizeof fields / sizeof *fields,
    .init = init,
    .reserve_like = reserve_like,
    .forget_body = forget_body,
    .shift_origin = shift_origin,
    .hash = mix_joints,
};

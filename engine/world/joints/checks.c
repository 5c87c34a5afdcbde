#include "engine/world/joints/checks.h"

#define MOST_SPRING_TUNING 1e6f

bool urto_find_joint(call *c, urto_joint handle, joint_part part, int *index) {
    if (!check_world(c))
        return false;
    *index = joint_index_of(&c->world->s, handle);
    if (*index == NONE) {
        urto_refuse_handle(c, "joint", handle.id);
        return false;
    }
    const joint_type *type = urto_joint_type_at(joint_at(&c->world->s, *index)->type);
    return (type->parts & (int)part) == (int)part ||
           urto_refuse(c, URTO_ERROR_STATE, "joint is a %s, which has no such setting", type->name);
}

const joint_record *urto_read_joint(call c, urto_joint handle, joint_part part) {
    static const joint_record nothing = {0};
    int index;
    return urto_find_joint(&c, handle, part, &index) ? joint_at(&c.world->s, index) : &nothing;
}

bool urto_check_joint_limit(call *c, urto_limit limit) {
    return check_signed(c, "limit.lower", limit.lower) &&
           check_range(c, "limit.upper", limit.upper, limit.lower, URTO_MAX_LENGTH);
}

bool urto_check_joint_motor(call *c, urto_motor motor) {
    return check_signed(c, "motor.speed", motor.speed) &&
           check_strength(c, "motor.max_force", motor.max_force);
}

bool urto_check_joint_spring(call *c, urto_spring spring) {
    return check_range(c, "spring.frequency", spring.frequency, 0, MOST_SPRING_TUNING) &&
           check_range(c, "spring.damping_ratio", spring.damping_ratio, 0, MOST_SPRING_TUNING) &&
           check_signed(c, "spring.target", spring.target);
}

bool urto_check_joint_axis(call *c, const char *name, vec2 axis) {
    return check_point(c, name, axis) &&
           (!vec2_is_zero(urto_vec2_normalize(axis)) ||
            urto_refuse(c, URTO_ERROR_ARGUMENT, "%s has no length", name));
}

bool urto_check_joint_frames(call *c, urto_joint_type type, urto_joint_frames frames) {
    bool has_axis = urto_joint_type_at(type)->parts & PART_AXIS;
    return check_point(c, "frames.anchor_a", frames.anchor_a) &&
           check_point(c, "frames.anchor_b", frames.anchor_b) &&
           (has_axis ? urto_check_joint_axis(c, "frames.axis", frames.axis)
                     : check_point(c, "frames.axis", frames.axis)) &&
           check_signed(c, "frames.rest_angle", frames.rest_angle);
}

bool urto_check_joint_settings(call *c, const joint_record *settings) {
    return check_strength(c, "break_force", settings->common.break_force) &&
           check_strength(c, "break_torque", settings->common.break_torque) &&
           urto_check_joint_limit(c, settings->limit) &&
           urto_check_joint_motor(c, settings->motor) &&
           urto_check_joint_spring(c, settings->spring) &&
           (settings->length == URTO_PRESENT_LENGTH ||
            check_unsigned(c, "length", settings->length)) &&
           check_strength(c, "max_force", settings->max_force) &&
           check_strength(c, "max_torque", settings->max_torque) &&
           check_unsigned(c, "correction_rate", settings->correction_rate);
}

#include "engine/stages/breakage.h"

#include "engine/scene/joints/joints.h"

static void tell(dispatcher *events, urto_break_callback callback,
                 const urto_broken_joint *broken) {
    if (!callback.on_break)
        return;
    float_mode mode = enter_callback(events);
    callback.on_break(events->world, broken, callback.context);
    leave_callback(events, mode);
}

static void break_joint(dispatcher *events, int index) {
    scene *s = events->s;
    const joint_report *report = &s->links.joint_reports.items[index];
    const urto_broken_joint broken = {
        .joint = joint_handle(s, index),
        .body_a = body_handle(s, joint_bodies(s, index)[0]),
        .body_b = body_handle(s, joint_bodies(s, index)[1]),
        .force = report->force,
        .torque = report->torque,
        .user_id = joint_at(s, index)->common.user_id,
    };
    PUSH(s->joints.broken, broken);
    tell(events, joint_at(s, index)->common.break_callback, &broken);
    tell(events, s->joints.break_callback, &broken);
    if (joint_handle(s, index).id == broken.joint.id)
        urto_joints_remove(s, index);
}

/* A joint that a callback has made or destroyed has a report of zeros, and so is passed over. */
void urto_break_joints(dispatcher *events) {
    scene *s = events->s;
    for (int index = 0; s->joints.has_overload && index < s->joints.records.count; index++) {
        if (!joint_is_overloaded(&s->links.joints.items[index],
                                 &s->links.joint_reports.items[index]))
            continue;
        if (RESERVE_MORE(s->allocator, s->joints.broken, 1))
            break_joint(events, index);
        else
            s->starved = true;
    }
    s->joints.has_overload = false;
}

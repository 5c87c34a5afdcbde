#include "engine/scene/joints/joints.h"

#include "engine/scene/joints/types.h"
#include "engine/scene/pieces.h"
#include "engine/scene/sleep.h"

static bool separates(const joint_record *self) {
    return self->common.enabled && !self->common.collide;
}

bool urto_joints_keep_apart(const scene *s, int first_body, int second_body) {
    const graph *links = &s->links;
    if (first_body == GROUND || second_body == GROUND)
        return false;
    if (links->hubs.items[first_body].ends.count > links->hubs.items[second_body].ends.count)
        return urto_joints_keep_apart(s, second_body, first_body);
    FOR_JOINT_ENDS_OF(links, first_body, end)
    if (graph_far_body(links, end) == second_body && separates(joint_at(s, end_thing(end))))
        return true;
    return false;
}

/* Either body will do, and a static one may be a whole level. */
static void review_pairs(scene *s, int index) {
    const int *bodies = joint_bodies(s, index);
    if (bodies[0] == GROUND || bodies[1] == GROUND)
        return;
    FOR_COLLIDERS_OF(s, bodies[body_at(s, bodies[1])->type != URTO_STATIC], collider_index)
        urto_pieces_mark(s, collider_index, EDIT_BOUNDS | EDIT_RULES);
}

static void wake_bodies(scene *s, int index) {
    for (int side = 0; side < 2; side++)
        if (graph_is_dynamic(&s->links, joint_bodies(s, index)[side]))
            urto_wake(s, joint_bodies(s, index)[side]);
}

static bool can_act(const scene *s, int index) {
    const int *bodies = joint_bodies(s, index);
    return joint_at(s, index)->common.enabled && body_at(s, bodies[0])->enabled &&
           body_at(s, bodies[1])->enabled &&
           (graph_is_dynamic(&s->links, bodies[0]) || graph_is_dynamic(&s->links, bodies[1]));
}

static void set_linked(scene *s, int index, bool linked) {
    if (linked == graph_has_joint(&s->links, index))
        return;
    wake_bodies(s, index);
    if (linked)
        urto_graph_link_joint(&s->links, index);
    else
        urto_graph_unlink_joint(&s->links, index);
}

static void watch_if_kinematic(scene *s, int body_index) {
    if (body_at(s, body_index)->type == URTO_KINEMATIC && graph_is_awake(&s->links, body_index))
        set_add(&s->nudged, body_index);
}

static bool is_being_made_asleep(const scene *s, int body_index) {
    return !graph_is_dynamic(&s->links, body_index) ||
           (!graph_is_awake(&s->links, body_index) && was_just_laid_to_rest(s, body_index));
}

int urto_joints_add(scene *s, const joint_record *settings, const int bodies[2]) {
    int index = urto_joints_take(s);
    if (index == NONE)
        return NONE;
    graph *links = &s->links;
    uint32_t generation = joint_at(s, index)->generation + 1;
    *joint_at(s, index) = *settings;
    joint_at(s, index)->generation = generation;
    links->joints.items[index] = (joint_state){.bodies = {bodies[0], bodies[1]}};
    links->joint_reports.items[index] = (joint_report){0};
    links->joint_nodes.items[index] = (joint_node){.color = NONE};
    for (int side = 0; side < 2; side++)
        list_add(&EDIT(links->hubs, bodies[side])->ends, &links->joint_links, end_of(index, side));
    s->joints.count++;

    urto_joints_describe(s, index);
    if (separates(settings))
        review_pairs(s, index);
    if (!can_act(s, index))
        return index;
    if (is_being_made_asleep(s, bodies[0]) && is_being_made_asleep(s, bodies[1])) {
        watch_if_kinematic(s, bodies[0]);
        watch_if_kinematic(s, bodies[1]);
    } else {
        wake_bodies(s, index);
    }
    urto_graph_link_joint(links, index);
    return index;
}

void urto_joints_remove(scene *s, int index) {
    joint_record *self = joint_at(s, index);
    set_linked(s, index, false);
    if (separates(self))
        review_pairs(s, index);
    for (int side = 0; side < 2; side++)
        list_remove(&EDIT(s->links.hubs, joint_bodies(s, index)[side])->ends, &s->links.joint_links,
                    end_of(index, side));
    self->generation++;
    self->next_free = s->joints.first_free;
    s->joints.first_free = index;
    s->joints.count--;
}

void urto_joints_change(scene *s, int index, const joint_record *settings) {
    uint64_t before = urto_joints_digest(s, index);
    if (separates(settings) != separates(joint_at(s, index)))
        review_pairs(s, index);
    *joint_at(s, index) = *settings;
    urto_joints_describe(s, index);
    set_linked(s, index, can_act(s, index));
    if (graph_has_joint(&s->links, index) && urto_joints_digest(s, index) != before)
        wake_bodies(s, index);
}

void urto_joints_release(scene *s, int body_index) {
    FOR_JOINT_ENDS_OF(&s->links, body_index, end)
    set_linked(s, end_thing(end), false);
}

void urto_joints_engage(scene *s, int body_index) {
    FOR_JOINT_ENDS_OF(&s->links, body_index, end)
    set_linked(s, end_thing(end), can_act(s, end_thing(end)));
}

void urto_joints_follow_center(scene *s, int body_index) {
    FOR_JOINT_ENDS_OF(&s->links, body_index, end)
    urto_joints_describe(s, end_thing(end));
}

static void slip(scene *s, int index, float turns) {
    joint_at(s, index)->slipped_turns += turns;
    urto_joints_describe(s, index);
}

void urto_joints_follow_teleport(scene *s, int body_index) {
    FOR_JOINT_ENDS_OF(&s->links, body_index, end)
    slip(s, end_thing(end), urto_joints_spare_turns(s, end_thing(end)));
    urto_joints_wake_around(s, body_index);
}

void urto_joints_follow_slip(scene *s, int body_index, float turns) {
    FOR_JOINT_ENDS_OF(&s->links, body_index, end)
    slip(s, end_thing(end), end_side(end) ? turns : -turns);
}

void urto_joints_wake_around(scene *s, int body_index) {
    FOR_JOINT_ENDS_OF(&s->links, body_index, end)
    if (graph_has_joint(&s->links, end_thing(end)))
        wake_bodies(s, end_thing(end));
}

void urto_joints_lead(scene *s, int body_index, vec2 lead) {
    FOR_JOINT_ENDS_OF(&s->links, body_index, end)
    s->links.joint_nodes.items[end_thing(end)].lead = lead;
    if (!vec2_is_zero(lead))
        urto_joints_wake_around(s, body_index);
}

void urto_joints_watch_anchors(scene *s, int body_index) {
    FOR_JOINT_ENDS_OF(&s->links, body_index, end)
    watch_if_kinematic(s, graph_far_body(&s->links, end));
}

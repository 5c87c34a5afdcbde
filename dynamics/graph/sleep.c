/* When an island may sleep, and what that does to its bodies. */
#include "dynamics/graph/graph.h"

#define SECONDS_BEFORE_SLEEP 0.5f
#define STALLED_SHARE 0.99f

void urto_graph_set_island_awake(graph *links, int island_index, bool awake) {
    links->changed = true;
    if (awake)
        set_add(&links->awake_islands, island_index);
    else
        set_remove(&links->awake_islands, island_index);

    for (int body = links->islands.items[island_index].first_body; body != NONE;
         body = links->nodes.items[body].next) {
        body_state *state = EDIT(links->states, body);
        state->still_time = 0;
        if (links->hubs.items[body].linked_count > 0)
            urto_graph_set_joints_awake(links, body, awake);
        if (awake) {
            set_add(&links->awake_bodies, body);
            continue;
        }
        set_remove(&links->awake_bodies, body);
        state->velocity = state->force = (vec2){0, 0};
        state->spin = state->torque = 0;
        state_forget_path(state);
    }
}

static bool is_moving(const graph *links, int body) {
    return graph_is_awake(links, body) && links->states.items[body].still_time == 0;
}

/* A motor that gives nearly all that it has to bodies at rest has stalled. */
static bool is_turning_over(const graph *links, int joint_index) {
    return links->joint_nodes.items[joint_index].has_running_motor &&
           fabsf(links->joint_reports.items[joint_index].motor_force) <
               STALLED_SHARE * links->drives.items[joint_index].motor_force;
}

void urto_graph_rouse_passengers(graph *links) {
    for (int i = 0; i < links->active.count; i++) {
        active_contact entry = links->active.items[i];
        bool is_carried = entry.color >= FIRST_KINEMATIC_COLOR && entry.color < FIRST_STATIC_COLOR;
        if (is_carried && is_moving(links, entry.other))
            EDIT(links->states, entry.body)->still_time = 0;
    }
    for (int i = 0; i < links->awake_joints.members.count; i++) {
        int index = links->awake_joints.members.items[i];
        const joint_node *node = &links->joint_nodes.items[index];
        if ((node->is_on_scenery && is_moving(links, node->other)) || is_turning_over(links, index))
            EDIT(links->states, node->body)->still_time = 0;
    }
}

bool urto_graph_island_is_sleepy(const graph *links, int island_index) {
    for (int body = links->islands.items[island_index].first_body; body != NONE;
         body = links->nodes.items[body].next)
        if (!links->nodes.items[body].allow_sleep ||
            links->states.items[body].still_time < SECONDS_BEFORE_SLEEP)
            return false;
    return true;
}

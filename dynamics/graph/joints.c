/* Linking joints into the graph, and colouring them. */
#include "dynamics/graph/graph.h"
#include "engine/base/compiler.h"

bool urto_graph_reserve_joints(const urto_allocator *allocator, graph *links, int count) {
    return RESERVE(allocator, links->joints, count) && RESERVE(allocator, links->drives, count) &&
           RESERVE(allocator, links->joint_reports, count) &&
           RESERVE(allocator, links->joint_nodes, count) &&
           RESERVE(allocator, links->joint_links, 2 * count) &&
           set_reserve(allocator, &links->awake_joints, count);
}

static void set_awake(graph *links, int joint_index, bool awake) {
    links->changed = true;
    if (awake)
        set_add(&links->awake_joints, joint_index);
    else
        set_remove(&links->awake_joints, joint_index);
}

/* Adds a joint to the hubs of its dynamic bodies, or with a `change` of -1 takes it off. */
static void count_in_hubs(graph *links, const joint_node *node, int change) {
    uint32_t bit = node->color == OVERFLOW_JOINT_COLOR ? 0 : 1U << node->color;
    const int bodies[2] = {node->body, node->other};
    for (int side = 0; side < (node->is_on_scenery ? 1 : 2); side++) {
        EDIT(links->hubs, bodies[side])->colors ^= bit;
        EDIT(links->hubs, bodies[side])->linked_count += change;
    }
}

void urto_graph_link_joint(graph *links, int joint_index) {
    const int *bodies = links->joints.items[joint_index].bodies;
    joint_node *node = &links->joint_nodes.items[joint_index];
    int dynamic_side = graph_is_dynamic(links, bodies[0]) ? 0 : 1;
    node->body = bodies[dynamic_side];
    node->other = bodies[!dynamic_side];
    node->is_on_scenery = !graph_is_dynamic(links, node->other);
    node->color =
        lowest_bit(~(links->hubs.items[bodies[0]].colors | links->hubs.items[bodies[1]].colors));
    count_in_hubs(links, node, 1);

    int first = links->nodes.items[bodies[0]].island, second = links->nodes.items[bodies[1]].island;
    if (!node->is_on_scenery && first != second)
        urto_graph_merge_islands(links, first, second);
    set_awake(links, joint_index, graph_is_awake(links, node->body));
}

void urto_graph_unlink_joint(graph *links, int joint_index) {
    joint_node *node = &links->joint_nodes.items[joint_index];
    set_awake(links, joint_index, false);
    count_in_hubs(links, node, -1);
    if (!node->is_on_scenery)
        graph_edit_island_of(links, node->body)->may_split = true;
    node->color = NONE;
    node->lead = (vec2){0, 0};
    links->joint_reports.items[joint_index] = (joint_report){0};
    for (int row = 0; row < 4; row++)
        links->joints.items[joint_index].forces[row] = 0;
}

void urto_graph_set_joints_awake(graph *links, int body, bool awake) {
    FOR_JOINT_ENDS_OF(links, body, end)
    if (graph_has_joint(links, end_thing(end)))
        set_awake(links, end_thing(end), awake);
}

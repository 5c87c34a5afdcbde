/* Replacing the islands and the joints' colours that building the world gave with those it had. */
#include "dynamics/solver/tiers.h"
#include "engine/scene/joints/joints.h"
#include "engine/tools/file/exact/exact.h"

enum {
    MOST_REVIEWS = 1000
};

static bool is_tier_or_zero(int tier) {
    return is_index(tier, 1 << TIER_COUNT) && (tier & (tier - 1)) == 0;
}

static bool open_island(graph *links, island saved) {
    if (links->islands.count == links->nodes.count || saved.body_count < 1 || saved.tier == 0 ||
        !is_tier_or_zero(saved.tier) || !is_tier_or_zero(saved.demand) ||
        !is_tier_or_zero(saved.hinted[0]) || !is_tier_or_zero(saved.hinted[1]) ||
        !is_index(saved.reviews, MOST_REVIEWS))
        return false;
    saved.first_body = NONE;
    *EDIT(links->islands, links->islands.count++) = saved;
    return true;
}

/* Bodies come island after island. */
typedef struct filling {
    graph *links;
    int island, count, last;
} filling;

static bool join_island(filling *at, int index) {
    graph *links = at->links;
    if (at->island == links->islands.count || !is_index(index, links->nodes.count) ||
        graph_is_fixed(links, index) || links->nodes.items[index].island != NONE)
        return false;
    island *home = EDIT(links->islands, at->island);
    body_node *node = EDIT(links->nodes, index);
    node->island = at->island;
    node->previous = at->last;
    node->next = NONE;
    *(at->last == NONE ? &home->first_body : &EDIT(links->nodes, at->last)->next) = index;
    home->kinematic = node->role == ROLE_KINEMATIC;
    if (graph_is_awake(links, index))
        set_add(&links->awake_islands, at->island);
    at->last = index;
    if (++at->count == home->body_count)
        *at = (filling){links, at->island + 1, 0, NONE};
    return (!home->kinematic || home->body_count == 1) &&
           graph_is_awake(links, index) == graph_is_awake(links, home->first_body);
}

static bool restore_islands(loading *load, const exact_part *part) {
    graph *links = &load->s->links;
    set_clear(&links->awake_islands);
    links->islands.count = 0;
    links->first_free_island = NONE;
    for (int index = 0; index < links->nodes.count; index++)
        EDIT(links->nodes, index)->island = NONE;
    filling at = {links, .last = NONE};
    REQUIRE_OF_ROWS(load, part, islands, open_island(links, part->islands.items[row]));
    REQUIRE_OF_LISTED(load, part, island_bodies, join_island(&at, index));
    note_place(load, "islands", NONE);
    for (int index = 0; index < links->nodes.count; index++)
        if (!graph_is_fixed(links, index) && links->nodes.items[index].island == NONE)
            return false;
    return at.island == links->islands.count;
}

static bool restore_joint(graph *links, int index, const joint_force_row *row) {
    joint_node *node = &links->joint_nodes.items[index];
    memcpy(links->joints.items[index].forces, row->forces, sizeof row->forces);
    if (!graph_has_joint(links, index))
        return row->color == NONE;
    if (!is_index(row->color, JOINT_COLOR_COUNT))
        return false;
    node->color = row->color;
    uint32_t bit = row->color == OVERFLOW_JOINT_COLOR ? 0 : 1U << row->color;
    const int bodies[2] = {node->body, node->other};
    for (int side = 0; side < (node->is_on_scenery ? 1 : 2); side++) {
        if (links->hubs.items[bodies[side]].colors & bit)
            return false;
        EDIT(links->hubs, bodies[side])->colors |= bit;
    }
    return node->is_on_scenery ||
           links->nodes.items[node->body].island == links->nodes.items[node->other].island;
}

static bool restore_joints(loading *load, const exact_part *part) {
    scene *s = load->s;
    note_place(load, "joint_forces", NONE);
    if (part->joint_forces.count != s->joints.count)
        return false;
    for (int index = 0; index < s->bodies.count; index++)
        EDIT(s->links.hubs, index)->colors = 0;
    const joint_force_row *row = part->joint_forces.items;
    for (int index = 0; index < s->joints.records.count; index++)
        if (is_live(joint_at(s, index)->generation) && !restore_joint(&s->links, index, row++))
            return false;
    return true;
}

/* Swaps a member into the next place of its set. */
static bool put_next(index_set *set, int *placed, int index) {
    if (!is_index(index, set->places.count) || set->places.items[index] < *placed)
        return false;
    int other = set->members.items[*placed], place = set->places.items[index];
    set->members.items[place] = other;
    *EDIT(set->places, other) = place;
    set->members.items[*placed] = index;
    *EDIT(set->places, index) = (*placed)++;
    return true;
}

bool urto_exact_restore_islands(loading *load, const exact_part *part) {
    graph *links = &load->s->links;
    int bodies = 0, joints = 0;
    REQUIRE_OF_LISTED(load, part, awake_bodies, put_next(&links->awake_bodies, &bodies, index));
    REQUIRE_OF_LISTED(load, part, awake_joints, put_next(&links->awake_joints, &joints, index));
    return restore_islands(load, part) && restore_joints(load, part);
}

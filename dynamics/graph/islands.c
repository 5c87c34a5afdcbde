/* Which bodies are in which island. */
#include "dynamics/graph/graph.h"

enum {
    CONTACT_GRAIN = 1024
};

bool urto_graph_reserve_bodies(const urto_allocator *allocator, graph *links, int count) {
    return RESERVE(allocator, links->states, count) && RESERVE(allocator, links->nodes, count) &&
           RESERVE(allocator, links->islands, count) && RESERVE(allocator, links->hubs, count) &&
           set_reserve(allocator, &links->awake_bodies, count) &&
           set_reserve(allocator, &links->awake_islands, count);
}

static int open_island(graph *links, island traits, bool awake) {
    int index = links->first_free_island;
    if (index == NONE)
        index = links->islands.count++;
    else
        links->first_free_island = links->islands.items[index].first_body;
    traits.first_body = NONE;
    traits.body_count = 0;
    traits.may_split = false;
    *EDIT(links->islands, index) = traits;
    if (awake)
        set_add(&links->awake_islands, index);
    return index;
}

static void join(graph *links, int body, int island_index) {
    island *home = EDIT(links->islands, island_index);
    body_node *node = EDIT(links->nodes, body);
    node->island = island_index;
    node->previous = NONE;
    node->next = home->first_body;
    if (home->first_body != NONE)
        EDIT(links->nodes, home->first_body)->previous = body;
    home->first_body = body;
    home->body_count++;
    links->changed = true;
}

static void leave(graph *links, int body) {
    body_node *node = EDIT(links->nodes, body);
    island *home = EDIT(links->islands, node->island);
    if (node->previous != NONE)
        EDIT(links->nodes, node->previous)->next = node->next;
    else
        home->first_body = node->next;
    if (node->next != NONE)
        EDIT(links->nodes, node->next)->previous = node->previous;
    if (--home->body_count == 0) {
        set_remove(&links->awake_islands, node->island);
        home->first_body = links->first_free_island;
        links->first_free_island = node->island;
    }
    node->island = NONE;
    links->changed = true;
}

void urto_graph_add_body(graph *links, int body, body_role role, bool awake) {
    island traits = {.tier = 1, .kinematic = role == ROLE_KINEMATIC};
    EDIT(links->nodes, body)->role = role;
    links->kinematic_count += role == ROLE_KINEMATIC;
    join(links, body, open_island(links, traits, awake));
    if (awake)
        set_add(&links->awake_bodies, body);
    EDIT(links->states, body)->still_time = 0;
}

void urto_graph_remove_body(graph *links, int body) {
    leave(links, body);
    set_remove(&links->awake_bodies, body);
    links->kinematic_count -= links->nodes.items[body].role == ROLE_KINEMATIC;
    EDIT(links->nodes, body)->role = ROLE_FIXED;
}

void urto_graph_merge_islands(graph *links, int first, int second) {
    bool first_is_larger =
        links->islands.items[first].body_count >= links->islands.items[second].body_count;
    int kept_index = first_is_larger ? first : second;
    island *kept = EDIT(links->islands, kept_index);
    island *absorbed = EDIT(links->islands, first_is_larger ? second : first);
    kept->tier = max_int(kept->tier, absorbed->tier);
    kept->demand = max_int(kept->demand, absorbed->demand);
    for (int i = 0; i < 2; i++)
        kept->hinted[i] = max_int(kept->hinted[i], absorbed->hinted[i]);
    kept->may_split |= absorbed->may_split;
    kept->has_grown = true;
    while (absorbed->body_count > 0) {
        int body = absorbed->first_body;
        leave(links, body);
        join(links, body, kept_index);
    }
}

/* A forest in which a body's parent has a lower index, so that a tree's root is its lowest body
 * however threads race to join trees. Its nodes were marked when they were made roots. */
static int parent_of(const body_node *nodes, int body) {
    return atomic_load_explicit(&nodes[body].root, memory_order_relaxed);
}

static void set_parent(body_node *node, int parent) {
    atomic_store_explicit(&node->root, parent, memory_order_relaxed);
}

static int find_root(body_node *nodes, int body) {
    for (int parent = parent_of(nodes, body);; parent = parent_of(nodes, body)) {
        int grandparent = parent_of(nodes, parent);
        if (grandparent == parent)
            return parent;
        set_parent(&nodes[body], grandparent);
        body = grandparent;
    }
}

static void unite(const graph *links, int body, int other) {
    if (!graph_island_of(links, body)->may_split)
        return;
    body_node *nodes = links->nodes.marked_items;
    for (;;) {
        int first = find_root(nodes, body), second = find_root(nodes, other);
        int higher = max_int(first, second);
        if (first == second || atomic_compare_exchange_weak_explicit(
                                   &nodes[higher].root, &higher, min_int(first, second),
                                   memory_order_relaxed, memory_order_relaxed))
            return;
    }
}

static void unite_along_contacts(void *context, int begin, int end, int worker) {
    (void)worker;
    const graph *links = context;
    for (int i = begin; i < end; i++) {
        active_contact entry = links->active.items[i];
        if (entry.color < FIRST_KINEMATIC_COLOR)
            unite(links, entry.body, entry.other);
    }
}

/* The part that holds the island's first body keeps the island; each other part gets a new one. */
static void separate_parts(graph *links, int island_index) {
    body_node *nodes = links->nodes.marked_items;
    island *whole = EDIT(links->islands, island_index);
    int staying = find_root(nodes, whole->first_body);
    whole->may_split = false;

    for (int body = whole->first_body, next; body != NONE; body = next) {
        next = nodes[body].next;
        int root = find_root(nodes, body);
        set_parent(&nodes[body], root); /* so that no trace of the race is left to be saved */
        if (root == staying)
            continue;
        if (nodes[root].island == island_index) {
            next = next == root ? nodes[root].next : next;
            leave(links, root);
            join(links, root, open_island(links, *whole, true));
        }
        if (body != root) {
            leave(links, body);
            join(links, body, nodes[root].island);
        }
    }
}

void urto_graph_split_islands(graph *links, team *crew) {
    const int_array *awake = &links->awake_islands.members;
    bool any_may_split = false;
    for (int i = 0; i < awake->count; i++)
        any_may_split |= links->islands.items[awake->items[i]].may_split;
    if (!any_may_split)
        return;

    for (int i = 0; i < links->awake_bodies.members.count; i++) {
        int body = links->awake_bodies.members.items[i];
        set_parent(EDIT(links->nodes, body), body);
    }
    urto_team_run(crew, unite_along_contacts, links, links->active.count, CONTACT_GRAIN);
    for (int i = 0; i < links->awake_joints.members.count; i++) {
        const joint_node *node = &links->joint_nodes.items[links->awake_joints.members.items[i]];
        if (!node->is_on_scenery)
            unite(links, node->body, node->other);
    }
    for (int i = awake->count - 1; i >= 0; i--)
        if (links->islands.items[awake->items[i]].may_split)
            separate_parts(links, awake->items[i]);
}

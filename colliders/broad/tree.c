#include "colliders/broad/tree_nodes.h"

bool urto_tree_reserve(const urto_allocator *allocator, tree *boxes, int count, int range) {
    /* Splits leave nodes half full. If removals leave them emptier still, packing makes room. */
    int nodes = count / (TREE_WIDTH / 2 - 2) + 2 * TREE_MAX_HEIGHT;
    return RESERVE(allocator, boxes->nodes, nodes) && RESERVE(allocator, boxes->entries, count) &&
           RESERVE(allocator, boxes->keys, 2 * count) &&
           urto_tracked_cover(allocator, &boxes->places, range);
}

void urto_tree_release(const urto_allocator *allocator, tree *boxes) {
    RELEASE(allocator, boxes->nodes);
    RELEASE(allocator, boxes->places);
    RELEASE(allocator, boxes->entries);
    RELEASE(allocator, boxes->keys);
}

/* Brings the boxes above a node back to a tight fit. */
static void refit_above(tree *boxes, int index) {
    while (index != boxes->root) {
        const tree_node *node = &boxes->nodes.items[index];
        bounds box = node_bounds(node);
        if (bounds_equal(box, place_bounds(boxes, node->place)))
            return;
        set_place_bounds(boxes, node->place, box);
        index = node->place / TREE_WIDTH;
    }
}

/* The child that grows least, and among near equals the smallest. */
static int cheapest_slot(const tree_node *node, bounds box) {
    const float size_weight = 1.0f / 64;
    float least = FLT_MAX;
    int best = 0;
    for (int slot = 0; slot < node->count; slot++) {
        bounds child = slot_bounds(&node->boxes, slot);
        float cost = bounds_half_perimeter(bounds_union(child, box)) -
                     (1 - size_weight) * bounds_half_perimeter(child);
        best = cost < least ? slot : best;
        least = min_float(cost, least);
    }
    return best;
}

static void sort_along_wider_axis(tree_entry *entries, int count) {
    bounds centers = NO_BOUNDS;
    for (int i = 0; i < count; i++)
        centers = bounds_with_point(centers, bounds_center(entries[i].box));
    vec2 spread = vec2_sub(centers.max, centers.min);
    vec2 axis = spread.x > spread.y ? (vec2){1, 0} : (vec2){0, 1};
    for (int i = 1; i < count; i++) {
        tree_entry entry = entries[i];
        float along = vec2_dot(bounds_center(entry.box), axis);
        int place = i;
        for (; place > 0 && vec2_dot(bounds_center(entries[place - 1].box), axis) > along; place--)
            entries[place] = entries[place - 1];
        entries[place] = entry;
    }
}

/* Shares a full node's entries and one more with a new sibling, which it returns. */
static int split(tree *boxes, int index, tree_entry extra) {
    tree_node *node = EDIT(boxes->nodes, index);
    tree_entry entries[TREE_WIDTH + 1];
    for (int slot = 0; slot < TREE_WIDTH; slot++)
        entries[slot] = entry_in(node, slot);
    entries[TREE_WIDTH] = extra;
    sort_along_wider_axis(entries, TREE_WIDTH + 1);

    int sibling = take_node(boxes, node->height);
    empty_node(node, node->height);
    for (int i = 0; i <= TREE_WIDTH; i++)
        append_entry(boxes, i <= TREE_WIDTH / 2 ? index : sibling, entries[i]);
    return sibling;
}

static void add_entry(tree *boxes, int index, tree_entry entry) {
    const tree_node *node = &boxes->nodes.items[index];
    if (node->count < TREE_WIDTH) {
        append_entry(boxes, index, entry);
        return;
    }
    int sibling = split(boxes, index, entry);
    if (index == boxes->root) {
        boxes->root = take_node(boxes, node->height + 1);
        append_entry(boxes, boxes->root, entry_for(boxes, index));
    } else {
        set_place_bounds(boxes, node->place, node_bounds(node));
    }
    add_entry(boxes, node->place / TREE_WIDTH, entry_for(boxes, sibling));
}

void urto_tree_insert(tree *boxes, int item, bounds box) {
    if (boxes->root == NONE)
        boxes->root = take_node(boxes, 0);
    int spare_nodes = boxes->nodes.capacity - boxes->nodes.count + boxes->free_count;
    if (spare_nodes <= TREE_MAX_HEIGHT ||
        boxes->nodes.items[boxes->root].height + 1 >= TREE_MAX_HEIGHT)
        urto_tree_pack(boxes);

    int index = boxes->root;
    while (boxes->nodes.items[index].height > 0) {
        tree_node *node = EDIT(boxes->nodes, index);
        int slot = cheapest_slot(node, box);
        set_slot_bounds(&node->boxes, slot, bounds_union(slot_bounds(&node->boxes, slot), box));
        index = node->children[slot];
    }
    add_entry(boxes, index, (tree_entry){box, item});
    boxes->item_count++;
    boxes->edits++;
}

static void remove_entry(tree *boxes, int place) {
    int index = place / TREE_WIDTH;
    tree_node *node = EDIT(boxes->nodes, index);
    int last = --node->count;
    if (place % TREE_WIDTH != last)
        put_entry(boxes, index, place % TREE_WIDTH, entry_in(node, last));
    set_slot_bounds(&node->boxes, last, NO_BOUNDS);
    if (node->count > 0) {
        refit_above(boxes, index);
        return;
    }
    remove_entry(boxes, node->place);
    node->place = boxes->first_free;
    boxes->first_free = index;
    boxes->free_count++;
}

void urto_tree_remove(tree *boxes, int item) {
    if (boxes->item_count == 1) {
        urto_tree_clear(boxes);
        return;
    }
    remove_entry(boxes, boxes->places.items[item]);
    *EDIT(boxes->places, item) = NONE;
    boxes->item_count--;
    boxes->edits++;
}

void urto_tree_move(tree *boxes, int item, bounds box) {
    int place = boxes->places.items[item];
    if (!bounds_overlap(box, place_bounds(boxes, place))) {
        urto_tree_remove(boxes, item);
        urto_tree_insert(boxes, item, box);
        return;
    }
    set_place_bounds(boxes, place, box);
    refit_above(boxes, place / TREE_WIDTH);
    boxes->edits++;
}

void urto_tree_clear(tree *boxes) {
    for (int index = 0; index < boxes->nodes.count; index++) {
        const tree_node *node = &boxes->nodes.items[index];
        for (int slot = 0; is_leaf(node) && slot < node->count; slot++)
            *EDIT(boxes->places, node->children[slot]) = NONE;
    }
    boxes->root = boxes->first_free = NONE;
    boxes->nodes.count = boxes->free_count = boxes->item_count = boxes->edits = 0;
}

static float refit_below(tree *boxes, tree_node *node) {
    float girth = 0;
    for (int slot = 0; slot < node->count; slot++) {
        if (node->height == 1) {
            girth += bounds_half_perimeter(slot_bounds(&node->boxes, slot));
            continue;
        }
        tree_node *child = EDIT(boxes->nodes, node->children[slot]);
        girth += refit_below(boxes, child);
        set_slot_bounds(&node->boxes, slot, node_bounds(child));
    }
    return girth;
}

float urto_tree_refit(tree *boxes) {
    if (boxes->root == NONE || boxes->nodes.items[boxes->root].height == 0)
        return 0;
    return refit_below(boxes, EDIT(boxes->nodes, boxes->root));
}

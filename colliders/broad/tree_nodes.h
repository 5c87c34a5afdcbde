/* What editing and packing a tree have in common. */
#ifndef URTO_COLLIDERS_BROAD_TREE_NODES_H
#define URTO_COLLIDERS_BROAD_TREE_NODES_H

#include "colliders/broad/tree.h"

static inline void empty_node(tree_node *node, int height) {
    for (int slot = 0; slot < TREE_WIDTH; slot++)
        set_slot_bounds(&node->boxes, slot, NO_BOUNDS);
    node->count = 0;
    node->height = height;
    node->moved = 0;
}

static inline int take_node(tree *boxes, int height) {
    int index = boxes->first_free;
    if (index == NONE) {
        assert(boxes->nodes.count < boxes->nodes.capacity);
        index = boxes->nodes.count++;
    } else {
        boxes->first_free = boxes->nodes.items[index].place;
        boxes->free_count--;
    }
    tree_node *node = EDIT(boxes->nodes, index);
    empty_node(node, height);
    node->place = NONE;
    return index;
}

/* Fills a slot, and tells the child where it now is. */
static inline void put_entry(tree *boxes, int index, int slot, tree_entry entry) {
    tree_node *node = EDIT(boxes->nodes, index);
    set_slot_bounds(&node->boxes, slot, entry.box);
    node->children[slot] = entry.child;
    if (node->height == 0)
        *EDIT(boxes->places, entry.child) = index * TREE_WIDTH + slot;
    else
        EDIT(boxes->nodes, entry.child)->place = index * TREE_WIDTH + slot;
}

static inline void append_entry(tree *boxes, int index, tree_entry entry) {
    put_entry(boxes, index, EDIT(boxes->nodes, index)->count++, entry);
}

static inline tree_entry entry_in(const tree_node *node, int slot) {
    return (tree_entry){slot_bounds(&node->boxes, slot), node->children[slot]};
}

static inline tree_entry entry_for(const tree *boxes, int index) {
    return (tree_entry){node_bounds(&boxes->nodes.items[index]), index};
}

#endif

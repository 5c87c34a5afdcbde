/* A balanced tree of boxes, sixteen to a node, so that a node is tested in one or a few vector
 * compares. It takes single edits as an R-tree does, and is repacked along a Hilbert curve once
 * they have worn it. No edit allocates, and no result depends on the tree's shape. */
#ifndef URTO_COLLIDERS_BROAD_TREE_H
#define URTO_COLLIDERS_BROAD_TREE_H

#include "colliders/shapes/bounds.h"
#include "engine/base/lanes/dispatch.h"
#include "engine/base/tracked_array.h"

#define TREE_WIDTH WIDEST_LANE
/* A root that would grow past this is repacked instead. */
#define TREE_MAX_HEIGHT 12

/* Unused slots hold NO_BOUNDS. */
typedef struct box_slots {
    _Alignas(CACHE_LINE) float min_x[TREE_WIDTH];
    float min_y[TREE_WIDTH], max_x[TREE_WIDTH], max_y[TREE_WIDTH];
} box_slots;

typedef struct tree_node {
    box_slots boxes;
    int children[TREE_WIDTH]; /* items in a leaf, otherwise nodes */
    int count;                /* 0 in a free node */
    int height;               /* 0 in a leaf */
    int place;                /* parent * TREE_WIDTH + slot; in a free node, the next free one */
    uint32_t moved;           /* slots whose boxes changed since pairs were last found */
} tree_node;

typedef struct tree_entry {
    bounds box;
    int child;
} tree_entry;

typedef struct tree {
    TRACKED_ARRAY_OF(tree_node) nodes;
    tracked_ints places; /* by item: leaf * TREE_WIDTH + slot, or NONE */
    int root, first_free, free_count;
    int item_count;
    int edits;          /* since it was last packed */
    float packed_girth; /* the summed half perimeters of its leaves just after that */

    /* Scratch for packing. */
    ARRAY_OF(tree_entry) entries;
    key_array keys;
} tree;

#define EMPTY_TREE ((tree){.root = NONE, .first_free = NONE})

/* Makes room for `count` items at once, with indices below `range`. */
bool urto_tree_reserve(const urto_allocator *allocator, tree *boxes, int count, int range);
void urto_tree_release(const urto_allocator *allocator, tree *boxes);

void urto_tree_insert(tree *boxes, int item, bounds box);
void urto_tree_remove(tree *boxes, int item);
void urto_tree_move(tree *boxes, int item, bounds box);
void urto_tree_clear(tree *boxes);
void urto_tree_pack(tree *boxes);
/* Inserts or moves an item, and leaves the tree unusable until it is packed. That is quicker for
 * many. */
void urto_tree_put_loose(tree *boxes, int item, bounds box);
/* After leaves were rewritten in place, each with its own slot in its parent: mends the nodes
 * above those, and returns the summed half perimeters of the leaves. */
float urto_tree_refit(tree *boxes);

static inline bool tree_has(const tree *boxes, int item) {
    return boxes->places.items[item] != NONE;
}
static inline bool is_leaf(const tree_node *node) { return node->count > 0 && node->height == 0; }

static inline bounds slot_bounds(const box_slots *boxes, int slot) {
    return (bounds){{boxes->min_x[slot], boxes->min_y[slot]},
                    {boxes->max_x[slot], boxes->max_y[slot]}};
}

static inline void set_slot_bounds(box_slots *boxes, int slot, bounds box) {
    boxes->min_x[slot] = box.min.x;
    boxes->min_y[slot] = box.min.y;
    boxes->max_x[slot] = box.max.x;
    boxes->max_y[slot] = box.max.y;
}

static inline bounds node_bounds(const tree_node *node) {
    bounds box = NO_BOUNDS;
    for (int slot = 0; slot < node->count; slot++)
        box = bounds_union(box, slot_bounds(&node->boxes, slot));
    return box;
}

/* The box at `place`, which is an item's or a node's. */
static inline bounds place_bounds(const tree *boxes, int place) {
    return slot_bounds(&boxes->nodes.items[place / TREE_WIDTH].boxes, place % TREE_WIDTH);
}

static inline void set_place_bounds(tree *boxes, int place, bounds box) {
    set_slot_bounds(&EDIT(boxes->nodes, place / TREE_WIDTH)->boxes, place % TREE_WIDTH, box);
}

#endif

#include "colliders/broad/search.h"

#include "engine/base/lanes/lanes.h"

ALWAYS_INLINE uint32_t overlapping_slots(const box_slots *boxes, bounds box) {
    uint32_t slots = 0;
    for (int i = 0; i < TREE_WIDTH; i += LANE_COUNT) {
        lane_mask in_x = both(is_at_most(load(boxes->min_x + i), splat(box.max.x)),
                              is_at_least(load(boxes->max_x + i), splat(box.min.x)));
        lane_mask in_y = both(is_at_most(load(boxes->min_y + i), splat(box.max.y)),
                              is_at_least(load(boxes->max_y + i), splat(box.min.y)));
        slots |= mask_bits(both(in_x, in_y)) << i;
    }
    return slots;
}

static void query(const tree *boxes, bounds box, item_fn *visit, void *context) {
    int stack[TREE_MAX_HEIGHT * TREE_WIDTH];
    stack[0] = boxes->root;
    for (int pending = boxes->root != NONE; pending > 0;) {
        const tree_node *node = &boxes->nodes.items[stack[--pending]];
        for (uint32_t slots = overlapping_slots(&node->boxes, box); slots; slots &= slots - 1) {
            if (node->height == 0)
                visit(context, node->children[lowest_bit(slots)]);
            else
                stack[pending++] = node->children[lowest_bit(slots)];
        }
    }
}

/* The moved boxes of one leaf go down a tree together, and part where they must. */
typedef struct leaf_search {
    const overlap_search *search;
    const tree *boxes;
    const tree_node *own;
    int own_index;
} leaf_search;

ALWAYS_INLINE bounds bounds_of_slots(const box_slots *boxes, uint32_t slots) {
    bounds box = NO_BOUNDS;
    for (; slots; slots &= slots - 1)
        box = bounds_union(box, slot_bounds(boxes, lowest_bit(slots)));
    return box;
}

/* When both of a pair have moved, the one that is earlier in the tree reports it. */
ALWAYS_INLINE void search_leaf(const leaf_search *self, uint32_t seekers, int index) {
    const overlap_search *search = self->search;
    const tree_node *own = self->own, *other = &self->boxes->nodes.items[index];
    const box_slots *own_before = &search->before[self->own_index],
                    *other_before = other->moved ? &search->before[index] : &other->boxes;
    uint32_t eligible = (1U << other->count) - 1;
    if (self->boxes == search->moving && index < self->own_index)
        eligible &= ~other->moved;
    for (; seekers && eligible; seekers &= seekers - 1) {
        int slot = lowest_bit(seekers);
        if (other == own)
            eligible &= ~(1U << slot);
        uint32_t begun = eligible &
                         overlapping_slots(&other->boxes, slot_bounds(&own->boxes, slot)) &
                         ~overlapping_slots(other_before, slot_bounds(own_before, slot));
        for (; begun; begun &= begun - 1)
            search->found(search->context, own->children[slot], other->children[lowest_bit(begun)]);
    }
}

/* `reach` holds the boxes of all the `seekers`, which are slots of the leaf. */
static void search_below(const leaf_search *self, uint32_t seekers, bounds reach, int index) {
    const tree_node *node = &self->boxes->nodes.items[index];
    const box_slots *own = &self->own->boxes;
    for (uint32_t slots = overlapping_slots(&node->boxes, reach); slots; slots &= slots - 1) {
        int child = node->children[lowest_bit(slots)];
        uint32_t near =
            seekers & overlapping_slots(own, slot_bounds(&node->boxes, lowest_bit(slots)));
        if (near && node->height == 1)
            search_leaf(self, near, child);
        else if (near)
            search_below(self, near, near == seekers ? reach : bounds_of_slots(own, near), child);
    }
}

ALWAYS_INLINE void search_tree(const leaf_search *self, bounds reach) {
    int root = self->boxes->root;
    if (root != NONE && self->boxes->nodes.items[root].height == 0)
        search_leaf(self, self->own->moved, root);
    else if (root != NONE)
        search_below(self, self->own->moved, reach, root);
}

static void find_new_overlaps(const overlap_search *search, int begin, int end) {
    for (int index = begin; index < end; index++) {
        const tree_node *leaf = &search->moving->nodes.items[index];
        if (!is_leaf(leaf) || !leaf->moved)
            continue;
        bounds reach = bounds_of_slots(&leaf->boxes, leaf->moved);
        search_tree(&(leaf_search){search, search->moving, leaf, index}, reach);
        search_tree(&(leaf_search){search, search->resting, leaf, index}, reach);
    }
}

const search_kernels LANE_NAME(urto_search_kernels) = {query, find_new_overlaps};

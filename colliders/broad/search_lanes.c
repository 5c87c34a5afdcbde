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

/* Goes through the leaves that a box overlaps. */
typedef struct leaf_walk {
    const tree_node *nodes;
    bounds box;
    int pending;
    int stack[TREE_MAX_HEIGHT * TREE_WIDTH];
} leaf_walk;

ALWAYS_INLINE void begin_walk(leaf_walk *walk, const tree *boxes, bounds box) {
    walk->nodes = boxes->nodes.items;
    walk->box = box;
    walk->stack[0] = boxes->root;
    walk->pending = boxes->root != NONE;
}

ALWAYS_INLINE int next_leaf(leaf_walk *walk) {
    while (walk->pending > 0) {
        int index = walk->stack[--walk->pending];
        const tree_node *node = &walk->nodes[index];
        if (node->height == 0)
            return index;
        for (uint32_t slots = overlapping_slots(&node->boxes, walk->box); slots; slots &= slots - 1)
            walk->stack[walk->pending++] = node->children[lowest_bit(slots)];
    }
    return NONE;
}

static void query(const tree *boxes, bounds box, item_fn *visit, void *context) {
    leaf_walk walk;
    begin_walk(&walk, boxes, box);
    for (int index = next_leaf(&walk); index != NONE; index = next_leaf(&walk)) {
        const tree_node *leaf = &boxes->nodes.items[index];
        for (uint32_t slots = overlapping_slots(&leaf->boxes, box); slots; slots &= slots - 1)
            visit(context, leaf->children[lowest_bit(slots)]);
    }
}

/* One walk serves all the moved boxes of a leaf. When both of a pair have moved, the one that is
 * earlier in the tree reports it. */
static void search_tree(const overlap_search *search, int own_index, bounds moved_bounds,
                        const tree *boxes) {
    const tree_node *own = &search->moving->nodes.items[own_index];
    const box_slots *own_before = &search->before[own_index];
    bool same_tree = boxes == search->moving;
    leaf_walk walk;
    begin_walk(&walk, boxes, moved_bounds);
    for (int index = next_leaf(&walk); index != NONE; index = next_leaf(&walk)) {
        const tree_node *other = &boxes->nodes.items[index];
        const box_slots *other_before = other->moved ? &search->before[index] : &other->boxes;
        uint32_t eligible = same_tree && index < own_index ? ~other->moved : UINT32_MAX;
        if ((eligible & ((1U << other->count) - 1)) == 0)
            continue;
        uint32_t near = own->moved;
        if (other->place != NONE)
            near &= overlapping_slots(&own->boxes, place_bounds(boxes, other->place));

        for (; near; near &= near - 1) {
            int slot = lowest_bit(near);
            if (other == own)
                eligible &= ~(1U << slot);
            uint32_t begun = eligible &
                             overlapping_slots(&other->boxes, slot_bounds(&own->boxes, slot)) &
                             ~overlapping_slots(other_before, slot_bounds(own_before, slot));
            for (; begun; begun &= begun - 1)
                search->found(search->context, own->children[slot],
                              other->children[lowest_bit(begun)]);
        }
    }
}

static void find_new_overlaps(const overlap_search *search, int begin, int end) {
    for (int index = begin; index < end; index++) {
        const tree_node *leaf = &search->moving->nodes.items[index];
        if (!is_leaf(leaf) || !leaf->moved)
            continue;
        bounds moved_bounds = NO_BOUNDS;
        for (uint32_t slots = leaf->moved; slots; slots &= slots - 1)
            moved_bounds = bounds_union(moved_bounds, slot_bounds(&leaf->boxes, lowest_bit(slots)));
        search_tree(search, index, moved_bounds, search->moving);
        search_tree(search, index, moved_bounds, search->resting);
    }
}

const search_kernels LANE_NAME(urto_search_kernels) = {query, find_new_overlaps};

/* Rebuilding a tree with full nodes ("On Packing R-trees", Kamel and Faloutsos 1993). */
#include "colliders/broad/tree_nodes.h"
#include "engine/base/sort.h"

enum {
    GRID_BITS = 12
};

/* One level of the curve, for each of its four orientations and each quadrant, 2 * x + y:
 * the quadrant's turn along the curve * 4 + the orientation inside it. */
static const uint8_t hilbert_steps[4][4] = {
    {1, 4, 15, 8}, {0, 14, 5, 9}, {10, 13, 6, 3}, {11, 7, 12, 2}};

/* The same for three levels at once, by 8 * x + y. */
typedef struct hilbert_table {
    uint8_t steps[4][64];
} hilbert_table;

static void fill_table(hilbert_table *table) {
    for (unsigned start = 0; start < 4; start++) {
        for (unsigned cell = 0; cell < 64; cell++) {
            unsigned orientation = start, turn = 0;
            for (int bit = 2; bit >= 0; bit--) {
                unsigned step =
                    hilbert_steps[orientation][(cell >> (3 + bit) & 1) * 2 + (cell >> bit & 1)];
                turn = turn * 4 + step / 4;
                orientation = step % 4;
            }
            table->steps[start][cell] = (uint8_t)(turn * 4 + orientation);
        }
    }
}

static uint32_t along_curve(const hilbert_table *table, uint32_t x, uint32_t y) {
    uint32_t distance = 0, orientation = 0;
    for (int shift = GRID_BITS - 3; shift >= 0; shift -= 3) {
        uint32_t step = table->steps[orientation][(x >> shift & 7) * 8 + (y >> shift & 7)];
        distance = distance * 64 + step / 4;
        orientation = step % 4;
    }
    return distance;
}

/* The low half of each key names an entry. A crowded cell gets a finer grid of its own, so that one
 * body far from the rest does not blur them together. */
static void order_entries(const hilbert_table *table, const tree_entry *entries, uint64_t *keys,
                          uint64_t *spare, int count) {
    bounds centers = NO_BOUNDS;
    for (int i = 0; i < count; i++)
        centers = bounds_with_point(centers, bounds_center(entries[key_low(keys[i])].box));
    float side = max_float(centers.max.x - centers.min.x, centers.max.y - centers.min.y);
    if (!(side > FLT_EPSILON && side < FLT_MAX))
        return;

    float cells_per_unit = (float)((1 << GRID_BITS) - 1) / side;
    for (int i = 0; i < count; i++) {
        int entry = key_low(keys[i]);
        vec2 cell =
            vec2_scale(vec2_sub(bounds_center(entries[entry].box), centers.min), cells_per_unit);
        keys[i] = make_key(along_curve(table, (uint32_t)cell.x, (uint32_t)cell.y), entry);
    }
    urto_sort_keys(keys, spare, count, 32);

    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && key_high(keys[end]) == key_high(keys[first]))
            end++;
        if (end - first > TREE_WIDTH)
            order_entries(table, entries, keys + first, spare, end - first);
    }
}

static int collect_entries(tree *boxes) {
    int count = 0;
    for (int index = 0; index < boxes->nodes.count; index++) {
        const tree_node *node = &boxes->nodes.items[index];
        for (int slot = 0; is_leaf(node) && slot < node->count; slot++, count++) {
            boxes->entries.items[count] = entry_in(node, slot);
            boxes->keys.items[count] = make_key(0, count);
        }
    }
    return count;
}

void urto_tree_pack(tree *boxes) {
    if (boxes->item_count == 0)
        return;
    int count = collect_entries(boxes);
    hilbert_table table;
    fill_table(&table);
    order_entries(&table, boxes->entries.items, boxes->keys.items, boxes->keys.items + count,
                  count);

    boxes->first_free = NONE;
    boxes->nodes.count = boxes->free_count = boxes->edits = 0;
    for (int i = 0; i < count; i++) {
        if (i % TREE_WIDTH == 0)
            boxes->root = take_node(boxes, 0);
        append_entry(boxes, boxes->root, boxes->entries.items[key_low(boxes->keys.items[i])]);
    }
    for (int first = 0, height = 1; boxes->nodes.count - first > 1; height++) {
        int end = boxes->nodes.count;
        for (int child = first; child < end; child++) {
            if ((child - first) % TREE_WIDTH == 0)
                boxes->root = take_node(boxes, height);
            append_entry(boxes, boxes->root, entry_for(boxes, child));
        }
        first = end;
    }
    boxes->packed_girth = urto_tree_refit(boxes);
}

void urto_tree_put_loose(tree *boxes, int item, bounds box) {
    if (tree_has(boxes, item)) {
        set_place_bounds(boxes, boxes->places.items[item], box);
        return;
    }
    int last = boxes->nodes.count - 1;
    if (last < 0 || !is_leaf(&boxes->nodes.items[last]) ||
        boxes->nodes.items[last].count == TREE_WIDTH) {
        if (boxes->nodes.count == boxes->nodes.capacity)
            urto_tree_pack(boxes);
        last = boxes->nodes.count++;
        empty_node(EDIT(boxes->nodes, last), 0);
    }
    append_entry(boxes, last, (tree_entry){box, item});
    boxes->item_count++;
}

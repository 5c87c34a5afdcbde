#include "colliders/broad/ordered.h"

#include "engine/base/lanes/vectors.h"
#include "engine/base/tolerances.h"

/* No rounding may make a box seem further than it is. */
#define NEARER (1 - 4 * FLT_EPSILON)

/* The travel meets one side of a box first, and leaves by the other. */
typedef struct slab {
    lane lead, trail; /* the two sides of the travelling box */
    lane entry_rate, exit_rate;
    size_t entry_side, exit_side; /* offsets in box_slots */
} slab;

ALWAYS_INLINE slab slab_of(float low, float high, float direction, size_t low_side,
                           size_t high_side) {
    float rate = 1 / max_float(fabsf(direction), TINY);
    if (direction < 0)
        return (slab){splat(low),   splat(high), splat(-rate * NEARER),
                      splat(-rate), high_side,   low_side};
    return (slab){splat(high), splat(low), splat(rate * NEARER), splat(rate), low_side, high_side};
}

ALWAYS_INLINE lane side_of(const box_slots *boxes, size_t side, int first) {
    return load(record_at(boxes, side, 1) + first);
}

ALWAYS_INLINE lane entry_of(const slab *a, const box_slots *boxes, int first) {
    return mul(sub(side_of(boxes, a->entry_side, first), a->lead), a->entry_rate);
}

ALWAYS_INLINE lane exit_of(const slab *a, const box_slots *boxes, int first) {
    return mul(sub(side_of(boxes, a->exit_side, first), a->trail), a->exit_rate);
}

ALWAYS_INLINE uint32_t slots_along(const slab slabs[2], const box_slots *boxes, float limit,
                                   float *distances) {
    uint32_t slots = 0;
    for (int i = 0; i < TREE_WIDTH; i += LANE_COUNT) {
        lane entry =
            greater(greater(entry_of(&slabs[0], boxes, i), entry_of(&slabs[1], boxes, i)), zero());
        lane exit = lesser(lesser(exit_of(&slabs[0], boxes, i), exit_of(&slabs[1], boxes, i)),
                           splat(limit));
        store(distances + i, entry);
        slots |= mask_bits(is_at_most(entry, exit)) << i;
    }
    return slots;
}

ALWAYS_INLINE lane gap_of(const float *lows, const float *highs, float low, float high) {
    return greater(greater(sub(load(lows), splat(high)), sub(splat(low), load(highs))), zero());
}

ALWAYS_INLINE uint32_t slots_around(bounds box, const box_slots *boxes, float limit,
                                    float *distances) {
    uint32_t slots = 0;
    for (int i = 0; i < TREE_WIDTH; i += LANE_COUNT) {
        lane_vec2 gap = {gap_of(boxes->min_x + i, boxes->max_x + i, box.min.x, box.max.x),
                         gap_of(boxes->min_y + i, boxes->max_y + i, box.min.y, box.max.y)};
        lane distance = scaled(length_of(gap), NEARER);
        store(distances + i, distance);
        slots |= mask_bits(is_at_most(distance, splat(limit))) << i;
    }
    return slots;
}

/* A node, or the complement of an item. */
typedef struct stop {
    float distance;
    int child;
} stop;

/* Stacks a node's children, with the nearest on top. */
ALWAYS_INLINE stop *push_children(const tree *boxes, const ordered_search *search,
                                  const tree_node *node, uint32_t slots, const float *distances,
                                  stop *bottom) {
    stop *top = bottom;
    for (; slots; slots &= slots - 1, top++) {
        stop next = {distances[lowest_bit(slots)], node->children[lowest_bit(slots)]};
        if (node->height == 0) {
            prefetch(record_at(search->records[0], CACHE_LINE, next.child));
            prefetch(record_at(search->records[1], CACHE_LINE, next.child));
            next.child = ~next.child;
        } else {
            for (int line = 0; line < (int)(sizeof *node / CACHE_LINE); line++)
                prefetch(record_at(&boxes->nodes.items[next.child], CACHE_LINE, line));
        }
        stop *place = top;
        for (; place > bottom && place[-1].distance < next.distance; place--)
            *place = place[-1];
        *place = next;
    }
    return top;
}

/* `slabs` is NULL to walk around. */
ALWAYS_INLINE void walk(const tree *boxes, ordered_search *search, const slab *slabs) {
    if (boxes->root == NONE)
        return;
    stop stack[(TREE_MAX_HEIGHT + 1) * TREE_WIDTH], *top = stack;
    *top++ = (stop){0, boxes->root};
    while (top > stack) {
        stop next = *--top;
        if (next.distance > search->limit)
            continue;
        if (next.child < 0) {
            search->visit(search->context, ~next.child, &search->limit);
            continue;
        }
        const tree_node *node = &boxes->nodes.items[next.child];
        _Alignas(CACHE_LINE) float distances[TREE_WIDTH];
        uint32_t slots = slabs ? slots_along(slabs, &node->boxes, search->limit, distances)
                               : slots_around(search->box, &node->boxes, search->limit, distances);
        top = push_children(boxes, search, node, slots, distances, top);
    }
}

static void along(const tree *boxes, ordered_search *search) {
    bounds box = search->box;
    const slab slabs[2] = {slab_of(box.min.x, box.max.x, search->direction.x,
                                   offsetof(box_slots, min_x), offsetof(box_slots, max_x)),
                           slab_of(box.min.y, box.max.y, search->direction.y,
                                   offsetof(box_slots, min_y), offsetof(box_slots, max_y))};
    walk(boxes, search, slabs);
}

static void around(const tree *boxes, ordered_search *search) { walk(boxes, search, NULL); }

const ordered_kernels LANE_NAME(urto_ordered_kernels) = {along, around};

#include "engine/scene/placing.h"

#include "engine/base/lanes/vectors.h"

typedef struct lane_bounds {
    lane_vec2 min, max;
} lane_bounds;

ALWAYS_INLINE lane_bounds grown(lane_bounds box, lane margin) {
    lane_vec2 both_ways = {margin, margin};
    return (lane_bounds){minus(box.min, both_ways), plus(box.max, both_ways)};
}

ALWAYS_INLINE lane_bounds dragged(lane_bounds box, lane_vec2 travel) {
    return (lane_bounds){
        plus(box.min, (lane_vec2){lesser(travel.x, zero()), lesser(travel.y, zero())}),
        plus(box.max, (lane_vec2){greater(travel.x, zero()), greater(travel.y, zero())})};
}

ALWAYS_INLINE lane_mask contains(lane_bounds outer, lane_bounds inner) {
    return both(both(is_at_most(outer.min.x, inner.min.x), is_at_most(outer.min.y, inner.min.y)),
                both(is_at_most(inner.max.x, outer.max.x), is_at_most(inner.max.y, outer.max.y)));
}

/* Returns the lanes whose boxes changed. */
ALWAYS_INLINE uint32_t place_lanes(const scene *s, const int *pieces) {
    piece_state *states = s->piece_states.marked_items;
    int bodies[LANE_COUNT];
    for (int i = 0; i < LANE_COUNT; i++)
        bodies[i] = piece_at(s, pieces[i])->body;
    lane_quad pose = GATHER(s->links.states.items, center, bodies);
    lane_quad velocity = GATHER(s->links.states.items, velocity, bodies);
    lane_quad local = GATHER(s->pieces.items, local, pieces), size = GATHER(states, half, pieces);
    lane padding = GATHER(states, travel, pieces).w, dt = splat(scene_dt(s));

    lane_vec2 arm = rotate(first_half(local), second_half(pose));
    lane_vec2 center = plus(first_half(pose), arm),
              axis = rotate(second_half(local), second_half(pose));
    /* A straight line says nothing of more than a radian. A body that spins so fast is swept. */
    lane turn = clamp(mul(velocity.z, dt), splat(1.0f));
    lane_vec2 travel = plus(times(first_half(velocity), dt), times(perpendicular(arm), turn));
    SCATTER(states, frame, pieces, quad_of(center, axis));
    SCATTER(states, travel, pieces, ((lane_quad){travel.x, travel.y, turn, padding}));

    lane diagonal = length_of(first_half(size)), swing = mul(magnitude(turn), diagonal);
    lane_vec2 extent = rotated_extent(first_half(size), axis);
    extent =
        (lane_vec2){lesser(add(extent.x, swing), diagonal), lesser(add(extent.y, swing), diagonal)};
    lane_bounds core = {minus(center, extent), plus(center, extent)};
    lane_bounds needed =
        dragged(grown(core, add(size.z, splat(s->tolerance.lookahead / 2))), travel);

    /* Slack spares a slow piece from searching. A faster one would soon step out of it, and a box
     * that moves in jumps makes and drops many times more pairs than one that glides. */
    lane_mask is_slow =
        is_less(greater(magnitude(travel.x), magnitude(travel.y)), scaled(padding, SLOW_SHARE));
    lane_bounds fresh = grown(needed, only_if(is_slow, padding));
    lane_quad box = GATHER(states, box, pieces);
    lane_bounds old = {first_half(box), second_half(box)};
    lane_mask kept =
        both(contains(old, needed), contains(grown(needed, scaled(padding, 3.0f)), old));
    uint32_t changed = mask_bits(opposite(kept));
    if (changed)
        SCATTER(
            states, box, pieces,
            quad_of(choose_vec2(kept, old.min, fresh.min), choose_vec2(kept, old.max, fresh.max)));
    return changed;
}

ALWAYS_INLINE uint32_t place_from(const scene *s, const int *list, int remaining) {
    int pieces[LANE_COUNT];
    for (int i = 0; i < LANE_COUNT; i++)
        pieces[i] = list[lane_entry(i, remaining)];
    return place_lanes(s, pieces) & real_lanes(remaining);
}

static void place(const scene *s, const int *pieces, int count) {
    for (int first = 0; first < count; first += LANE_COUNT)
        place_from(s, pieces + first, count - first);
}

/* A piece must have arrived before its body can be asked for. */
ALWAYS_INLINE void prefetch_leaves(const scene *s, int index, int end) {
    const tree_node *nodes = s->awake_tree.nodes.items;
    for (int slot = 0;
         index + 2 < end && is_leaf(&nodes[index + 2]) && slot < nodes[index + 2].count; slot++) {
        prefetch(piece_at(s, nodes[index + 2].children[slot]));
        prefetch(piece_state_at(s, nodes[index + 2].children[slot]));
    }
    for (int slot = 0;
         index + 1 < end && is_leaf(&nodes[index + 1]) && slot < nodes[index + 1].count; slot++)
        prefetch(state_at(s, piece_at(s, nodes[index + 1].children[slot])->body));
}

static int place_leaves(scene *s, box_slots *before, int begin, int end) {
    tree_node *nodes = s->awake_tree.nodes.marked_items;
    int moved_count = 0;
    for (int index = begin; index < end; index++) {
        tree_node *leaf = &nodes[index];
        if (!is_leaf(leaf))
            continue;
        prefetch_leaves(s, index, end);
        uint32_t moved = 0;
        for (int first = 0; first < leaf->count; first += LANE_COUNT)
            moved |= place_from(s, leaf->children + first, leaf->count - first) << first;
        leaf->moved = moved;
        if (!moved)
            continue;

        before[index] = leaf->boxes;
        for (; moved; moved &= moved - 1, moved_count++)
            set_slot_bounds(&leaf->boxes, lowest_bit(moved),
                            piece_state_at(s, leaf->children[lowest_bit(moved)])->box);
        if (leaf->place != NONE)
            set_slot_bounds(&nodes[leaf->place / TREE_WIDTH].boxes, leaf->place % TREE_WIDTH,
                            node_bounds(leaf));
    }
    return moved_count;
}

const placing_kernels LANE_NAME(urto_placing_kernels) = {place, place_leaves};

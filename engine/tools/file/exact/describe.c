/* From a scene to the rows of the exact part. */
#include "engine/base/sort.h"
#include "engine/scene/joints/joints.h"
#include "engine/scene/meetings.h"
#include "engine/scene/pairs.h"
#include "engine/scene/shapes/tile_blocks.h"
#include "engine/scene/sleep.h"
#include "engine/tools/file/exact/exact.h"

static bool extend_run(index_run *run, int index) {
    if (run->length == 1)
        run->descends = index == (int)run->first - 1;
    if (run->length == UINT8_MAX || index_in_run(*run, run->length) != index)
        return false;
    run->length++;
    return true;
}

static void add_index(saving *save, index_list *list, int index) {
    if (list->count == 0 || !extend_run(&list->items[list->count - 1], index))
        ADD_ROW(save, *list, ((index_run){1, false, (uint32_t)index}));
}

static void add_set(saving *save, index_list *list, const index_set *set) {
    for (int i = 0; i < set->members.count; i++)
        add_index(save, list, set->members.items[i]);
}

static void add_ends(saving *save, index_list *list, end_list ends, const link_array *links) {
    for (int end = ends.count > 1 ? last_end(ends, links) : NONE; end != NONE;
         end = links->items[end].previous)
        add_index(save, list, end);
}

/* A shape's pieces are made from last to first. */
static void add_piece_slots(saving *save, exact_part *part, int index, int count) {
    for (int i = 1; i < count; i++)
        index = piece_at(save->s, index)->next;
    for (; count > 0; count--, index = source_at(save->s, index)->previous)
        add_index(save, &part->piece_slots, index);
}

/* Edits bring blocks to the front. Those from the last of them on are still in order. */
static void describe_moved_blocks(saving *save, exact_part *part, int collider_index) {
    const scene *s = save->s;
    int columns = shape_at(s, collider_index)->settings.columns, last = NONE, later = INT32_MAX;
    FOR_PIECES_OF(s, collider_index, index)
        last = index;
    bool is_in_order = true;
    for (int index = last; index != NONE; index = source_at(s, index)->previous) {
        int cell = source_at(s, index)->part;
        int block = block_of(columns, cell % columns, cell / columns);
        is_in_order = is_in_order && block <= later;
        if (!is_in_order && block != later)
            ADD_ROW(save, part->moved_blocks, ((moved_block_row){collider_index, block}));
        later = block;
    }
}

static void describe_pieces_of(saving *save, exact_part *part, int collider_index) {
    const collider_record *self = collider_at(save->s, collider_index);
    if (shape_at(save->s, collider_index)->settings.kind != URTO_SHAPE_TILE_MAP) {
        add_piece_slots(save, part, self->first_piece, self->piece_count);
        return;
    }
    table found = urto_blueprint_of(save->s, collider_index).tables[TABLE_BLOCKS];
    const tile_block *blocks = found.items;
    for (int block = found.count - 1; block >= 0; block--)
        add_piece_slots(save, part, blocks[block].first_piece, blocks[block].piece_count);
    describe_moved_blocks(save, part, collider_index);
}

static void describe_pieces(saving *save, exact_part *part) {
    const scene *s = save->s;
    for (int i = 0; i < save->colliders.count; i++)
        describe_pieces_of(save, part, key_low(save->colliders.items[i]));
    for (int index = s->first_free_piece; index != NONE; index = piece_at(s, index)->next)
        add_index(save, &part->piece_slots, index);
    for (int collider_index = 0; collider_index < s->colliders.count; collider_index++) {
        if (!has_own_forecasts(s, collider_index))
            continue;
        FOR_PIECES_OF(s, collider_index, index) {
            const piece_state *state = piece_state_at(s, index);
            ADD_ROW(save, part->forecasts,
                    ((forecast_row){state->box, state->travel, state->turn}));
        }
    }
}

static void describe_edits(saving *save, exact_part *part) {
    const scene *s = save->s;
    bool has_filter =
        s->settings.contact_filter || s->settings.filter_awaited == s->clock.steps + 1;
    ADD_ROW(save, part->pending,
            ((pending_row){s->layers.changed, s->all_newly_heard && s->settings.record_events,
                           s->elevations.floors_changed, has_filter, s->joints.has_overload}));
    for (int i = 0; i < s->edited.members.count; i++) {
        int index = s->edited.members.items[i];
        add_index(save, &part->edited, index);
        if (piece_at(s, index)->edits & EDIT_BOUNDS)
            add_index(save, &part->new_bounds, index);
        if (piece_at(s, index)->edits & EDIT_RULES)
            add_index(save, &part->new_rules, index);
    }
    add_set(save, &part->nudged, &s->nudged);
    add_set(save, &part->steered, &s->steered);
}

static motion_row describe_motion(const scene *s, int index) {
    const body_state *state = state_at(s, index);
    return (motion_row){state->center,
                        body_at(s, index)->placed_origin,
                        state->start_center,
                        state->start_velocity,
                        state->turned,
                        state->angle_remainder,
                        state->start_spin,
                        state->flew_freely,
                        state->reach,
                        state->thickness,
                        was_just_laid_to_rest(s, index)};
}

static void describe_island(saving *save, exact_part *part, int island_index) {
    ADD_ROW(save, part->islands, save->s->links.islands.items[island_index]);
    FOR_BODIES_OF(save->s, island_index, index)
        add_index(save, &part->island_bodies, index);
}

static void describe_bodies(saving *save, exact_part *part) {
    const scene *s = save->s;
    const graph *links = &s->links;
    for (int i = 0; i < links->awake_islands.members.count; i++)
        describe_island(save, part, links->awake_islands.members.items[i]);
    for (int index = 0; index < s->bodies.count; index++) {
        if (!is_live(body_at(s, index)->generation))
            continue;
        ADD_ROW(save, part->motions, describe_motion(s, index));
        if (!graph_is_fixed(links, index) && !graph_is_awake(links, index) &&
            graph_island_of(links, index)->first_body == index)
            describe_island(save, part, links->nodes.items[index].island);
    }
    add_set(save, &part->awake_bodies, &links->awake_bodies);
}

static void describe_joints(saving *save, exact_part *part) {
    const scene *s = save->s;
    for (int index = 0; index < s->joints.records.count; index++) {
        if (!is_live(joint_at(s, index)->generation))
            continue;
        joint_force_row row = {.color = s->links.joint_nodes.items[index].color};
        memcpy(row.forces, s->links.joints.items[index].forces, sizeof row.forces);
        ADD_ROW(save, part->joint_forces, row);
    }
    add_set(save, &part->awake_joints, &s->links.awake_joints);
}

static pair_row describe_pair(const scene *s, int index) {
    const pair *self = pair_at(s, index);
    pair_row row = {*contact_at(s, index),
                    s->links.reports.items[index],
                    urto_pairs_mix(s, index).terms,
                    {self->pieces[0], self->pieces[1]},
                    s->links.contact_nodes.items[index].color,
                    self->blow_due};
    row.touch.flags &= ~PAIR_SWEPT;
    return row;
}

static void describe_pairs(saving *save, exact_part *part) {
    const scene *s = save->s;
    save->starved |= !RESERVE(s->allocator, part->pairs, s->pair_count);
    for (int index = 0; index < s->pairs.count; index++) {
        if (is_pair(s, index)) {
            ADD_ROW(save, part->pairs, describe_pair(s, index));
            add_index(save, &part->pair_slots, index);
        }
    }
    for (int index = s->first_free_pair; index != NONE; index = pair_at(s, index)->awake_place)
        add_index(save, &part->pair_slots, index);
    for (int index = 0; index < s->pieces.count; index++)
        add_ends(save, &part->pair_ends, piece_at(s, index)->pairs, &s->pair_links);
    for (int i = 0; i < s->links.active.count; i++)
        add_index(save, &part->active_pairs, s->links.active.items[i].contact);
    for (int kind = 0; kind < PAIR_KINDS; kind++)
        for (int i = 0; i < s->awake_pairs[kind].count; i++)
            add_index(save, &part->awake_pairs, s->awake_pairs[kind].items[i].pair);
    add_set(save, &part->swept_pairs, &s->swept_pairs);
    add_set(save, &part->filtered_pairs, &s->filtered_pairs);
}

static void describe_meeting(saving *save, exact_part *part, int index) {
    const meeting *self = meeting_at(save->s, index);
    ADD_ROW(save, part->meetings,
            ((meeting_row){*self, self->entered >> THE_RECORD & 1,
                           set_has(&save->s->changed_meetings, index)}));
    int touch = self->first_touch;
    while (touch != NONE && pair_at(save->s, touch)->next_touch != NONE)
        touch = pair_at(save->s, touch)->next_touch;
    for (; touch != NONE; touch = pair_at(save->s, touch)->previous_touch)
        ADD_ROW(save, part->touches, ((touch_row){touch, part->meetings.count - 1}));
}

static void describe_meetings(saving *save, exact_part *part) {
    const scene *s = save->s;
    for (int index = 0; index < s->meetings.count; index++)
        if (meeting_exists(s, index))
            describe_meeting(save, part, index);
    for (int i = s->published_events; i < s->events.count; i++)
        ADD_ROW(save, part->unread_events, s->events.items[i]);
}

void urto_exact_describe(saving *save, exact_part *part) {
    describe_pieces(save, part);
    describe_edits(save, part);
    describe_bodies(save, part);
    describe_joints(save, part);
    describe_pairs(save, part);
    if (save->s->settings.record_events)
        describe_meetings(save, part);
}

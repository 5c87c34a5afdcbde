/* Giving pieces their slots, order, boxes and edits back, and bodies the last bits of their poses.
 */
#include "engine/scene/pieces.h"

#include "engine/scene/bodies.h"
#include "engine/scene/shapes/tile_blocks.h"
#include "engine/tools/file/exact/exact.h"

bool urto_exact_read_slots(loading *load, const char *name, const index_list *list, int used) {
    note_place(load, name, NONE);
    load->slots.count = 0;
    for (int i = 0; i < list->count; i++) {
        if (!has_room(load, RESERVE_MORE(load->s->allocator, load->slots, UINT8_MAX)))
            return false;
        for (int place = 0; place < list->items[i].length; place++)
            PUSH(load->slots, index_in_run(list->items[i], place));
    }
    return load->slots.count >= used && urto_check_slots(load);
}

bool urto_exact_queue_pieces(loading *load, const exact_part *part) {
    scene *s = load->s;
    if (!urto_exact_read_slots(load, "piece_slots", &part->piece_slots, 0) ||
        !has_room(load, urto_scene_reserve_pieces(s, load->slots.count, 0)))
        return false;
    s->pieces.count = s->piece_states.count = s->piece_sources.count = load->slots.count;
    for (int place = load->slots.count - 1; place >= 0; place--) {
        int index = load->slots.items[place];
        *edit_piece(s, index) = (piece){.pairs = EMPTY_LIST, .next = s->first_free_piece};
        s->first_free_piece = index;
    }
    return true;
}

static bool move_block(scene *s, moved_block_row row) {
    if (!is_collider(s, row.collider))
        return false;
    table blocks = urto_blueprint_of(s, row.collider).tables[TABLE_BLOCKS];
    if (!is_index(row.block, blocks.count))
        return false;
    tile_block block = ((const tile_block *)blocks.items)[row.block];
    int index = block.first_piece;
    for (int i = 1; i < block.piece_count; i++)
        index = piece_at(s, index)->next;
    for (int i = 0; i < block.piece_count; i++) {
        int previous = source_at(s, index)->previous;
        urto_pieces_unlink(s, index);
        urto_pieces_link(s, index);
        index = previous;
    }
    return true;
}

static bool has_tile_map(const scene *s, int body_index) {
    FOR_COLLIDERS_OF(s, body_index, index)
        if (shape_at(s, index)->settings.kind == URTO_SHAPE_TILE_MAP)
            return true;
    return false;
}

/* Mass is summed in the order of the pieces. */
static void weigh_again(scene *s, int index) {
    body_level level = body_at(s, index)->level;
    urto_bodies_update_mass(s, index);
    edit_body(s, index)->level = level;
}

static bool restore_motion(scene *s, int index, const motion_row *row) {
    if (body_at(s, index)->type == URTO_DYNAMIC && has_tile_map(s, index))
        weigh_again(s, index);
    body_state *state = edit_state(s, index);
    state->reach = row->reach;
    state->thickness = row->thickness;
    if (index == GROUND)
        return true;
    edit_body(s, index)->placed_origin = row->placed_origin;
    edit_body(s, index)->laid_to_rest = row->was_just_laid_to_rest ? s->clock.steps + 1 : 0;
    state->center = row->center;
    state->start_center = row->start_center;
    state->start_velocity = row->start_velocity;
    state->start_spin = row->start_spin;
    state->turned = row->turned;
    state->angle_remainder = row->angle_remainder;
    state->flew_freely = row->flew_freely;
    urto_pieces_forecast(s, &index, 1);
    return row->thickness > 0;
}

static bool restore_motions(loading *load, const exact_part *part) {
    scene *s = load->s;
    note_place(load, "motions", NONE);
    if (part->motions.count != s->body_count + 1)
        return false;
    const motion_row *row = part->motions.items;
    for (int index = 0; index < s->bodies.count; index++)
        if (is_live(body_at(s, index)->generation) && !restore_motion(s, index, row++))
            return false;
    return true;
}

static bool restore_forecast(scene *s, int index, const forecast_row *row) {
    piece_state *state = edit_piece_state(s, index);
    state->box = row->box;
    state->travel = row->travel;
    state->turn = row->turn;
    if (!piece_in_play(s, index))
        return true;
    /* Its pose was read apart from it. */
    const float most = 4 * (float)FURTHEST;
    vec2 center = state->frame.origin;
    if (!bounds_overlap(row->box, (bounds){center, center}) ||
        bounds_half_perimeter(row->box) > most)
        return false;
    urto_tree_move(tree_has(&s->awake_tree, index) ? &s->awake_tree : &s->resting_tree, index,
                   row->box);
    return true;
}

static bool restore_forecasts(loading *load, const exact_part *part) {
    scene *s = load->s;
    int row = 0;
    for (int collider_index = 0; collider_index < s->colliders.count; collider_index++) {
        if (!has_own_forecasts(s, collider_index))
            continue;
        FOR_PIECES_OF(s, collider_index, index) {
            note_place(load, "forecasts", row);
            if (row == part->forecasts.count ||
                !restore_forecast(s, index, &part->forecasts.items[row++]))
                return false;
        }
    }
    return row == part->forecasts.count;
}

static bool mark(scene *s, int index, int edits) {
    if (!is_index(index, s->pieces.count) || !piece_in_play(s, index))
        return false;
    urto_pieces_mark_one(s, index, edits);
    return true;
}

static bool add_moving_body(const scene *s, index_set *set, int index) {
    if (!is_index(index, s->bodies.count) || graph_is_fixed(&s->links, index))
        return false;
    set_add(set, index);
    return true;
}

static bool restore_edits(loading *load, const exact_part *part) {
    scene *s = load->s;
    note_place(load, "pending", NONE);
    if (part->pending.count != 1)
        return false;
    s->layers.changed = part->pending.items->changed_layers;
    s->all_newly_heard = part->pending.items->all_newly_heard;
    s->elevations.floors_changed = part->pending.items->floors_changed;
    s->joints.has_overload = part->pending.items->has_overload;
    s->settings.filter_awaited = part->pending.items->had_filter ? s->clock.steps + 1 : 0;
    for (int i = 0; i < s->edited.members.count; i++)
        edit_piece(s, s->edited.members.items[i])->edits = 0;
    set_clear(&s->edited);
    set_clear(&s->nudged);
    set_clear(&s->steered);
    REQUIRE_OF_LISTED(load, part, edited, mark(s, index, 0));
    REQUIRE_OF_LISTED(load, part, new_bounds, mark(s, index, EDIT_BOUNDS));
    REQUIRE_OF_LISTED(load, part, new_rules, mark(s, index, EDIT_RULES));
    REQUIRE_OF_LISTED(load, part, nudged, add_moving_body(s, &s->nudged, index));
    REQUIRE_OF_LISTED(load, part, steered, add_moving_body(s, &s->steered, index));
    return true;
}

bool urto_exact_restore_pieces(loading *load, const exact_part *part) {
    REQUIRE_OF_ROWS(load, part, moved_blocks, move_block(load->s, part->moved_blocks.items[row]));
    return restore_motions(load, part) && restore_forecasts(load, part) &&
           restore_edits(load, part);
}

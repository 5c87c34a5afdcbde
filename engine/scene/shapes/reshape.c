#include "engine/scene/shapes/reshape.h"

#include "engine/scene/bodies.h"
#include "engine/scene/pieces.h"
#include "engine/scene/shapes/pool.h"
#include "engine/scene/shapes/tile_blocks.h"
#include "engine/scene/sleep.h"

void urto_rebuild_begin(rebuild *work, scene *s) { *work = (rebuild){.s = s, .plans.s = s}; }

void urto_rebuild_end(rebuild *work) {
    const urto_allocator *allocator = work->s->allocator;
    RELEASE(allocator, work->plans.plans);
    RELEASE(allocator, work->plans.corners);
    RELEASE(allocator, work->plans.ring);
    RELEASE(allocator, work->old_pieces);
    RELEASE(allocator, work->by_digest);
}

bool urto_rebuild_retire(rebuild *work, int first_piece, int count) {
    if (!RESERVE_MORE(work->s->allocator, work->old_pieces, count))
        return false;
    for (int index = first_piece; count-- > 0; index = piece_at(work->s, index)->next)
        PUSH(work->old_pieces, index);
    return true;
}

static int first_slot(const rebuild *work, uint64_t digest) {
    return (int)(digest % (uint64_t)work->by_digest.count);
}
static int next_slot(const rebuild *work, int slot) {
    return slot + 1 < work->by_digest.count ? slot + 1 : 0;
}

static bool index_old_pieces(rebuild *work) {
    if (!urto_array_cover(work->s->allocator, &work->by_digest, 2 * work->old_pieces.count))
        return false;
    for (int i = 0; i < work->old_pieces.count; i++) {
        int slot = first_slot(work, source_at(work->s, work->old_pieces.items[i])->digest);
        while (work->by_digest.items[slot] != NONE)
            slot = next_slot(work, slot);
        work->by_digest.items[slot] = i;
    }
    return true;
}

/* An old piece that is just what the plan calls for, which is then no longer old; or NONE. */
static int claim(rebuild *work, uint64_t digest) {
    if (work->by_digest.count == 0)
        return NONE;
    for (int slot = first_slot(work, digest); work->by_digest.items[slot] != NONE;
         slot = next_slot(work, slot)) {
        int *old = &work->old_pieces.items[work->by_digest.items[slot]], index = *old;
        if (index != NONE && source_at(work->s, index)->digest == digest) {
            *old = NONE;
            return index;
        }
    }
    return NONE;
}

bool urto_rebuild_reserve(rebuild *work, int body_index, int tables_size) {
    scene *s = work->s;
    int count = work->plans.plans.count;
    int64_t need = 0;
    for (int i = 0; work->plans.corners.count > 0 && i < count; i++)
        need += urto_pool_need(work->plans.plans.items[i].corner_count);
    return index_old_pieces(work) && count <= INT32_MAX / 4 - s->piece_count &&
           urto_scene_reserve_pieces(s, max_int(s->pieces.count, s->piece_count + count),
                                     s->body_piece_count + (body_index == GROUND ? 0 : count)) &&
           urto_pool_reserve(s->allocator, &s->corners, need) &&
           urto_pool_reserve(s->allocator, &s->tables, urto_pool_need(tables_size));
}

static int carry_out(rebuild *work, int collider_index, const piece_plan *plan) {
    scene *s = work->s;
    int index = claim(work, plan->source.digest);
    if (index == NONE) {
        convex core = {(convex_kind)plan->kind, plan->half, plan->radius, NULL, plan->corner_count};
        if (core.kind == CONVEX_POLYGON)
            core.corners = work->plans.corners.items + plan->first_corner;
        index = urto_pieces_add(s, collider_index, &core);
    }
    piece *self = edit_piece(s, index);
    self->thickness = plan->thickness;
    self->material = plan->material;
    self->traits = plan->traits;
    self->first_edge = plan->first_edge;
    *edit_source(s, index) = plan->source;
    urto_pieces_link(s, index);
    return index;
}

/* The planned pieces end up at the front of the collider's list, in order. */
static void swap_pieces(rebuild *work, int collider_index) {
    scene *s = work->s;
    for (int i = 0; i < work->old_pieces.count; i++)
        urto_pieces_unlink(s, work->old_pieces.items[i]);
    const shape_settings *settings = &shape_at(s, collider_index)->settings;
    for (int i = work->plans.plans.count - 1; i >= 0; i--) {
        const piece_plan *plan = &work->plans.plans.items[i];
        int index = carry_out(work, collider_index, plan), cell = plan->source.part;
        if (settings->kind == URTO_SHAPE_TILE_MAP) {
            tile_block *block = edit_block(
                s, collider_index,
                block_of(settings->columns, cell % settings->columns, cell / settings->columns));
            *block = (tile_block){index, block->piece_count + 1};
        }
    }
    for (int i = 0; i < work->old_pieces.count; i++)
        if (work->old_pieces.items[i] != NONE)
            urto_pieces_leave_tree(s, work->old_pieces.items[i]);
}

/* Once their successors are in play. */
static void free_old_pieces(rebuild *work) {
    for (int i = 0; i < work->old_pieces.count; i++) {
        if (work->old_pieces.items[i] == NONE)
            continue;
        urto_hand_over(work->s, work->old_pieces.items[i]);
        urto_pieces_free(work->s, work->old_pieces.items[i]);
    }
}

void urto_rebuild_whole(rebuild *work, int collider_index, const blueprint *shape) {
    blueprint stored = *shape;
    stored.tables[TABLE_BLOCKS] = new_table(NULL, shape->tables[TABLE_BLOCKS].count);
    urto_tables_store(work->s, collider_index, &stored);
    swap_pieces(work, collider_index);
    urto_bodies_update_collider(work->s, collider_index);
    free_old_pieces(work);
}

void urto_rebuild_part(rebuild *work, int collider_index) {
    swap_pieces(work, collider_index);
    if (body_at(work->s, collider_at(work->s, collider_index)->body)->type == URTO_DYNAMIC)
        urto_bodies_update_collider(work->s, collider_index);
    else
        urto_pieces_update_first(work->s, collider_index, work->plans.plans.count);
    free_old_pieces(work);
}

bool urto_reshape(scene *s, int collider_index, const blueprint *shape) {
    const collider_record *self = collider_at(s, collider_index);
    rebuild work;
    urto_rebuild_begin(&work, s);
    bool fits = urto_plan_shape(&work.plans, shape) &&
                urto_rebuild_retire(&work, self->first_piece, self->piece_count) &&
                urto_rebuild_reserve(&work, self->body, urto_tables_size(shape));
    if (fits) {
        urto_wake(s, self->body);
        urto_rebuild_whole(&work, collider_index, shape);
    }
    urto_rebuild_end(&work);
    return fits;
}

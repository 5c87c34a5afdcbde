/* Changing some cells of a tile map. */
#include "engine/scene/shapes/reshape.h"
#include "engine/scene/shapes/tile_blocks.h"
#include "engine/scene/sleep.h"

/* Exchanges the patch's cells in the map with those in `other`, and says whether any differed. */
static bool exchange(scene *s, int collider_index, const cell_patch *patch, uint32_t *other) {
    int columns = shape_at(s, collider_index)->settings.columns;
    bool differs = false;
    for (int row = patch->row; row < patch->row + patch->rows; row++) {
        uint32_t *cells = urto_table_edit(s, collider_index, TABLE_CELLS,
                                          row * columns + patch->column, patch->columns);
        for (int column = 0; column < patch->columns; column++, other++) {
            uint32_t old = cells[column];
            differs |= old != *other;
            cells[column] = *other;
            *other = old;
        }
    }
    return differs;
}

static bool list_blocks(const scene *s, int columns, const cell_patch *patch, int_array *blocks) {
    for (int row = patch->row / BLOCK_SIDE; row < blocks_across(patch->row + patch->rows); row++) {
        for (int column = patch->column / BLOCK_SIDE;
             column < blocks_across(patch->column + patch->columns); column++) {
            if (!RESERVE_MORE(s->allocator, *blocks, 1))
                return false;
            PUSH(*blocks, row * blocks_across(columns) + column);
        }
    }
    return true;
}

static bool plan_blocks(rebuild *work, int collider_index, const int_array *blocks) {
    blueprint map = urto_blueprint_of(work->s, collider_index);
    const tile_block *present = map.tables[TABLE_BLOCKS].items;
    for (int i = 0; i < blocks->count; i++) {
        tile_block block = present[blocks->items[i]];
        if (!urto_plan_tile_block(&work->plans, &map, blocks->items[i]) ||
            !urto_rebuild_retire(work, block.first_piece, block.piece_count))
            return false;
    }
    return true;
}

static bool rebuild_blocks(scene *s, int collider_index, const cell_patch *patch) {
    int body_index = collider_at(s, collider_index)->body;
    int_array blocks = {0};
    rebuild work;
    urto_rebuild_begin(&work, s);
    bool fits = list_blocks(s, shape_at(s, collider_index)->settings.columns, patch, &blocks) &&
                plan_blocks(&work, collider_index, &blocks) &&
                urto_rebuild_reserve(&work, body_index, 0);
    if (fits) {
        for (int i = 0; i < blocks.count; i++)
            *edit_block(s, collider_index, blocks.items[i]) = (tile_block){0};
        if (body_at(s, body_index)->type == URTO_DYNAMIC)
            urto_wake(s, body_index);
        urto_rebuild_part(&work, collider_index);
    }
    urto_rebuild_end(&work);
    RELEASE(s->allocator, blocks);
    return fits;
}

bool urto_reshape_cells(scene *s, int collider_index, const cell_patch *patch) {
    ARRAY_OF(uint32_t) other = {0};
    int count = patch->columns * patch->rows;
    if (!urto_array_grow(s->allocator, &other, sizeof *other.items, count + 1))
        return false;
    for (int i = 0; i < count; i++)
        other.items[i] = patch->cells ? patch->cells[i] : 0;
    bool fits = !exchange(s, collider_index, patch, other.items) ||
                rebuild_blocks(s, collider_index, patch);
    if (!fits)
        exchange(s, collider_index, patch, other.items);
    RELEASE(s->allocator, other);
    return fits;
}

/* A tile map is merged, and rebuilt, in square blocks. They are numbered row after row. */
#ifndef URTO_SCENE_SHAPES_TILE_BLOCKS_H
#define URTO_SCENE_SHAPES_TILE_BLOCKS_H

#include "colliders/tiles/merge.h"
#include "engine/scene/shapes/tables.h"

enum {
    SPAN_ROW = 256 /* a tile piece's span is rows * SPAN_ROW + columns */
};

static inline int blocks_across(int cells) { return (cells + BLOCK_SIDE - 1) / BLOCK_SIDE; }
static inline int block_of(int columns, int column, int row) {
    return row / BLOCK_SIDE * blocks_across(columns) + column / BLOCK_SIDE;
}
static inline int rows_of(const blueprint *map) {
    return map->tables[TABLE_CELLS].count / map->settings.columns;
}

static inline tile_block *edit_block(scene *s, int collider_index, int block) {
    return urto_table_edit(s, collider_index, TABLE_BLOCKS, block, 1);
}

/* NONE for an empty cell. In a map with no kinds it may be anything else. */
static inline int kind_index_of(uint32_t cell) { return (int)(cell & ~URTO_TILE_FLIPS) - 1; }

static inline const urto_tile_kind *kind_of_cell(const blueprint *map, uint32_t cell) {
    static const urto_tile_kind full = {.is_empty = false}, empty = {.is_empty = true};
    const urto_tile_kind *kinds = map->tables[TABLE_KINDS].items;
    int index = kind_index_of(cell);
    return index == NONE ? &empty : map->tables[TABLE_KINDS].count > 0 ? &kinds[index] : &full;
}

/* A cell's size in the collider's frame, which is negative along a mirrored axis. */
static inline vec2 cell_step(const shape_settings *settings) {
    return vec2_stretch(settings->size, settings->scale);
}

#endif

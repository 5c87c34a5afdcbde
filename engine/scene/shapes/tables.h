/* A shape as the user described it. Its pieces are made from this, and made again on each edit. */
#ifndef URTO_SCENE_SHAPES_TABLES_H
#define URTO_SCENE_SHAPES_TABLES_H

#include "engine/scene/scene.h"
#include "urto/tile_map.h"

typedef enum table_name {
    TABLE_POINTS,      /* vec2, of a polygon or an edge */
    TABLE_RING_SIZES,  /* int */
    TABLE_RING_COUNTS, /* int, one for each outline */
    TABLE_SIDES, /* piece_side: how a polygon is cut. It is kept so that no scale can undo that */
    TABLE_PIECE_SIZES, /* int */
    TABLE_MATERIALS,   /* part_material, one for each point of an edge; or none at all */
    TABLE_CELLS,       /* uint32_t */
    TABLE_KINDS,       /* urto_tile_kind */
    TABLE_BLOCKS,      /* tile_block */
    TABLE_COUNT,
} table_name;

typedef struct part_material {
    urto_material material;
    bool is_set;
} part_material;

/* A block's pieces follow each other in the collider's list. */
typedef struct tile_block {
    int first_piece, piece_count;
} tile_block;

typedef struct table {
    const void *items; /* NULL for all zeros */
    int count;
    bool is_stored; /* `items` is the collider's present table, and moves with the pool */
} table;

static inline table new_table(const void *items, int count) { return (table){items, count, false}; }

typedef struct blueprint {
    shape_settings settings;
    table tables[TABLE_COUNT];
} blueprint;

static inline float scaled_radius(const shape_settings *settings) {
    return settings->radius * min_float(fabsf(settings->scale.x), fabsf(settings->scale.y));
}

/* An edit changes what it needs to in this, and hands it to urto_reshape. */
blueprint urto_blueprint_of(const scene *s, int collider_index);
/* One table of a collider that has tables. */
const void *urto_table_items(const scene *s, int collider_index, table_name name);
/* The first of `count` of its items, for writing. */
void *urto_table_edit(scene *s, int collider_index, table_name name, int first, int count);

/* How long a run of the pool they take. */
int urto_tables_size(const blueprint *shape);
/* Makes `shape` the collider's, in room already reserved. */
void urto_tables_store(scene *s, int collider_index, const blueprint *shape);
/* NONE is ignored. */
void urto_tables_give_back(scene *s, int place);

void urto_mix_material(uint64_t *hash, const urto_material *material);
void urto_mix_shape(uint64_t *hash, const scene *s, int collider_index);

#endif

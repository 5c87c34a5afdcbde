#include "engine/scene/shapes/tables.h"

#include "colliders/outlines/decompose.h"
#include "engine/base/hash.h"
#include "engine/scene/shapes/pool.h"

#include <string.h>

static const size_t item_sizes[TABLE_COUNT] = {
    [TABLE_POINTS] = sizeof(vec2),       [TABLE_RING_SIZES] = sizeof(int),
    [TABLE_RING_COUNTS] = sizeof(int),   [TABLE_SIDES] = sizeof(piece_side),
    [TABLE_PIECE_SIZES] = sizeof(int),   [TABLE_MATERIALS] = sizeof(part_material),
    [TABLE_CELLS] = sizeof(uint32_t),    [TABLE_KINDS] = sizeof(urto_tile_kind),
    [TABLE_BLOCKS] = sizeof(tile_block),
};

/* Opens a shape's run of the pool. The tables follow it. */
typedef struct directory {
    int counts[TABLE_COUNT];
    int starts[TABLE_COUNT + 1]; /* from the directory; the last is the run's length */
} directory;

static int length_of(size_t bytes) { return (int)((bytes + sizeof(corner) - 1) / sizeof(corner)); }

static directory directory_for(const blueprint *shape) {
    directory layout = {.starts = {length_of(sizeof layout)}};
    for (int name = 0; name < TABLE_COUNT; name++) {
        layout.counts[name] = shape->tables[name].count;
        layout.starts[name + 1] =
            layout.starts[name] + length_of((size_t)layout.counts[name] * item_sizes[name]);
    }
    return layout;
}

static const directory *directory_at(const scene *s, int place) {
    return (const void *)&s->tables.memory.items[place];
}

const void *urto_table_items(const scene *s, int collider_index, table_name name) {
    int place = shape_at(s, collider_index)->tables;
    return s->tables.memory.items + place + directory_at(s, place)->starts[name];
}

void *urto_table_edit(scene *s, int collider_index, table_name name, int first, int count) {
    int place = shape_at(s, collider_index)->tables;
    size_t table_start = (size_t)(place + directory_at(s, place)->starts[name]) * sizeof(corner),
           start = table_start + (size_t)first * item_sizes[name];
    urto_mark_bytes(&s->tables.memory.marks, start, (size_t)count * item_sizes[name]);
    return (char *)s->tables.memory.marked_items + start;
}

blueprint urto_blueprint_of(const scene *s, int collider_index) {
    const shape_record *self = shape_at(s, collider_index);
    blueprint shape = {.settings = self->settings};
    for (table_name name = 0; self->tables != NONE && name < TABLE_COUNT; name++)
        shape.tables[name] = (table){urto_table_items(s, collider_index, name),
                                     directory_at(s, self->tables)->counts[name], true};
    return shape;
}

int urto_tables_size(const blueprint *shape) {
    urto_shape kind = shape->settings.kind;
    bool has_tables =
        kind == URTO_SHAPE_POLYGON || kind == URTO_SHAPE_EDGE || kind == URTO_SHAPE_TILE_MAP;
    return has_tables ? directory_for(shape).starts[TABLE_COUNT] : 0;
}

void urto_tables_store(scene *s, int collider_index, const blueprint *shape) {
    int size = urto_tables_size(shape), place = size > 0 ? urto_pool_take(&s->tables, size) : NONE;
    if (place != NONE) {
        directory layout = directory_for(shape);
        corner *run = EDIT_RUN(s->tables.memory, place, size);
        memcpy(run, &layout, sizeof layout);
        for (table_name name = 0; name < TABLE_COUNT; name++) {
            const table *given = &shape->tables[name];
            const void *items =
                given->is_stored ? urto_table_items(s, collider_index, name) : given->items;
            void *to = run + layout.starts[name];
            if (items)
                memcpy(to, items, (size_t)given->count * item_sizes[name]);
            else
                memset(to, 0, (size_t)given->count * item_sizes[name]);
        }
    }
    urto_tables_give_back(s, shape_at(s, collider_index)->tables);
    *edit_shape(s, collider_index) = (shape_record){shape->settings, place};
}

void urto_tables_give_back(scene *s, int place) {
    if (place != NONE)
        urto_pool_give_back(&s->tables, place, directory_at(s, place)->starts[TABLE_COUNT]);
}

const urto_material *urto_own_material(const scene *s, const piece *self) {
    if (shape_at(s, self->collider)->settings.kind == URTO_SHAPE_EDGE)
        return &((const part_material *)urto_table_items(s, self->collider,
                                                         TABLE_MATERIALS))[self->material]
                    .material;
    return &((const urto_tile_kind *)urto_table_items(s, self->collider,
                                                      TABLE_KINDS))[self->material]
                .material;
}

void urto_mix_material(uint64_t *hash, const urto_material *material) {
    mix_integers(hash, (int)material->friction_combine, (int)material->bounciness_combine);
    mix_floats(hash, material->friction, material->bounciness);
    mix_floats(hash, material->rolling_resistance, material->surface_speed);
}

/* For a table whose items are made of 32-bit fields alone. */
static void mix_words(uint64_t *hash, const blueprint *shape, table_name name) {
    size_t size = (size_t)shape->tables[name].count * item_sizes[name];
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint32_t words[2] = {0, 0};
        const char *from = (const char *)shape->tables[name].items + at;
        if (size - at < sizeof words)
            memcpy(words, from, sizeof *words);
        else
            memcpy(words, from, sizeof words);
        mix(hash, (uint64_t)words[0] << 32 | words[1]);
    }
    mix(hash, size);
}

static void mix_tile_kind(uint64_t *hash, const urto_tile_kind *kind) {
    mix_integers(hash, kind->point_count, kind->is_empty | kind->has_material << 1);
    for (int i = 0; i < kind->point_count; i++)
        mix_vector(hash, kind->points[i]);
    if (kind->has_material)
        urto_mix_material(hash, &kind->material);
    mix_vector(hash, kind->one_way);
    mix(hash, kind->user_id);
}

void urto_mix_shape(uint64_t *hash, const scene *s, int collider_index) {
    const shape_settings *settings = &shape_at(s, collider_index)->settings;
    mix_integers(hash, (int)settings->kind | (int)settings->solid_side << 8, settings->columns);
    mix_vector(hash, settings->size);
    mix_vector(hash, settings->scale);
    mix_vector(hash, settings->one_way);
    mix_floats(hash, settings->radius, settings->one_way_slope);
    if (shape_at(s, collider_index)->tables == NONE)
        return;
    blueprint shape = urto_blueprint_of(s, collider_index);
    mix_words(hash, &shape, TABLE_POINTS);
    mix_words(hash, &shape, TABLE_RING_SIZES);
    mix_words(hash, &shape, TABLE_RING_COUNTS);
    mix_words(hash, &shape, TABLE_CELLS);
    const part_material *materials = shape.tables[TABLE_MATERIALS].items;
    for (int i = 0; i < shape.tables[TABLE_MATERIALS].count; i++) {
        mix(hash, materials[i].is_set);
        if (materials[i].is_set)
            urto_mix_material(hash, &materials[i].material);
    }
    const urto_tile_kind *kinds = shape.tables[TABLE_KINDS].items;
    for (int i = 0; i < shape.tables[TABLE_KINDS].count; i++)
        mix_tile_kind(hash, &kinds[i]);
}

/* From colliders and their shapes to rows. */
#include "engine/base/sort.h"
#include "engine/scene/elevations/elevations.h"
#include "engine/scene/shapes/tile_blocks.h"
#include "engine/tools/file/lasting/lasting.h"
#include "engine/world/colliders/definition.h"

/* Serials have 64 bits, so it takes one stable sort for each half. */
static void list_oldest_first(saving *save) {
    const scene *s = save->s;
    key_array *keys = &save->colliders;
    save->starved |= !RESERVE(s->allocator, *keys, 2 * s->collider_count + 1);
    if (save->starved)
        return;
    for (int index = 0; index < s->colliders.count; index++)
        if (is_live(collider_at(s, index)->generation))
            PUSH(*keys, make_key(0, index));
    for (int shift = 0; shift <= 32; shift += 32) {
        for (int i = 0; i < keys->count; i++) {
            int index = key_low(keys->items[i]);
            keys->items[i] = make_key((uint32_t)(collider_at(s, index)->serial >> shift), index);
        }
        urto_sort_keys(keys->items, keys->items + keys->count, keys->count, 32);
    }
}

static urto_collider_def definition_of(const scene *s, int index) {
    const collider_record *self = collider_at(s, index);
    const shape_settings *settings = &shape_at(s, index)->settings;
    return (urto_collider_def){
        .offset = self->offset,
        .angle = self->angle,
        .scale = settings->scale,
        .radius = settings->radius,
        .solid_side = settings->solid_side,
        .one_way = settings->one_way,
        .one_way_slope = settings->one_way_slope,
        .filter_contacts = self->filter_contacts,
        .density = self->density,
        .material = self->material,
        .is_trigger = self->is_trigger,
        .layer = self->layer,
        .include_layers = self->include_layers,
        .exclude_layers = self->exclude_layers,
        .group = self->group,
        .elevation_range = level_of(s, index).range,
        .enabled = self->enabled,
        .user_id = self->user_id,
    };
}

/* A material that is not in use was never checked, and may be anything. */
static urto_material sound_material(const urto_material *material) {
    held_report ignored = {0};
    const urto_context quiet = {.on_error = urto_hold_report, .error_context = &ignored};
    return urto_check_material(&CONTEXT_CALL(&quiet), "", material) ? *material
                                                                    : urto_material_defaults();
}

static void describe_tile_kind(saving *save, lasting_part *part, const urto_tile_kind *kind) {
    ADD_ROW(save, part->tile_kinds,
            ((tile_kind_row){kind->point_count, kind->is_empty, kind->has_material,
                             sound_material(&kind->material), kind->one_way, kind->user_id}));
    for (int i = 0; i < kind->point_count; i++)
        ADD_ROW(save, part->points, kind->points[i]);
}

static void describe_map(saving *save, lasting_part *part, const blueprint *map,
                         collider_row *row) {
    const urto_tile_kind *kinds = map->tables[TABLE_KINDS].items;
    const uint32_t *cells = map->tables[TABLE_CELLS].items;
    row->columns = map->settings.columns;
    row->rows = rows_of(map);
    row->kind_count = map->tables[TABLE_KINDS].count;
    for (int i = 0; i < row->kind_count; i++)
        describe_tile_kind(save, part, &kinds[i]);
    for (int first = 0, end = 1, count = row->columns * row->rows; first < count; first = end++) {
        while (end < count && end - first < UINT8_MAX && cells[end] == cells[first])
            end++;
        ADD_ROW(save, part->cell_runs,
                ((cell_run_row){(uint8_t)(end - first), (uint8_t)(cells[first] >> FLIP_SHIFT),
                                cells[first] & ~URTO_TILE_FLIPS}));
        row->run_count++;
    }
}

static void describe_points(saving *save, lasting_part *part, const table *tables,
                            collider_row *row) {
    const int *ring_counts = tables[TABLE_RING_COUNTS].items,
              *ring_sizes = tables[TABLE_RING_SIZES].items;
    const vec2 *points = tables[TABLE_POINTS].items;
    const part_material *materials = tables[TABLE_MATERIALS].items;
    row->outline_count = tables[TABLE_RING_COUNTS].count;
    row->point_count = row->shape == URTO_SHAPE_EDGE ? tables[TABLE_POINTS].count : 0;
    row->material_count = tables[TABLE_MATERIALS].count;
    for (int i = 0; i < row->outline_count; i++)
        ADD_ROW(save, part->outlines, ring_counts[i]);
    for (int i = 0; i < tables[TABLE_RING_SIZES].count; i++)
        ADD_ROW(save, part->rings, ring_sizes[i]);
    for (int i = 0; i < tables[TABLE_POINTS].count; i++)
        ADD_ROW(save, part->points, points[i]);
    const part_material unset = {urto_material_defaults(), false};
    for (int i = 0; i < row->material_count; i++)
        ADD_ROW(save, part->part_materials, materials[i].is_set ? materials[i] : unset);
}

void urto_lasting_describe_colliders(saving *save, lasting_part *part) {
    const scene *s = save->s;
    list_oldest_first(save);
    save->starved |= !RESERVE(s->allocator, part->colliders, s->collider_count);
    for (int i = 0; i < save->colliders.count; i++) {
        int index = key_low(save->colliders.items[i]);
        blueprint shape = urto_blueprint_of(s, index);
        collider_row row = {
            collider_handle(s, index).id, body_handle(s, collider_at(s, index)->body),
            definition_of(s, index),      shape.settings.kind,
            shape.settings.size,          .surface = level_of(s, index).surface};
        if (row.shape == URTO_SHAPE_TILE_MAP)
            describe_map(save, part, &shape, &row);
        else
            describe_points(save, part, shape.tables, &row);
        ADD_ROW(save, part->colliders, row);
    }
}

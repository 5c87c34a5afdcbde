/* From rows to colliders, through the calls that a game would make. */
#include "engine/scene/bodies.h"
#include "engine/tools/file/lasting/lasting.h"
#include "engine/world/colliders/definition.h"

typedef struct shape_reader {
    loading *load;
    const lasting_part *part;
    /* The first row of each table that no collider has taken. */
    int outlines, rings, points, part_materials, tile_kinds, cell_runs;
    ARRAY_OF(urto_outline) region;
    ARRAY_OF(urto_tile_kind) kinds;
    ARRAY_OF(uint32_t) cells;
} shape_reader;

/* NULL when there are not that many left, or when `count` is not at least 1. */
static const void *take_rows(loading *load, const char *name, const void *rows, int row_count,
                             size_t row_size, int *next, int count) {
    if (count < 1 || count > row_count - *next) {
        urto_refuse(&load->c, URTO_ERROR_FORMAT, "it needs %d %s, and %d are left", count, name,
                    row_count - *next);
        return NULL;
    }
    *next += count;
    return (const char *)rows + (size_t)(*next - count) * row_size;
}

#define TAKE_ROWS(r, name, wanted)                                                                 \
    take_rows((r)->load, #name, (r)->part->name.items, (r)->part->name.count,                      \
              sizeof *(r)->part->name.items, &(r)->name, wanted)

static bool read_outline(shape_reader *r) {
    const int *ring_count = TAKE_ROWS(r, outlines, 1);
    const int *sizes = ring_count ? TAKE_ROWS(r, rings, *ring_count) : NULL;
    const vec2 *points = sizes ? TAKE_ROWS(r, points, sizes[0]) : NULL;
    for (int ring = 1; points && ring < *ring_count; ring++)
        if (!TAKE_ROWS(r, points, sizes[ring]))
            return false;
    if (!points || !has_room(r->load, RESERVE_MORE(r->load->s->allocator, r->region, 1)))
        return false;
    PUSH(r->region, ((urto_outline){points, sizes, *ring_count}));
    return true;
}

static urto_collider add_polygon(shape_reader *r, const collider_row *row) {
    r->region.count = 0;
    for (int i = 0; i < row->outline_count; i++)
        if (!read_outline(r))
            return URTO_NO_COLLIDER;
    return urto_add_region(r->load->world, row->body, &row->def,
                           &(urto_region){r->region.items, r->region.count});
}

static bool read_part_materials(shape_reader *r, const collider_row *row, table *found) {
    if (row->material_count == 0)
        return true;
    if (row->material_count != row->point_count)
        return refuse_as_damaged(r->load, "material_count is neither 0 nor point_count");
    const part_material *materials = TAKE_ROWS(r, part_materials, row->material_count);
    for (int i = 0; materials && i < row->material_count; i++)
        if (!urto_check_material(&r->load->c, "a part's material", &materials[i].material))
            return false;
    *found = new_table(materials, row->material_count);
    return materials != NULL;
}

static urto_collider add_edge(shape_reader *r, const collider_row *row) {
    const vec2 *points = TAKE_ROWS(r, points, row->point_count);
    request made;
    if (!points || !urto_request_begin(&made, r->load->c, r->load->world, row->body, &row->def) ||
        !urto_check_points(&made.c, "points", points, row->point_count, 2) ||
        !read_part_materials(r, row, &made.shape.tables[TABLE_MATERIALS]))
        return URTO_NO_COLLIDER;
    made.shape.tables[TABLE_POINTS] = new_table(points, row->point_count);
    return urto_request_finish(&made, URTO_SHAPE_EDGE);
}

static bool read_tile_kind(shape_reader *r) {
    const tile_kind_row *row = TAKE_ROWS(r, tile_kinds, 1);
    if (!row ||
        !urto_check_integer(&r->load->c, "a tile's point_count", row->point_count, 0,
                            URTO_MAX_TILE_POINTS) ||
        !has_room(r->load, RESERVE_MORE(r->load->s->allocator, r->kinds, 1)))
        return false;
    urto_tile_kind kind = {.point_count = row->point_count,
                           .is_empty = row->is_empty,
                           .has_material = row->has_material,
                           .material = row->material,
                           .one_way = row->one_way,
                           .user_id = row->user_id};
    for (int i = 0; i < row->point_count; i++) {
        const vec2 *point = TAKE_ROWS(r, points, 1);
        if (!point)
            return false;
        kind.points[i] = *point;
    }
    PUSH(r->kinds, kind);
    return true;
}

static bool read_cells(shape_reader *r, const collider_row *row) {
    const cell_run_row *runs = TAKE_ROWS(r, cell_runs, row->run_count);
    if (!runs)
        return false;
    int64_t count = 0;
    for (int i = 0; i < row->run_count; i++) {
        if ((runs[i].tile & URTO_TILE_FLIPS) || runs[i].flips > URTO_TILE_FLIPS >> FLIP_SHIFT)
            return refuse_as_damaged(r->load, "a cell is out of range");
        count += runs[i].length;
    }
    if (count > URTO_MAX_CELLS || count != (int64_t)row->columns * row->rows)
        return refuse_as_damaged(r->load, "its cells do not fill its columns and rows");
    r->cells.count = 0;
    if (!has_room(r->load, RESERVE(r->load->s->allocator, r->cells, (int)count)))
        return false;
    for (int i = 0; i < row->run_count; i++)
        for (int k = 0; k < runs[i].length; k++)
            PUSH(r->cells, runs[i].tile | (uint32_t)runs[i].flips << FLIP_SHIFT);
    return true;
}

static urto_collider add_tile_map(shape_reader *r, const collider_row *row) {
    r->kinds.count = 0;
    for (int i = 0; i < row->kind_count; i++)
        if (!read_tile_kind(r))
            return URTO_NO_COLLIDER;
    if (!read_cells(r, row))
        return URTO_NO_COLLIDER;
    return urto_add_tile_map(r->load->world, row->body, &row->def,
                             &(urto_tile_map_def){row->columns, row->rows, row->size,
                                                  r->cells.items, r->kinds.items, row->kind_count});
}

static urto_collider add_shape(shape_reader *r, const collider_row *row) {
    urto_world *world = r->load->world;
    switch (row->shape) {
    case URTO_SHAPE_BOX:
        return urto_add_box(world, row->body, &row->def, row->size.x, row->size.y);
    case URTO_SHAPE_CIRCLE:
        return urto_add_circle(world, row->body, &row->def, row->def.radius);
    case URTO_SHAPE_CAPSULE:
        return urto_add_capsule(world, row->body, &row->def, row->size.x, row->size.y);
    case URTO_SHAPE_POLYGON:
        return add_polygon(r, row);
    case URTO_SHAPE_EDGE:
        return add_edge(r, row);
    case URTO_SHAPE_TILE_MAP:
        return add_tile_map(r, row);
    default:
        refuse_as_damaged(r->load, "shape is unknown");
        return URTO_NO_COLLIDER;
    }
}

static bool add_collider(shape_reader *r, const collider_row *row) {
    scene *s = r->load->s;
    collider_row near = *row;
    near.def.offset = point_within_limits(row->def.offset);
    int index = collider_index_of(s, add_shape(r, &near));
    if (index != NONE && !vec2_equal(near.def.offset, row->def.offset)) {
        edit_collider(s, index)->offset = row->def.offset;
        urto_bodies_update_collider(s, index);
    }
    return index != NONE;
}

static bool add_colliders(shape_reader *r) {
    const lasting_part *part = r->part;
    REQUIRE_OF_ROWS(r->load, part, colliders, add_collider(r, &part->colliders.items[row]));
    note_place(r->load, "colliders", NONE);
    return (r->outlines == part->outlines.count && r->rings == part->rings.count &&
            r->points == part->points.count && r->part_materials == part->part_materials.count &&
            r->tile_kinds == part->tile_kinds.count && r->cell_runs == part->cell_runs.count) ||
           refuse_as_damaged(r->load, "their shapes leave rows over");
}

bool urto_lasting_build_colliders(loading *load, const lasting_part *part) {
    shape_reader r = {.load = load, .part = part};
    bool is_built = add_colliders(&r);
    RELEASE(load->s->allocator, r.region);
    RELEASE(load->s->allocator, r.kinds);
    RELEASE(load->s->allocator, r.cells);
    return is_built;
}

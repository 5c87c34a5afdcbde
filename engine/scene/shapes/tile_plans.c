/* The pieces of a tile map: full cells merged into rectangles, and a polygon for each shaped cell.
 */
#include "engine/scene/shapes/plans.h"
#include "engine/scene/shapes/tile_blocks.h"

/* For a direction, or a point as seen from the middle of its cell. */
static vec2 flipped(vec2 v, uint32_t cell) {
    if (cell & URTO_TILE_FLIP_DIAGONAL)
        v = (vec2){v.y, v.x};
    return (vec2){cell & URTO_TILE_FLIP_X ? -v.x : v.x, cell & URTO_TILE_FLIP_Y ? -v.y : v.y};
}

static vec2 one_way_of(const blueprint *map, uint32_t cell) {
    vec2 own = kind_of_cell(map, cell)->one_way;
    return vec2_is_zero(own) ? map->settings.one_way : flipped(own, cell);
}

/* Kinds that differ only to the eye share a label. One-way cells merge only side by side, since
 * each of a stack is a platform. */
static uint32_t label_of(const blueprint *map, uint32_t cell) {
    if (kind_of_cell(map, cell)->is_empty)
        return 0;
    const urto_tile_kind *kind = kind_of_cell(map, cell);
    vec2 one_way = one_way_of(map, cell);
    uint32_t axes = (one_way.x == 0 ? MERGES_ALONG_X : 0U) | (one_way.y == 0 ? MERGES_ALONG_Y : 0U);
    uint32_t direction = (uint32_t)(one_way.x + one_way.y > 0) + 1;
    uint32_t material = kind->has_material ? (uint32_t)kind_index_of(cell) + 1 : 0;
    return (material << 2 | direction) << LABEL_SHIFT | (kind->point_count > 0 ? 0 : axes);
}

static bool plan_rectangle(plan_list *list, const blueprint *map, int column, int row, vec2 cells,
                           piece_request request) {
    vec2 step = cell_step(&map->settings), half = vec2_scale(cells, 0.5f);
    request.frame.origin = vec2_stretch(vec2_add((vec2){(float)column, (float)row}, half), step);
    convex core = {.kind = CONVEX_BOX, .half = {half.x * fabsf(step.x), half.y * fabsf(step.y)}};
    return urto_plan_piece(list, &core, &request);
}

static bool plan_shaped_cell(plan_list *list, const blueprint *map, int column, int row,
                             uint32_t cell, piece_request request) {
    const urto_tile_kind *kind = kind_of_cell(map, cell);
    const vec2 middle = {0.5f, 0.5f}, step = cell_step(&map->settings);
    if (!RESERVE(list->s->allocator, list->ring, URTO_MAX_TILE_POINTS))
        return false;
    /* Built about its own cell, so that far cells have the very shape of near ones. */
    list->ring.count = kind->point_count;
    for (int i = 0; i < kind->point_count; i++)
        list->ring.items[i] = vec2_stretch(flipped(vec2_sub(kind->points[i], middle), cell), step);
    request.frame.origin = vec2_stretch(vec2_add((vec2){(float)column, (float)row}, middle), step);
    return urto_plan_ring(list, 0, request);
}

bool urto_plan_tile_block(plan_list *list, const blueprint *map, int block) {
    const uint32_t *cells = map->tables[TABLE_CELLS].items;
    if (!cells)
        return true;
    int columns = map->settings.columns;
    int left = block % blocks_across(columns) * BLOCK_SIDE,
        top = block / blocks_across(columns) * BLOCK_SIDE;
    int width = min_int(BLOCK_SIDE, columns - left),
        height = min_int(BLOCK_SIDE, rows_of(map) - top);
    uint32_t labels[BLOCK_SIDE][BLOCK_SIDE] = {{0}};
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            labels[row][column] = label_of(map, cells[(top + row) * columns + left + column]);

    cell_rectangle rectangles[BLOCK_SIDE * BLOCK_SIDE];
    int count = urto_merge_cells(labels, rectangles);
    for (int i = 0; i < count; i++) {
        int column = left + rectangles[i].column, row = top + rectangles[i].row;
        uint32_t cell = cells[row * columns + column];
        const urto_tile_kind *kind = kind_of_cell(map, cell);
        piece_request request = {
            .frame = IDENTITY,
            .part = row * columns + column,
            .span = rectangles[i].rows * SPAN_ROW + rectangles[i].columns,
            .material = kind->has_material ? kind_index_of(cell) : NONE,
            .own_material = kind->has_material ? &kind->material : NULL,
            .solid_side = mirrored(one_way_of(map, cell), map->settings.scale),
            .traits = PIECE_ABUTS | PIECE_HAS_PARTS | PIECE_PLATFORM,
        };
        if (!(kind->point_count > 0
                  ? plan_shaped_cell(list, map, column, row, cell, request)
                  : plan_rectangle(list, map, column, row,
                                   (vec2){rectangles[i].columns, rectangles[i].rows}, request)))
            return false;
    }
    return true;
}

/* Growing the list as it fills would cost more than all the merging. */
static int likely_piece_count(const blueprint *map) {
    const uint32_t *cells = map->tables[TABLE_CELLS].items;
    int count = 0;
    for (int i = 1; cells && i < map->tables[TABLE_CELLS].count; i++)
        count += (cells[i] != 0) & (cells[i - 1] == 0);
    return count;
}

bool urto_plan_tile_map(plan_list *list, const blueprint *map) {
    if (!RESERVE(list->s->allocator, list->plans, likely_piece_count(map)))
        return false;
    for (int block = 0; block < map->tables[TABLE_BLOCKS].count; block++)
        if (!urto_plan_tile_block(list, map, block))
            return false;
    return true;
}

int urto_tile_corners(const blueprint *map, const piece_source *source,
                      vec2 corners[URTO_MAX_TILE_POINTS]) {
    static const vec2 square[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}, middle = {0.5f, 0.5f};
    uint32_t cell = ((const uint32_t *)map->tables[TABLE_CELLS].items)[source->part];
    const urto_tile_kind *kind = kind_of_cell(map, cell);
    int row = source->part / map->settings.columns, rows = source->span / SPAN_ROW,
        count = kind->point_count > 0 ? kind->point_count : 4;
    vec2 first = {(float)(source->part % map->settings.columns), (float)row},
         cells = {(float)(source->span % SPAN_ROW), (float)rows};
    for (int i = 0; i < count; i++) {
        vec2 within = kind->point_count > 0
                          ? vec2_add(flipped(vec2_sub(kind->points[i], middle), cell), middle)
                          : vec2_stretch(square[i], cells);
        corners[i] = vec2_stretch(vec2_add(first, within), cell_step(&map->settings));
    }
    return count;
}

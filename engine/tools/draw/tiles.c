/* Tile maps. A side of a piece gets a line only where no solid cell lies against it. */
#include "engine/scene/shapes/plans.h"
#include "engine/scene/shapes/tile_blocks.h"
#include "engine/scene/surfaces.h"
#include "engine/tools/draw/pieces.h"

/* Lines round smaller cells would be all that shows. */
#define LEAST_OUTLINED_PIXELS 2.5f

/* A map measured in cells. */
typedef struct grid {
    const brush *b;
    blueprint map;
    vec2 step;
} grid;

/* A line between cells: a row's if it runs along x, and otherwise a column's. */
typedef struct border {
    bool along_x;
    float level;
    int far; /* the row or column on its other side */
} border;

typedef struct span {
    float low, high;
} span;

static vec2 placed(const grid *g, vec2 cells) {
    return transform_point(g->b->frame, vec2_stretch(cells, g->step));
}

static vec2 as_along_x(const border *line, vec2 point) {
    return line->along_x ? point : (vec2){point.y, point.x};
}

/* What the cell beyond a border covers of it. */
static span cover_at(const grid *g, const border *line, int place) {
    int column = line->along_x ? place : line->far, row = line->along_x ? line->far : place,
        columns = g->map.settings.columns;
    span covered = {(float)place + 1, (float)place};
    if (column < 0 || column >= columns || row < 0 || row >= rows_of(&g->map))
        return covered;
    const piece_source cell = {.part = row * columns + column, .span = SPAN_ROW + 1};
    const urto_tile_kind *kind =
        kind_of_cell(&g->map, ((const uint32_t *)g->map.tables[TABLE_CELLS].items)[cell.part]);
    if (kind->is_empty || !vec2_is_zero(kind->one_way))
        return covered;
    vec2 corners[URTO_MAX_TILE_POINTS];
    for (int i = urto_tile_corners(&g->map, &cell, corners) - 1; i >= 0; i--) {
        vec2 point = as_along_x(line, corners[i]);
        if (point.y == line->level)
            covered = (span){min_float(covered.low, point.x), max_float(covered.high, point.x)};
    }
    return covered;
}

static void draw_span(const grid *g, const border *line, span part) {
    if (part.low < part.high)
        pen_line(g->b->p, placed(g, as_along_x(line, (vec2){part.low, line->level})),
                 placed(g, as_along_x(line, (vec2){part.high, line->level})), g->b->outline);
}

static void draw_uncovered(const grid *g, const border *line, span side) {
    for (int place = (int)side.low; (float)place < side.high; place++) {
        span covered = cover_at(g, line, place);
        if (covered.low < covered.high) {
            draw_span(g, line, (span){side.low, min_float(covered.low, side.high)});
            side.low = max_float(side.low, covered.high);
        }
    }
    draw_span(g, line, side);
}

/* `inside` is any point within the piece. */
static void draw_side(const grid *g, vec2 from, vec2 to, vec2 inside, bool can_be_covered) {
    border line = {.along_x = from.y == to.y};
    vec2 start = as_along_x(&line, from), end = as_along_x(&line, to);
    if (!can_be_covered || start.y != end.y || start.y != floorf(start.y)) {
        pen_line(g->b->p, placed(g, from), placed(g, to), g->b->outline);
        return;
    }
    if (shows_seams(g->b))
        pen_line(g->b->p, placed(g, from), placed(g, to),
                 faded(urto_ink_color(URTO_INK_PIECES), 0.6f));
    line.level = start.y;
    line.far = (int)start.y - (as_along_x(&line, inside).y > start.y);
    draw_uncovered(g, &line, (span){min_float(start.x, end.x), max_float(start.x, end.x)});
}

void urto_draw_tile_piece(const brush *b, const blueprint *map, int piece_index) {
    grid g = {b, *map, cell_step(&map->settings)};
    g.map.settings.size = g.map.settings.scale = (vec2){1, 1};
    vec2 corners[URTO_MAX_TILE_POINTS], points[URTO_MAX_TILE_POINTS], inside = {0, 0};
    int count = urto_tile_corners(&g.map, source_at(b->p->s, piece_index), corners);
    for (int i = 0; i < count; i++) {
        points[i] = placed(&g, corners[i]);
        inside = vec2_add_scaled(inside, corners[i], 1 / (float)count);
    }
    pen_fill(b->p, points, count, b->fill);
    bool is_filled = b->p->drawer.fill && b->fill.alpha > 0;
    if (is_filled &&
        max_float(fabsf(g.step.x), fabsf(g.step.y)) < LEAST_OUTLINED_PIXELS * b->p->pixel)
        return;
    for (int i = 0; i < count; i++)
        draw_side(&g, corners[i], corners[(i + 1) % count], inside,
                  !urto_is_one_way(b->p->s, piece_index));
}

/* Polygons and edges. Only what lies on the user's own outline gets a line. */
#include "colliders/outlines/decompose.h"
#include "engine/scene/pieces.h"
#include "engine/tools/draw/pieces.h"

/* A run of a collider's points: a ring, or all of an edge. */
typedef struct chain {
    const vec2 *points;
    int first, count;
    bool is_closed;
} chain;

static vec2 placed(const brush *b, const blueprint *shape, vec2 point) {
    return transform_point(b->frame, vec2_stretch(point, shape->settings.scale));
}

/* The next point in a direction that is not in the same place. At an open end the path turns back.
 */
static vec2 neighbor(const chain *line, int index, int direction) {
    for (int moves = 1; moves < line->count; moves++) {
        int place = index - line->first + moves * direction;
        if (!line->is_closed && (place < 0 || place >= line->count))
            return neighbor(line, index, -direction);
        vec2 point = line->points[line->first + (place + line->count) % line->count];
        if (!vec2_equal(point, line->points[index]))
            return point;
    }
    return line->points[index];
}

/* How far from a dent the strips on its two sides cross. */
static float trim_for(vec2 before, vec2 after, float radius, float most) {
    float sine = vec2_cross(before, after);
    return sine < 0
               ? min_float(-radius * sine / max_float(1 + vec2_dot(before, after), 1e-6f), most)
               : 0;
}

/* What a radius adds on the right of the middle one of three steps, with the corner before it. */
static void draw_band(const brush *b, const vec2 walk[4], float radius) {
    const vec2 before = right_of(walk[0], walk[1]), normal = right_of(walk[1], walk[2]),
               after = right_of(walk[2], walk[3]), along = vec2_perpendicular(normal);
    float half = urto_vec2_distance(walk[1], walk[2]) / 2;
    bool starts_open = vec2_equal(walk[0], walk[2]), ends_open = vec2_equal(walk[1], walk[3]);
    const vec2 strip[4] = {
        walk[1],
        vec2_add_scaled(vec2_add_scaled(walk[1], normal, radius), along,
                        starts_open ? 0 : trim_for(before, normal, radius, half)),
        vec2_add_scaled(vec2_add_scaled(walk[2], normal, radius), along,
                        ends_open ? 0 : -trim_for(normal, after, radius, half)),
        walk[2]};
    pen_fill(b->p, strip, 4, b->fill);
    pen_line(b->p, strip[1], strip[2], b->outline);
    float turn = starts_open ? URTO_PI : turn_between(before, normal);
    if (turn > 0)
        urto_pen_sector(b->p, walk[1], vec2_scale(before, radius), turn, b->fill, b->outline);
}

/* The band on the right of the step from one point to the next in `direction`, before any mirror.
 */
static void draw_band_from(const brush *b, const blueprint *shape, const chain *line, int from,
                           int to, int direction) {
    const vec2 scale = shape->settings.scale,
               unplaced[4] = {neighbor(line, from, -direction), line->points[from],
                              line->points[to], neighbor(line, to, direction)};
    bool is_mirrored = (scale.x < 0) != (scale.y < 0);
    vec2 walk[4];
    for (int i = 0; i < 4; i++)
        walk[is_mirrored ? 3 - i : i] = placed(b, shape, unplaced[i]);
    draw_band(b, walk, scaled_radius(&shape->settings));
}

void urto_draw_edge_piece(const brush *b, const blueprint *shape, int piece_index) {
    const vec2 *points = shape->tables[TABLE_POINTS].items;
    int count = shape->tables[TABLE_POINTS].count, part = source_at(b->p->s, piece_index)->part;
    if (2 * scaled_radius(&shape->settings) < b->p->pixel) {
        pen_line(b->p, placed(b, shape, points[part]), placed(b, shape, points[part + 1]),
                 b->outline);
    } else {
        const chain line = {points, 0, count, vec2_equal(points[0], points[count - 1])};
        draw_band_from(b, shape, &line, part, part + 1, 1);
        draw_band_from(b, shape, &line, part + 1, part, -1);
    }
    for (int end = part; shows_seams(b) && end <= part + 1; end++)
        urto_pen_dot(b->p, placed(b, shape, points[end]), 1.5f, urto_ink_color(URTO_INK_PIECES));
}

static chain ring_of(const blueprint *shape, int point) {
    const int *size = shape->tables[TABLE_RING_SIZES].items;
    int first = 0;
    for (; first + *size <= point; size++)
        first += *size;
    return (chain){shape->tables[TABLE_POINTS].items, first, *size, true};
}

static void draw_rounded_side(const brush *b, const blueprint *shape, int edge, vec2 heading) {
    chain ring = ring_of(shape, edge);
    int next = ring.first + (edge - ring.first + 1) % ring.count;
    if (vec2_dot(vec2_sub(ring.points[next], ring.points[edge]), heading) > 0)
        draw_band_from(b, shape, &ring, edge, next, 1);
    else
        draw_band_from(b, shape, &ring, next, edge, -1);
}

/* A piece with more corners than the drawer takes goes as a fan. */
static void fill_piece(const brush *b, const blueprint *shape, const piece_side *sides, int count) {
    const vec2 *points = shape->tables[TABLE_POINTS].items;
    vec2 fan[MOST_DRAWN_POINTS] = {placed(b, shape, points[sides[0].point])};
    for (int first = 1; first + 1 < count; first += MOST_DRAWN_POINTS - 2) {
        int taken = min_int(MOST_DRAWN_POINTS - 1, count - first);
        for (int i = 0; i < taken; i++)
            fan[1 + i] = placed(b, shape, points[sides[first + i].point]);
        pen_fill(b->p, fan, 1 + taken, b->fill);
    }
}

/* A convex polygon keeps the winding that it was given. */
static float winding_of(const vec2 *points, const piece_side *sides, int count) {
    const vec2 first = points[sides[0].point];
    float area = 0;
    for (int i = 2; i < count; i++)
        area += vec2_cross(vec2_sub(points[sides[i - 1].point], first),
                           vec2_sub(points[sides[i].point], first));
    return area < 0 ? -1.0f : 1.0f;
}

static void draw_whole(const brush *b, int piece_index) {
    const scene *s = b->p->s;
    const piece *self = piece_at(s, piece_index);
    transform frame = transform_compose(b->frame, source_at(s, piece_index)->frame);
    vec2 points[MOST_DRAWN_POINTS];
    for (int i = 0; i < self->corner_count; i++)
        points[i] = transform_point(frame, scene_corners(s)[self->first_corner + i].vertex);
    urto_pen_shape(b->p, points, self->corner_count, piece_state_at(s, piece_index)->radius,
                   b->fill, b->outline);
}

void urto_draw_polygon_piece(const brush *b, const blueprint *shape, int piece_index) {
    const piece *self = piece_at(b->p->s, piece_index);
    if (!(self->traits & PIECE_ABUTS) && self->kind == CONVEX_POLYGON &&
        self->corner_count <= MOST_DRAWN_POINTS) {
        draw_whole(b, piece_index);
        return;
    }
    const piece_source *source = source_at(b->p->s, piece_index);
    const piece_side *sides = (const piece_side *)shape->tables[TABLE_SIDES].items + source->part;
    const vec2 *points = shape->tables[TABLE_POINTS].items;
    fill_piece(b, shape, sides, source->span);
    float winding = winding_of(points, sides, source->span);
    for (int i = 0; i < source->span; i++) {
        vec2 from = points[sides[i].point], to = points[sides[(i + 1) % source->span].point];
        if (sides[i].edge != NONE && scaled_radius(&shape->settings) > 0)
            draw_rounded_side(b, shape, sides[i].edge, vec2_scale(vec2_sub(to, from), winding));
        else if (sides[i].edge != NONE)
            pen_line(b->p, placed(b, shape, from), placed(b, shape, to), b->outline);
        else if (shows_seams(b) && vec2_precedes(from, to))
            pen_line(b->p, placed(b, shape, from), placed(b, shape, to),
                     urto_ink_color(URTO_INK_PIECES));
    }
}

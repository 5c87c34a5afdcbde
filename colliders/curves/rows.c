#include "colliders/curves/rows.h"

/* In radians: a join that turns by more is a corner, and a heading nearer upright has no left. */
#define CORNER_TURN 0.01
#define UPRIGHT 1e-6

/* The curves from one corner to the next. The first and the last have some length. */
typedef struct stretch {
    int first, last;
    double start, end, steps;
} stretch;

/* The first from `curve` on that has some length, or the count. */
static int next_moving(const urto_spline *spline, int curve) {
    while (curve < curve_count(spline) && table_length(&spline->stations.items[curve].table) == 0)
        curve++;
    return curve;
}

static dvec3 heading_of(const urto_spline *spline, int curve, double t) {
    arc a;
    load_spline_arc(&a, spline, curve);
    return urto_bezier_motion(&a.velocity, t).heading;
}

static bool is_corner(const urto_spline *spline, int before, int after) {
    dvec3 turn = dvec3_sub(heading_of(spline, after, 0), heading_of(spline, before, 1));
    return dvec3_dot(turn, turn) > CORNER_TURN * CORNER_TURN;
}

/* Begin with a stretch whose `last` is -1. At the end it is false, and leaves the stretch. */
static bool next_stretch(const urto_spline *spline, float resolution, stretch *s) {
    int next = next_moving(spline, s->last + 1);
    if (next == curve_count(spline))
        return false;
    s->first = next;
    do {
        s->last = next;
        next = next_moving(spline, next + 1);
    } while (next < curve_count(spline) && !is_corner(spline, s->last, next));
    const station *stations = spline->stations.items;
    s->start = stations[s->first].start;
    s->end = stations[s->last].start + table_length(&stations[s->last].table);
    /* A length that the resolution divides must not gain a row by rounding. */
    s->steps =
        greater(1, ceil((s->end - s->start) / (double)resolution * (1 - (double)FLT_EPSILON)));
    return true;
}

static bool closes_at_corner(const urto_spline *spline, const stretch *last) {
    return spline->is_closed && is_corner(spline, last->last, next_moving(spline, 0));
}

double urto_count_rows(const urto_spline *spline, float resolution) {
    stretch s = {.last = -1};
    double rows = 0;
    while (next_stretch(spline, resolution, &s))
        rows += s.steps + 1;
    return rows + closes_at_corner(spline, &s);
}

static dvec3 level_left(dvec3 heading) { return dvec3_unit((dvec3){-heading.y, heading.x, 0}); }

static bool is_upright(dvec3 heading) {
    return heading.x * heading.x + heading.y * heading.y <=
           UPRIGHT * UPRIGHT * heading.z * heading.z;
}

/* For a spline that starts upright: by the first way that it leans. */
static dvec3 first_left(const urto_spline *spline) {
    for (int curve = 0; curve < curve_count(spline); curve++) {
        const urto_vec3 *points = spline->stations.items[curve].points;
        for (int i = 1; i < 4; i++) {
            dvec3 leg = dvec3_sub(dvec3_of(points[i]), dvec3_of(points[i - 1]));
            if (!is_upright(leg))
                return level_left(leg);
        }
    }
    return (dvec3){0, 1, 0};
}

/* `row` holds the one before. Passing through upright swaps the level left and turns the normal
 * over, both at once; undoing that carries the strip round a loop without a twist. */
static void turn_row(strip_row *row, dvec3 heading) {
    dvec3 left = is_upright(heading) ? row->left : level_left(heading);
    dvec3 normal = dvec3_unit(dvec3_cross(heading, left));
    double sign = dvec3_dot(left, row->left) + dvec3_dot(normal, row->normal) < -1 ? -1 : 1;
    row->left = dvec3_scale(left, sign);
    row->normal = dvec3_scale(normal, sign);
}

/* `a` is the curve of the row before. Returns t on the curve that it then is. */
static double step_to(const urto_spline *spline, const stretch *s, int step, arc *a,
                      strip_row *row) {
    bool is_last = step == (int)s->steps;
    row->distance = is_last ? s->end : s->start + (s->end - s->start) * step / s->steps;
    int curve = step == 0 ? s->first : a->index;
    while (step > 0 && curve < s->last && spline->stations.items[curve + 1].start <= row->distance)
        curve++;
    if (curve != a->index)
        load_spline_arc(a, spline, curve);
    return is_last ? 1 : urto_arc_t_at(a, row->distance - a->start);
}

void urto_lay_rows(const urto_spline *spline, float resolution, strip_row_fn *take, void *context) {
    strip_row row = {.left = first_left(spline)}, first = row;
    arc a;
    load_spline_arc(&a, spline, 0);
    stretch s = {.last = -1};
    /* Each row is handed over one turn late, so that the last can give way to the first. */
    for (int laid = 0; next_stretch(spline, resolution, &s);)
        for (int step = 0; step <= (int)s.steps; step++, laid++) {
            if (laid > 0)
                take(&row, context);
            double t = step_to(spline, &s, step, &a, &row);
            row.center = bezier_point(&a.shape, t);
            turn_row(&row, urto_bezier_motion(&a.velocity, t).heading);
            if (laid == 0)
                first = row;
        }
    if (!spline->is_closed || closes_at_corner(spline, &s))
        take(&row, context);
    first.distance = row.distance;
    if (spline->is_closed)
        take(&first, context);
}

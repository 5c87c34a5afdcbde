/* A convex shape is what lies under its top rim and not under its bottom rim. So what two share is
 * a signed sum of four terms, each what lies under the lower of two rims. Unlike clipping, this
 * needs no storage, treats arcs like lines, and is not upset by sides that coincide. */
#include "colliders/shapes/shared_area.h"

/* Up to this sine, a few terms of a series give a segment of a circle to eight digits. */
#define SMALL_SINE 0.125
/* A smaller share of the square around the first shape is only rounding. */
#define LEAST_SHARE 1e-12

typedef struct spot {
    double x, y;
} spot;

/* An area, and its first moments. */
typedef struct sums {
    double area, x, y;
} sums;

typedef struct placed_shape {
    const corner *corners;
    int count;
    double radius;
    spot origin, axis;
    int leftmost, rightmost;
    double left, right;
} placed_shape;

/* A stretch of rim: the line from `a` to `b`, or an arc around `a`. */
typedef struct span {
    spot a, b;
    double bulge; /* 0 for a line; an arc's radius, negative on a bottom rim */
    double end;   /* the x where the next begins */
} span;

/* Goes from left to right: an arc around a corner, then a side, and so on. */
typedef struct rim {
    const placed_shape *shape;
    int side; /* 1 for the top, -1 for the bottom */
    int corner;
    bool is_on_arc;
    span now;
} rim;

static double lesser_of(double a, double b) { return a < b ? a : b; }
static double greater_of(double a, double b) { return a > b ? a : b; }

static spot moved_by(const placed_shape *shape, spot from, vec2 v, double factor) {
    double x = factor * (double)v.x, y = factor * (double)v.y;
    return (spot){from.x + shape->axis.x * x - shape->axis.y * y,
                  from.y + shape->axis.y * x + shape->axis.x * y};
}

static spot vertex_of(const placed_shape *shape, int index) {
    return moved_by(shape, shape->origin, shape->corners[index].vertex, 1);
}

static placed_shape place(const convex *shape, transform frame, vec2 origin, box_outline *room) {
    convex outlined = urto_convex_outlined(shape, room);
    if (shape->kind != CONVEX_POLYGON && (shape->half.x == 0 || shape->half.y == 0)) {
        /* A flat core keeps only its two long sides. */
        int first = shape->half.y != 0;
        room->corners[0] = room->corners[first];
        room->corners[1] = room->corners[first + 2];
        outlined.count = 2;
    }
    placed_shape placed = {
        .corners = outlined.corners,
        .count = outlined.count,
        .radius = (double)shape->radius,
        .origin = {(double)frame.origin.x - (double)origin.x,
                   (double)frame.origin.y - (double)origin.y},
        .axis = {(double)frame.axis.x, (double)frame.axis.y},
        .left = DBL_MAX,
        .right = -DBL_MAX,
    };
    for (int i = 0; i < placed.count; i++) {
        double x = vertex_of(&placed, i).x;
        placed.leftmost = x < placed.left ? i : placed.leftmost;
        placed.rightmost = x >= placed.right ? i : placed.rightmost;
        placed.left = lesser_of(placed.left, x);
        placed.right = greater_of(placed.right, x);
    }
    placed.left -= placed.radius;
    placed.right += placed.radius;
    return placed;
}

static void advance(rim *walk) {
    const placed_shape *shape = walk->shape;
    int next = (walk->corner - walk->side + shape->count) % shape->count;
    vec2 normal = shape->corners[walk->side > 0 ? next : walk->corner].normal;
    spot vertex = vertex_of(shape, walk->corner);
    spot start = moved_by(shape, vertex, normal, shape->radius);
    walk->is_on_arc = !walk->is_on_arc;
    if (walk->is_on_arc) {
        double end = walk->corner == shape->rightmost ? DBL_MAX : start.x;
        walk->now = (span){vertex, {vertex.x + 1, vertex.y}, walk->side * shape->radius, end};
        return;
    }
    spot end = moved_by(shape, vertex_of(shape, next), normal, shape->radius);
    walk->now = (span){start, end, 0, end.x > start.x ? end.x : -DBL_MAX};
    walk->corner = next;
}

static double height_at(const span *s, double x) {
    double across = x - s->a.x;
    if (s->bulge == 0)
        return s->a.y + (s->b.y - s->a.y) * (across / (s->b.x - s->a.x));
    double rise = sqrt(greater_of(s->bulge * s->bulge - across * across, 0));
    return s->a.y + (s->bulge > 0 ? rise : -rise);
}

/* Between a unit circle and a chord of it, given the sine of half the chord's angle. Each halving
 * of the angle takes out a triangle, as Archimedes did. */
static double segment_area(double sine) {
    double area = 0, copies = 1;
    while (sine > SMALL_SINE) {
        double sag = 1 - sqrt(greater_of(1 - sine * sine, 0));
        area += copies * sine * sag;
        sine = sqrt(sag / 2);
        copies *= 2;
    }
    double square = sine * sine;
    double series = 2.0 / 3 + square * (1.0 / 5 + square * (3.0 / 28 + square * 5 / 72));
    return area + copies * sine * square * series;
}

/* From y = 0 up to the span. */
static sums sums_under(const span *s, double from, double to) {
    double first = height_at(s, from), last = height_at(s, to), width = to - from;
    sums total = {width * (first + last) / 2,
                  width * (from * (2 * first + last) + to * (first + 2 * last)) / 6,
                  width * (first * first + first * last + last * last) / 6};
    if (s->bulge == 0)
        return total;
    double chord_squared = width * width + (last - first) * (last - first);
    double area =
        s->bulge * fabs(s->bulge) * segment_area(sqrt(chord_squared) / fabs(2 * s->bulge));
    return (sums){total.area + area, total.x + area * s->a.x + chord_squared * (first - last) / 12,
                  total.y + area * s->a.y + chord_squared * width / 12};
}

/* Where a line meets the circle of an arc, from left to right. */
static int cross_circle(spot on, spot along, const span *arc, double xs[2]) {
    double length = along.x * along.x + along.y * along.y, x = arc->a.x - on.x, y = arc->a.y - on.y;
    double aside = along.x * y - along.y * x,
           room = arc->bulge * arc->bulge * length - aside * aside;
    if (room <= 0)
        return 0;
    double middle = on.x + along.x * (along.x * x + along.y * y) / length;
    double reach = fabs(along.x) * sqrt(room) / length;
    xs[0] = middle - reach;
    xs[1] = middle + reach;
    return 2;
}

/* Every x between `from` and `to` where the spans cross, and perhaps others, in order. */
static int find_crossings(const span *p, const span *q, double from, double to, double xs[2]) {
    if (p->bulge == 0 && q->bulge == 0) {
        double first = height_at(p, from) - height_at(q, from);
        double last = height_at(p, to) - height_at(q, to);
        if ((first < 0) == (last < 0))
            return 0;
        xs[0] = from + (to - from) * first / (first - last);
        return 1;
    }
    if (p->bulge == 0 || q->bulge == 0) {
        const span *line = p->bulge == 0 ? p : q;
        return cross_circle(line->a, (spot){line->b.x - line->a.x, line->b.y - line->a.y},
                            line == p ? q : p, xs);
    }
    spot apart = {q->a.x - p->a.x, q->a.y - p->a.y};
    double square = apart.x * apart.x + apart.y * apart.y;
    if (square == 0)
        return 0;
    double share = (1 + (p->bulge * p->bulge - q->bulge * q->bulge) / square) / 2;
    return cross_circle((spot){p->a.x + share * apart.x, p->a.y + share * apart.y},
                        (spot){-apart.y, apart.x}, p, xs);
}

static void add_lower(sums *total, int sign, const span *p, const span *q, double from, double to) {
    double xs[2];
    int count = find_crossings(p, q, from, to, xs);
    for (int i = 0; i <= count; i++) {
        double end = i < count ? lesser_of(xs[i], to) : to;
        if (end <= from)
            continue;
        sums under_p = sums_under(p, from, end), under_q = sums_under(q, from, end);
        sums lower = under_p.area < under_q.area ? under_p : under_q;
        *total = (sums){total->area + sign * lower.area, total->x + sign * lower.x,
                        total->y + sign * lower.y};
        from = end;
    }
}

static void add_rims(sums *total, rim p, rim q, double from, double to) {
    while (from < to) {
        while (p.now.end <= from)
            advance(&p);
        while (q.now.end <= from)
            advance(&q);
        double end = lesser_of(to, lesser_of(p.now.end, q.now.end));
        add_lower(total, p.side * q.side, &p.now, &q.now, from, end);
        from = end;
    }
}

static rim rim_of(const placed_shape *shape, int side) {
    return (rim){shape, side, shape->leftmost, .now.end = -DBL_MAX};
}

shared_area urto_shared_area(const convex *a, transform frame_a, const convex *b,
                             transform frame_b) {
    box_outline room_a, room_b;
    placed_shape first = place(a, frame_a, frame_a.origin, &room_a);
    placed_shape second = place(b, frame_b, frame_a.origin, &room_b);
    double from = greater_of(first.left, second.left), to = lesser_of(first.right, second.right);
    sums total = {0};
    for (int side_a = -1; side_a <= 1; side_a += 2)
        for (int side_b = -1; side_b <= 1; side_b += 2)
            add_rims(&total, rim_of(&first, side_a), rim_of(&second, side_b), from, to);
    double size = (double)(a->half.x + a->half.y + a->radius);
    if (!(total.area > LEAST_SHARE * size * size))
        return (shared_area){0};
    return (shared_area){
        total.area, vec2_add(frame_a.origin,
                             (vec2){(float)(total.x / total.area), (float)(total.y / total.area)})};
}

#include "tests/engine/queries/oracle.h"

#include <math.h>

static double lower(double a, double b) { return a < b ? a : b; }
static spot less(spot a, spot b) { return (spot){a.x - b.x, a.y - b.y}; }
static double turn(spot a, spot b, spot c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static double point_to_stroke(spot point, spot from, spot to) {
    spot along = less(to, from), arm = less(point, from);
    double squared = along.x * along.x + along.y * along.y;
    double share = squared > 0 ? (arm.x * along.x + arm.y * along.y) / squared : 0;
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    spot rest = {arm.x - share * along.x, arm.y - share * along.y};
    return sqrt(rest.x * rest.x + rest.y * rest.y);
}

static double stroke_to_stroke(spot a, spot b, spot c, spot d) {
    if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0)
        return 0;
    return lower(lower(point_to_stroke(a, c, d), point_to_stroke(b, c, d)),
                 lower(point_to_stroke(c, a, b), point_to_stroke(d, a, b)));
}

static bool encloses(const drawing *shape, spot point) {
    bool inside = false;
    for (int i = 0; shape->is_filled && i < shape->count; i++) {
        spot a = shape->strokes[i][0], b = shape->strokes[i][1];
        if ((a.y > point.y) != (b.y > point.y) && (turn(a, b, point) > 0) == (b.y > a.y))
            inside = !inside;
    }
    return inside;
}

drawing draw_point(urto_vec2 point) {
    return (drawing){.strokes = {{spot_of(point), spot_of(point)}}, .count = 1};
}

double distance_to(const drawing *shape, spot point) {
    double nearest = HUGE_VAL;
    for (int i = 0; i < shape->count; i++)
        nearest =
            lower(nearest, point_to_stroke(point, shape->strokes[i][0], shape->strokes[i][1]));
    return (encloses(shape, point) ? -nearest : nearest) - shape->radius;
}

double gap_between(const drawing *a, const drawing *b) {
    double nearest = HUGE_VAL;
    for (int i = 0; i < a->count; i++)
        for (int k = 0; k < b->count; k++)
            nearest = lower(nearest, stroke_to_stroke(a->strokes[i][0], a->strokes[i][1],
                                                      b->strokes[k][0], b->strokes[k][1]));
    for (int i = 0; i < a->count; i++)
        nearest = encloses(b, a->strokes[i][0]) ? 0 : nearest;
    for (int i = 0; i < b->count; i++)
        nearest = encloses(a, b->strokes[i][0]) ? 0 : nearest;
    return nearest - a->radius - b->radius;
}

/* Whether an end of one of a's strokes, going by `shift`, comes within `reach` of one of b's. */
static bool an_end_comes_near(const drawing *a, spot shift, const drawing *b, double reach) {
    for (int end = 0; end < 2 * a->count; end++) {
        spot from = a->strokes[end / 2][end % 2], to = {from.x + shift.x, from.y + shift.y};
        for (int k = 0; k < b->count; k++)
            if (stroke_to_stroke(from, to, b->strokes[k][0], b->strokes[k][1]) <= reach)
                return true;
    }
    return false;
}

static bool comes_near(const drawing *a, spot travel, double share, const drawing *b, double gap) {
    double reach = fmax(a->radius + b->radius + gap, 0);
    return an_end_comes_near(a, (spot){share * travel.x, share * travel.y}, b, reach) ||
           an_end_comes_near(b, (spot){-share * travel.x, -share * travel.y}, a, reach);
}

double least_gap(const drawing *a, urto_vec2 travel, const drawing *b) {
    const drawing *both[2] = {a, b};
    spot from = a->strokes[0][0], to = {from.x + (double)travel.x, from.y + (double)travel.y};
    double gap = point_to_stroke(b->strokes[0][0], from, to);
    for (int side = 0; side < 2; side++) {
        double squared = 0;
        for (int end = 0; end < 2 * both[side]->count; end++) {
            spot arm = less(both[side]->strokes[end / 2][end % 2], both[side]->strokes[0][0]);
            squared = fmax(squared, arm.x * arm.x + arm.y * arm.y);
        }
        gap -= sqrt(squared) + both[side]->radius;
    }
    return gap;
}

double distance_until(const drawing *mover, urto_vec2 travel, const drawing *target, double gap) {
    spot way = spot_of(travel);
    if (!comes_near(mover, way, 1, target, gap))
        return HUGE_VAL;
    double clear = 0, met = 1;
    for (int i = 0; i < 22; i++)
        *(comes_near(mover, way, (clear + met) / 2, target, gap) ? &met : &clear) =
            (clear + met) / 2;
    return met * hypot(way.x, way.y);
}

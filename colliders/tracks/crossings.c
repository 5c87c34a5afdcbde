#include "colliders/tracks/crossings.h"

#include "colliders/tracks/heights.h"

/* To each side: half the road, its verge, and what a coarse mesh cuts off the inside of a bend. */
#define BOX_REACH (0.5 + (double)URTO_TRACK_VERGE + 0.12)
/* Shorter boxes would be no tighter, only slower. */
#define MOST_BOXES 12
/* The sine of 40 degrees. */
#define SHALLOWEST_CROSSING 0.643
/* In curves. An overlap that is longer has run into some other stretch. */
#define LONGEST_CROSSING 7

typedef struct box_cover {
    road_box boxes[MOST_BOXES];
    int count;
} box_cover;

static double tangent_between(dvec2 a, dvec2 b) {
    return fabs(dvec2_cross(a, b)) / dvec2_dot(a, b);
}

/* The road's ends are tilted against the chord, and its middle bulges from it. */
static road_box box_between(course_sample from, course_sample to) {
    dvec2 chord = dvec2_sub(to.point, from.point);
    double half = dvec2_length(chord) / 2;
    dvec2 axis = dvec2_scale(chord, 0.5 / half);
    double tilt = greater(tangent_between(axis, from.velocity), tangent_between(axis, to.velocity));
    return (road_box){dvec2_lerp(from.point, to.point, 0.5),
                      axis,
                      {half + BOX_REACH * tilt, BOX_REACH + half * tilt / 2}};
}

road_box urto_course_box(const course *road, int curve) {
    return box_between(urto_course_sample(road, curve, 0), urto_course_sample(road, curve, 1));
}

static void cover_curve(const course *road, int curve, box_cover *cover) {
    double length = dvec2_distance(road->nodes[curve + 1].point, road->nodes[curve + 2].point);
    cover->count = min_int((int)(length / road->rules.resolution * 0.999) + 1, MOST_BOXES);
    course_sample from = urto_course_sample(road, curve, 0);
    for (int i = 0; i < cover->count; i++) {
        course_sample to = urto_course_sample(road, curve, (i + 1.0) / cover->count);
        cover->boxes[i] = box_between(from, to);
        from = to;
    }
}

static bool has_separating_side(const road_box *a, const road_box *b) {
    dvec2 gap = dvec2_unrotate(dvec2_sub(b->center, a->center), a->axis);
    dvec2 turn = dvec2_unrotate(b->axis, a->axis);
    dvec2 along = {fabs(turn.x), fabs(turn.y)}, across = {along.y, along.x};
    return fabs(gap.x) >= a->half_size.x + dvec2_dot(b->half_size, along) ||
           fabs(gap.y) >= a->half_size.y + dvec2_dot(b->half_size, across);
}

static bool boxes_overlap(const road_box *a, const road_box *b) {
    return !has_separating_side(a, b) && !has_separating_side(b, a);
}

static bool widen_crossing(open_crossing *open, open_crossing part) {
    if (open->side == 0)
        *open = part;
    open->earlier_from = lesser(open->earlier_from, part.earlier_from);
    open->earlier_to = greater(open->earlier_to, part.earlier_to);
    open->later_from = lesser(open->later_from, part.later_from);
    open->later_to = greater(open->later_to, part.later_to);
    return open->side == part.side && open->earlier_to - open->earlier_from <= LONGEST_CROSSING;
}

bool urto_course_meet(course *road, int earlier, int later) {
    if (!boxes_overlap(&road->nodes[earlier].box, &road->nodes[later].box))
        return true;
    bool may_cross = road->rules.ramp_length > 0 && later - earlier >= road->rules.shortest_loop;
    box_cover old, new;
    cover_curve(road, earlier, &old);
    cover_curve(road, later, &new);
    for (int i = 0; i < old.count; i++) {
        for (int j = 0; j < new.count; j++) {
            const road_box *a = &old.boxes[i], *b = &new.boxes[j];
            if (!boxes_overlap(a, b))
                continue;
            double sine = dvec2_cross(a->axis, b->axis);
            open_crossing part = {earlier + (double)i / old.count, earlier + (i + 1.0) / old.count,
                                  later + (double)j / new.count, later + (j + 1.0) / new.count,
                                  sine > 0 ? 1 : -1};
            if (!may_cross || fabs(sine) < SHALLOWEST_CROSSING ||
                !widen_crossing(&road->end.crossing, part))
                return false;
        }
    }
    return true;
}

static course_sample sample_place(const course *road, double place) {
    return urto_course_sample(road, (int)place, place - floor(place));
}

/* By Newton's method. False if the middles do not cross: the stretches only brushed each other. */
static bool find_crossing_point(const course *road, const open_crossing *open, dvec2 *point) {
    double earlier = (open->earlier_from + open->earlier_to) / 2;
    double later = (open->later_from + open->later_to) / 2;
    for (int round = 0; round < 4; round++) {
        course_sample a = sample_place(road, earlier), b = sample_place(road, later);
        dvec2 gap = dvec2_sub(b.point, a.point);
        double area = dvec2_cross(a.velocity, b.velocity);
        if (area * open->side <= 0)
            return false;
        earlier += dvec2_cross(gap, b.velocity) / area;
        later += dvec2_cross(gap, a.velocity) / area;
        if (earlier <= open->earlier_from || earlier >= open->earlier_to ||
            later <= open->later_from || later >= open->later_to)
            return false;
    }
    *point = sample_place(road, earlier).point;
    return true;
}

/* A face of the mesh may stick out of the overlap by its own length, and must be level too. */
static index_range curves_round(const course *road, double from, double to) {
    double face = road->rules.resolution;
    return (index_range){(int)floor(from - face), (int)floor(to + face)};
}

bool urto_course_finish_crossing(course *road, int newest) {
    const open_crossing *open = &road->end.crossing;
    if (open->side == 0)
        return true;
    course_bridge bridge = {.earlier = curves_round(road, open->earlier_from, open->earlier_to),
                            .later = curves_round(road, open->later_from, open->later_to)};
    if (open->later_to > newest || bridge.later.last > newest)
        return true;
    if (!find_crossing_point(road, open, &bridge.point) || !urto_course_pin_bridge(road, &bridge))
        return false;
    road->bridges[road->end.bridge_count++] = bridge;
    road->end.crossing = (open_crossing){0};
    return true;
}

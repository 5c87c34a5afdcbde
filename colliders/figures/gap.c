/* The gap is the greatest separation along any direction. That is found either along the normal of
 * an edge of the cores' difference, or along the line from one of its corners to the origin. */
#include "colliders/figures/gap.h"

#include "colliders/figures/line.h"
#include "colliders/figures/walk.h"

/* Until the end, an axis has any length. */
static void widen(core_gap *widest, double width, dvec2 axis) {
    if (width > widest->width)
        *widest = (core_gap){width, axis};
}

static void try_extreme(core_gap *widest, const extreme *end) {
    widen(widest, -dvec2_along(end->direction, end->point), end->direction);
}

/* `corner` is the farthest for the directions from `first` to `last`. */
static void try_corner(core_gap *widest, dvec2 corner, dvec2 first, dvec2 last) {
    dvec2 axis = dvec2_negate(corner);
    if (dvec2_cross(first, axis) > 0 && dvec2_cross(axis, last) > 0 &&
        dvec2_dot(axis, dvec2_add(first, last)) > 0)
        widen(widest, dvec2_length(axis), axis);
}

/* The arc's best if its chord is an edge. If it bulges, its best is no more than this. */
static core_gap gap_of_chord(const walk_arc *arc) {
    core_gap widest = {-dvec2_along(arc->normal, arc->from.point), arc->normal};
    try_corner(&widest, arc->from.point, arc->from.direction, arc->normal);
    try_corner(&widest, arc->to.point, arc->normal, arc->to.direction);
    return widest;
}

/* Stops early once the gap is known to be wider than `enough`. */
static core_gap walk_for_gap(const figure_core *a, const figure_core *b, double enough) {
    core_walk walk;
    urto_walk_begin(&walk, a, b);
    core_gap widest = {-HUGE_VAL, {1, 0}};
    for (int i = 0; i < QUADRANTS; i++)
        try_extreme(&widest, &walk.waiting[i].to);
    for (walk_arc arc; widest.width <= enough && walk_next(&walk, &arc);) {
        core_gap chord = gap_of_chord(&arc);
        if (chord.width <= widest.width)
            continue;
        extreme middle;
        if (urto_walk_split(&walk, &arc, &middle))
            try_extreme(&widest, &middle);
        else
            widest = chord;
    }
    return widest;
}

/* Between the bounding boxes, which for points, circles and rects are the cores themselves. */
static core_gap gap_of_boxes(const figure_core *a, const figure_core *b) {
    dvec2 ahead = dvec2_sub(b->min, a->max), behind = dvec2_sub(a->min, b->max);
    dvec2 apart = dvec2_max(ahead, behind);
    dvec2 side = {ahead.x >= behind.x ? 1 : -1, ahead.y >= behind.y ? 1 : -1};
    if (apart.x > 0 && apart.y > 0)
        return (core_gap){dvec2_length(apart), {side.x * apart.x, side.y * apart.y}};
    return apart.x >= apart.y ? (core_gap){apart.x, {side.x, 0}} : (core_gap){apart.y, {0, side.y}};
}

/* An order that depends only on the shapes, and has lines first. */
static bool comes_first(const figure_core *a, const figure_core *b) {
    if (a->is_endless != b->is_endless)
        return a->is_endless;
    if (a->count != b->count)
        return a->count > b->count;
    for (int i = 0; i < a->count; i++) {
        dvec2 corner_a = core_corner(a, i), corner_b = core_corner(b, i);
        if (!dvec2_is_zero(dvec2_sub(corner_a, corner_b)))
            return dvec2_precedes(corner_a, corner_b);
    }
    return a->radius > b->radius;
}

static core_gap gap_in_order(const figure_core *a, const figure_core *b, double enough) {
    if (a->is_endless)
        return urto_line_gap(a, b);
    core_gap boxes = gap_of_boxes(a, b);
    if (boxes.width > enough || (a->is_upright && b->is_upright))
        return boxes;
    return walk_for_gap(a, b, enough);
}

static core_gap gap_up_to(const figure_core *a, const figure_core *b, double enough) {
    if (!comes_first(b, a))
        return gap_in_order(a, b, enough);
    core_gap gap = gap_in_order(b, a, enough);
    return (core_gap){gap.width, dvec2_negate(gap.axis)};
}

core_gap urto_cores_gap(const figure_core *a, const figure_core *b) {
    core_gap gap = gap_up_to(a, b, HUGE_VAL);
    return (core_gap){gap.width, dvec2_unit(gap.axis)};
}

bool urto_cores_are_within(const figure_core *a, const figure_core *b, double reach) {
    return gap_up_to(a, b, reach).width <= reach;
}

bool urto_cores_overlap(const figure_core *a, const figure_core *b) {
    return is_overlap(a, b, gap_up_to(a, b, a->radius + b->radius + tolerance_between(a, b)));
}

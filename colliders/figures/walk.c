#include "colliders/figures/walk.h"

#include <assert.h>

/* Of b turned through half a turn. */
static dvec2 opposite_corner(const core_walk *walk, int index) {
    int place = walk->rightmost_b + index;
    return dvec2_negate(
        core_corner(walk->b, place > walk->b->count ? place - walk->b->count : place));
}

static dvec2 corner_of(const core_walk *walk, bool of_b, int index) {
    return of_b ? opposite_corner(walk, index) : core_corner(walk->a, index);
}

static inline int farthest_corner(const core_walk *walk, bool of_b, dvec2 direction, int first,
                                  int last) {
    dvec2 start = corner_of(walk, of_b, first);
    int farthest = first;
    double most = 0;
    for (int i = first + 1; i <= last; i++) {
        double reach = dvec2_dot(direction, dvec2_sub(corner_of(walk, of_b, i), start));
        if (reach > most) {
            most = reach;
            farthest = i;
        }
    }
    return farthest;
}

static extreme extreme_at(const core_walk *walk, dvec2 direction, int corner_a, int corner_b) {
    dvec2 point = dvec2_add(core_corner(walk->a, corner_a), opposite_corner(walk, corner_b));
    return (extreme){direction, point, corner_a, corner_b};
}

static extreme extreme_between(const core_walk *walk, dvec2 direction, const extreme *from,
                               const extreme *to) {
    return extreme_at(walk, direction,
                      farthest_corner(walk, false, direction, from->corner_a, to->corner_a),
                      farthest_corner(walk, true, direction, from->corner_b, to->corner_b));
}

static int corners_between(const extreme *from, const extreme *to) {
    return (to->corner_a - from->corner_a) + (to->corner_b - from->corner_b);
}

static void add_arc(core_walk *walk, const extreme *from, const extreme *to) {
    assert(walk->count < MOST_WAITING_ARCS);
    walk_arc *arc = &walk->waiting[walk->count++];
    *arc = (walk_arc){*from, *to, dvec2_right(dvec2_sub(to->point, from->point)), true};
    if (dvec2_cross(from->direction, arc->normal) <= 0)
        arc->normal = from->direction;
    else if (dvec2_cross(arc->normal, to->direction) <= 0)
        arc->normal = to->direction;
    else
        arc->is_straight = corners_between(from, to) == 1;
}

static int rightmost_corner(const figure_core *core) {
    int rightmost = 0;
    for (int i = 1; i < core->count; i++)
        if (dvec2_precedes(core_corner(core, rightmost), core_corner(core, i)))
            rightmost = i;
    return rightmost;
}

void urto_walk_begin(core_walk *walk, const figure_core *a, const figure_core *b) {
    walk->a = a;
    walk->b = b;
    walk->rightmost_b = rightmost_corner(b);
    walk->count = 0;
    extreme left = extreme_at(walk, (dvec2){-1, 0}, 0, 0);
    extreme left_again = {left.direction, left.point, a->count, b->count};
    extreme right = extreme_between(walk, (dvec2){1, 0}, &left, &left_again);
    extreme bottom = extreme_between(walk, (dvec2){0, -1}, &left, &right);
    extreme top = extreme_between(walk, (dvec2){0, 1}, &right, &left_again);
    add_arc(walk, &left, &bottom);
    add_arc(walk, &bottom, &right);
    add_arc(walk, &right, &top);
    add_arc(walk, &top, &left_again);
}

bool urto_walk_split(core_walk *walk, const walk_arc *arc, extreme *middle) {
    if (arc->is_straight)
        return false;
    *middle = extreme_between(walk, arc->normal, &arc->from, &arc->to);
    int before = corners_between(&arc->from, middle), after = corners_between(middle, &arc->to);
    if (before == 0 || after == 0)
        return false;
    if (before > after)
        add_arc(walk, &arc->from, middle);
    add_arc(walk, middle, &arc->to);
    if (before <= after)
        add_arc(walk, &arc->from, middle);
    return true;
}

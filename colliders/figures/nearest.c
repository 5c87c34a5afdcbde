/* Closest points. The gap names a point of the cores' difference. Writing that as a blend of the
 * difference's corners, the same blend of a's corners is the point of a that it came from. */
#include "colliders/figures/gap.h"
#include "colliders/figures/line.h"
#include "colliders/figures/walk.h"

typedef struct search {
    const figure_core *a;
    dvec2 target;
    dvec2 on_a;
    double miss; /* how far the best blend so far is from the target, squared */
} search;

static void try_blend(search *s, const extreme *const ends[3], const double weights[3]) {
    double total = weights[0] + weights[1] + weights[2];
    dvec2 first_on_a = core_corner(s->a, ends[0]->corner_a);
    dvec2 miss = dvec2_sub(ends[0]->point, s->target), on_a = first_on_a;
    for (int i = 1; i < 3; i++) {
        double share = weights[i] / total;
        miss = dvec2_add_scaled(miss, dvec2_sub(ends[i]->point, ends[0]->point), share);
        on_a = dvec2_add_scaled(on_a, dvec2_sub(core_corner(s->a, ends[i]->corner_a), first_on_a),
                                share);
    }
    if (dvec2_dot(miss, miss) < s->miss) {
        s->miss = dvec2_dot(miss, miss);
        s->on_a = on_a;
    }
}

static void try_chord(search *s, const extreme *from, const extreme *to) {
    dvec2 chord = dvec2_sub(to->point, from->point);
    double whole = dvec2_dot(chord, chord);
    double part = dvec2_dot(chord, dvec2_sub(s->target, from->point));
    double share = part <= 0 ? 0 : lesser(part / whole, 1);
    try_blend(s, (const extreme *[]){from, to, to}, (double[]){1 - share, share, 0});
}

/* The corners go anticlockwise. */
static void try_triangle(search *s, const extreme *first, const extreme *second,
                         const extreme *third) {
    const extreme *ends[3] = {first, second, third};
    double weights[3];
    for (int i = 0; i < 3; i++)
        weights[i] = greater(dvec2_cross(dvec2_sub(ends[(i + 1) % 3]->point, s->target),
                                         dvec2_sub(ends[(i + 2) % 3]->point, s->target)),
                             0);
    if (weights[0] + weights[1] + weights[2] > 0)
        try_blend(s, ends, weights);
}

static dvec2 locate(const figure_core *a, const figure_core *b, dvec2 target) {
    search s = {a, target, {0, 0}, HUGE_VAL};
    core_walk walk;
    urto_walk_begin(&walk, a, b);
    const walk_arc *quadrants = walk.waiting;
    try_chord(&s, &quadrants[0].from, &quadrants[2].from);
    try_triangle(&s, &quadrants[0].from, &quadrants[1].from, &quadrants[2].from);
    try_triangle(&s, &quadrants[2].from, &quadrants[3].from, &quadrants[0].from);
    for (walk_arc arc; walk_next(&walk, &arc);) {
        try_chord(&s, &arc.from, &arc.to);
        extreme middle;
        bool is_beyond = dvec2_dot(arc.normal, dvec2_sub(target, arc.from.point)) > 0;
        if (is_beyond && urto_walk_split(&walk, &arc, &middle))
            try_triangle(&s, &arc.from, &middle, &arc.to);
    }
    return s.on_a;
}

dvec2 urto_cores_nearest(const figure_core *a, const figure_core *b, core_gap gap) {
    dvec2 b_to_a = dvec2_scale(gap.axis, -greater(gap.width, 0));
    if (a->is_endless)
        return dvec2_add(urto_line_nearest(a, b), b_to_a);
    if (b->is_endless)
        return urto_line_nearest(b, a);
    return a->count == 1 ? core_corner(a, 0) : locate(a, b, b_to_a);
}

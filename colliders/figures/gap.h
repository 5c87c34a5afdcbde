/* The gap between two cores, which is negative by their depth when they overlap. */
#ifndef URTO_COLLIDERS_FIGURES_GAP_H
#define URTO_COLLIDERS_FIGURES_GAP_H

#include "colliders/figures/core.h"

typedef struct core_gap {
    double width; /* radii left out */
    dvec2 axis;   /* of length 1, from a towards b */
} core_gap;

/* Swapping two different cores negates the axis and changes no other bit. */
core_gap urto_cores_gap(const figure_core *a, const figure_core *b);
/* Whether their gap is no more than `reach`. */
bool urto_cores_are_within(const figure_core *a, const figure_core *b, double reach);
/* The rule of urto_figures_overlap, radii included. */
bool urto_cores_overlap(const figure_core *a, const figure_core *b);

static inline bool is_overlap(const figure_core *a, const figure_core *b, core_gap gap) {
    return a->is_thin && b->is_thin ? gap.width <= tolerance_between(a, b)
                                    : gap.width < a->radius + b->radius;
}

/* A point of a's core that is closest to b's, or in it. `gap` is theirs. */
dvec2 urto_cores_nearest(const figure_core *a, const figure_core *b, core_gap gap);

#endif

/* Every figure is a convex core, thickened by a radius. */
#ifndef URTO_COLLIDERS_FIGURES_CORE_H
#define URTO_COLLIDERS_FIGURES_CORE_H

#include "colliders/figures/dvec2.h"
#include "urto/figure.h"

typedef struct figure_core {
    const vec2 *points; /* a polygon's, as given; NULL when the corners are in `own` */
    dvec2 own[4];
    dvec2 position, heading; /* the pose of `points`, if it is placed */
    bool is_placed;
    int count;
    int first, step; /* the leftmost corner, and 1 or -1 to go on anticlockwise */
    double radius;
    dvec2 min, max;  /* of the corners */
    bool is_endless; /* the line through its two corners */
    bool is_upright; /* it is the whole box from `min` to `max` */
    bool is_thin;    /* it has no area, even with its radius */
} figure_core;

void urto_core_of(const urto_figure *figure, figure_core *core);
/* Carries a core that is not yet placed from a pose's own frame to the world. */
void urto_core_place(figure_core *core, dvec2 position, dvec2 heading);
/* Where a box at this angle points its width, at length 1. */
dvec2 urto_heading_of(float angle);

/* Counted anticlockwise from the leftmost. `index` is from 0 to `count`, which is 0 again. */
static inline dvec2 core_corner(const figure_core *core, int index) {
    int place = core->first + core->step * index;
    if (place < 0)
        place += core->count;
    else if (place >= core->count)
        place -= core->count;
    if (!core->points)
        return core->own[place];
    dvec2 point = dvec2_of(core->points[place]);
    return core->is_placed ? dvec2_add(core->position, dvec2_rotate(point, core->heading)) : point;
}

/* The largest magnitude of a coordinate, which sets the size of rounding. */
static inline double core_magnitude(const figure_core *core) {
    return greater(greater(-core->min.x, core->max.x), greater(-core->min.y, core->max.y));
}

static inline double tolerance_between(const figure_core *a, const figure_core *b) {
    return (double)URTO_FIGURE_TOLERANCE * greater(core_magnitude(a), core_magnitude(b));
}

#endif

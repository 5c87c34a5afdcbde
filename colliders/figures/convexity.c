#include "colliders/figures/convexity.h"

#include "colliders/figures/walk.h"

/* As shares of the largest coordinate: the thinnest polygon, and the deepest dent. */
#define THINNEST_SHARE (2 * (double)FLT_EPSILON)
#define DENT_SHARE (8 * (double)FLT_EPSILON)

/* The triangles are unsigned, so that a bow tie is refused for crossing itself. */
static bool has_area(const figure_core *core) {
    dvec2 origin = core_corner(core, 0), size = dvec2_sub(core->max, core->min);
    double twice_area = 0;
    for (int i = 1; i + 1 < core->count; i++)
        twice_area += fabs(dvec2_cross(dvec2_sub(core_corner(core, i), origin),
                                       dvec2_sub(core_corner(core, i + 1), origin)));
    return twice_area > THINNEST_SHARE * core_magnitude(core) * (size.x + size.y);
}

/* It turns left at every point, and turns back along x only once. */
static bool is_plainly_convex(const figure_core *core) {
    dvec2 before = dvec2_sub(core_corner(core, 0), core_corner(core, core->count - 1));
    bool has_turned_back = false;
    for (int i = 0; i < core->count; i++) {
        dvec2 edge = dvec2_sub(core_corner(core, i + 1), core_corner(core, i));
        if (dvec2_cross(before, edge) <= 0 || (has_turned_back && edge.x > 0))
            return false;
        has_turned_back = has_turned_back || edge.x < 0;
        before = edge;
    }
    return true;
}

/* The points of an arc that cannot be split must stay on its line, and go forwards. */
static bool keeps_to_line(const figure_core *core, const walk_arc *arc, double slack) {
    dvec2 normal = dvec2_unit(arc->normal);
    double progress = 0;
    for (int i = arc->from.corner_a + 1; i <= arc->to.corner_a; i++) {
        dvec2 offset = dvec2_sub(core_corner(core, i), arc->from.point);
        double along = dvec2_cross(normal, offset);
        if (fabs(dvec2_dot(normal, offset)) > slack || along < progress - slack)
            return false;
        progress = greater(progress, along);
    }
    return true;
}

/* The walk's normals turn left once round, so a ring that follows its edges is convex. */
static bool follows_its_hull(const figure_core *core) {
    const figure_core origin = {.count = 1, .step = 1};
    double slack = DENT_SHARE * core_magnitude(core);
    core_walk walk;
    urto_walk_begin(&walk, core, &origin);
    extreme middle;
    for (walk_arc arc; walk_next(&walk, &arc);)
        if (!urto_walk_split(&walk, &arc, &middle) && !keeps_to_line(core, &arc, slack))
            return false;
    return true;
}

polygon_fault urto_figure_polygon_fault(const urto_figure *polygon) {
    figure_core core;
    urto_core_of(polygon, &core);
    if (!has_area(&core))
        return POLYGON_NO_AREA;
    return is_plainly_convex(&core) || follows_its_hull(&core) ? POLYGON_SOUND : POLYGON_NOT_CONVEX;
}

#include "colliders/figures/core.h"

dvec2 urto_heading_of(float angle) { return dvec2_unit(dvec2_of(urto_axis_of(angle))); }

static void outline_rect(figure_core *core, dvec2 min, dvec2 max) {
    core->own[0] = min;
    core->own[1] = (dvec2){max.x, min.y};
    core->own[2] = max;
    core->own[3] = (dvec2){min.x, max.y};
    core->count = 4;
}

static void outline_box(figure_core *core, dvec2 center, dvec2 half, dvec2 heading) {
    outline_rect(core, dvec2_negate(half), half);
    for (int i = 0; i < core->count; i++)
        core->own[i] = dvec2_add(center, dvec2_rotate(core->own[i], heading));
}

static bool runs_clockwise(const vec2 *points, int count) {
    dvec2 origin = dvec2_of(points[0]);
    double twice_area = 0;
    for (int i = 1; i + 1 < count; i++)
        twice_area += dvec2_cross(dvec2_sub(dvec2_of(points[i]), origin),
                                  dvec2_sub(dvec2_of(points[i + 1]), origin));
    return twice_area < 0;
}

/* Finds the bounds and the leftmost corner. */
static void survey(figure_core *core, int step) {
    core->first = 0;
    core->step = 1;
    dvec2 leftmost = core_corner(core, 0), min = leftmost, max = leftmost;
    int first = 0;
    for (int i = 1; i < core->count; i++) {
        dvec2 corner = core_corner(core, i);
        min = dvec2_min(min, corner);
        max = dvec2_max(max, corner);
        if (dvec2_precedes(corner, leftmost)) {
            leftmost = corner;
            first = i;
        }
    }
    core->first = first;
    core->step = step;
    core->min = min;
    core->max = max;
}

/* Writes the corners, and says whether they enclose an area. */
static bool outline(const urto_figure *figure, figure_core *core) {
    dvec2 a = dvec2_of(figure->a), b = dvec2_of(figure->b);
    switch (figure->kind) {
    case URTO_FIGURE_RECT:
        outline_rect(core, a, b);
        return a.x < b.x && a.y < b.y;
    case URTO_FIGURE_BOX:
        outline_box(core, a, b, urto_heading_of(figure->angle));
        return b.x > 0 && b.y > 0;
    case URTO_FIGURE_POLYGON:
        core->points = figure->points;
        core->count = figure->count;
        return true;
    default:
        core->own[0] = a;
        core->own[1] = b;
        core->count =
            figure->kind == URTO_FIGURE_POINT || figure->kind == URTO_FIGURE_CIRCLE ? 1 : 2;
        return false;
    }
}

void urto_core_of(const urto_figure *figure, figure_core *core) {
    core->points = NULL;
    core->is_placed = false;
    core->radius = (double)figure->radius;
    core->is_thin = !outline(figure, core) && core->radius == 0;
    core->is_endless = figure->kind == URTO_FIGURE_LINE;
    core->is_upright = core->count == 1 || figure->kind == URTO_FIGURE_RECT;
    survey(core, core->points && runs_clockwise(core->points, core->count) ? -1 : 1);
}

void urto_core_place(figure_core *core, dvec2 position, dvec2 heading) {
    core->position = position;
    core->heading = heading;
    core->is_placed = true;
    for (int i = 0; !core->points && i < core->count; i++)
        core->own[i] = dvec2_add(position, dvec2_rotate(core->own[i], heading));
    core->is_upright = core->is_upright && (core->count == 1 || heading.y == 0);
    survey(core, core->step);
}

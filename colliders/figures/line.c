#include "colliders/figures/line.h"

static dvec2 direction_of(const figure_core *line) {
    return dvec2_sub(core_corner(line, 1), core_corner(line, 0));
}

static double height_over(const figure_core *line, dvec2 point) {
    return dvec2_along(dvec2_left(direction_of(line)), dvec2_sub(point, core_corner(line, 0)));
}

static bool lines_cross(const figure_core *line, const figure_core *other) {
    if (!other->is_endless)
        return false;
    dvec2 first = direction_of(line), second = direction_of(other);
    return fabs(dvec2_cross(first, second)) >
           (double)URTO_FIGURE_TOLERANCE * dvec2_length(first) * dvec2_length(second);
}

/* The corners of a core that are farthest to the right and to the left of a line. */
typedef struct spread {
    dvec2 lowest, highest;
    double low, high;
} spread;

static spread spread_of(const figure_core *line, const figure_core *other) {
    dvec2 direction = direction_of(line), lowest = core_corner(other, 0), highest = lowest;
    for (int i = 1; i < other->count; i++) {
        dvec2 corner = core_corner(other, i);
        if (dvec2_cross(direction, dvec2_sub(corner, lowest)) < 0)
            lowest = corner;
        if (dvec2_cross(direction, dvec2_sub(corner, highest)) > 0)
            highest = corner;
    }
    return (spread){lowest, highest, height_over(line, lowest), height_over(line, highest)};
}

core_gap urto_line_gap(const figure_core *line, const figure_core *other) {
    dvec2 normal = dvec2_unit(dvec2_left(direction_of(line)));
    if (lines_cross(line, other))
        return (core_gap){-HUGE_VAL, normal};
    spread across = spread_of(line, other);
    return across.low >= -across.high ? (core_gap){across.low, normal}
                                      : (core_gap){-across.high, dvec2_negate(normal)};
}

dvec2 urto_line_nearest(const figure_core *line, const figure_core *other) {
    spread across = spread_of(line, other);
    if (lines_cross(line, other) || (across.low < 0 && across.high > 0))
        return dvec2_lerp(across.lowest, across.highest, across.low / (across.low - across.high));
    return across.low >= 0 ? across.lowest : across.highest;
}

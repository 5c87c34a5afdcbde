#include "colliders/figures/cloud.h"

#include "colliders/figures/rounding.h"
#include "colliders/figures/walk.h"
#include "urto/bounds.h"

#include <float.h>

/* More than rounding a point to floats can move it, as a share of its largest coordinate. */
#define ROUNDING_SHARE (2 * (double)FLT_EPSILON)
/* More than the error of urto_sin and urto_cos can take off a radius, as a share of it. */
#define SINE_ERROR_SHARE 2e-6

typedef void disc_fn(void *state, dvec2 center, double radius);

static inline void for_each_disc(const cloud *shape, disc_fn *visit, void *state) {
    for (int i = 0; i < shape->count; i++) {
        if (shape->points) {
            visit(state, dvec2_of(shape->points[i]), 0);
            continue;
        }
        figure_core core;
        urto_core_of(&shape->parts[i], &core);
        for (int corner = 0; corner < core.count; corner++)
            visit(state, core_corner(&core, corner), core.radius);
    }
}

typedef struct framed_extent {
    dvec2 origin, heading;
    extent box;
} framed_extent;

static void extend(void *state, dvec2 center, double radius) {
    framed_extent *framed = state;
    dvec2 seen = dvec2_unrotate(dvec2_sub(center, framed->origin), framed->heading);
    extend_to_disc(&framed->box, seen, radius);
}

extent urto_cloud_extent(const cloud *shape, dvec2 origin, dvec2 heading) {
    framed_extent framed = {origin, heading, NO_EXTENT};
    for_each_disc(shape, extend, &framed);
    return framed.box;
}

urto_figure urto_cloud_rect(const cloud *shape) {
    extent box = urto_cloud_extent(shape, (dvec2){0, 0}, (dvec2){1, 0});
    return urto_figure_rect((vec2){rounded_down(box.min.x), rounded_down(box.min.y)},
                            (vec2){rounded_up(box.max.x), rounded_up(box.max.y)});
}

static void count_disc(void *state, dvec2 center, double radius) {
    (void)center, (void)radius;
    ++*(int *)state;
}

int urto_cloud_ball_count(const cloud *shape) {
    int count = 0;
    for_each_disc(shape, count_disc, &count);
    return count;
}

static void add_ball(void *state, dvec2 center, double radius) {
    ball_set *balls = state;
    balls->items[balls->count++] = (ball){{center.x, center.y, 0}, radius};
}

void urto_cloud_add_balls(const cloud *shape, ball_set *balls) {
    for_each_disc(shape, add_ball, balls);
}

int urto_cloud_hull_capacity(const cloud *shape) {
    int round_parts = 0;
    for (int i = 0; shape->parts && i < shape->count; i++)
        round_parts += shape->parts[i].radius > 0;
    return urto_cloud_ball_count(shape) + round_parts * (URTO_HULL_ROUND_SIDES + QUADRANTS);
}

static double rounding_margin(const figure_core *core) {
    return ROUNDING_SHARE * (core_magnitude(core) + core->radius) + 2 * (double)FLT_TRUE_MIN;
}

/* The core swept by a regular polygon that holds its radius. */
static void add_round_part(hull_builder *hull, const figure_core *core) {
    const float half_side = URTO_PI / URTO_HULL_ROUND_SIDES;
    double reach = (core->radius * (1 + SINE_ERROR_SHARE) + rounding_margin(core)) /
                   urto_heading_of(half_side).x;
    vec2 corners[URTO_HULL_ROUND_SIDES];
    for (int i = 0; i < URTO_HULL_ROUND_SIDES; i++)
        corners[i] =
            i < URTO_HULL_ROUND_SIDES / QUADRANTS
                ? dvec2_rounded(dvec2_scale(urto_heading_of((float)(2 * i + 1) * half_side), reach))
                : vec2_perpendicular(corners[i - URTO_HULL_ROUND_SIDES / QUADRANTS]);
    urto_figure pen = urto_figure_polygon(corners, URTO_HULL_ROUND_SIDES);
    figure_core pen_core;
    urto_core_of(&pen, &pen_core);
    core_walk walk;
    urto_walk_begin(&walk, core, &pen_core);
    extreme middle;
    for (walk_arc arc; walk_next(&walk, &arc);)
        if (!urto_walk_split(&walk, &arc, &middle))
            urto_hull_add(hull, dvec2_rounded(arc.from.point));
}

static bool has_float_corners(const figure_core *core) {
    for (int i = 0; i < core->count; i++) {
        dvec2 corner = core_corner(core, i);
        if (!dvec2_is_zero(dvec2_sub(corner, dvec2_of(dvec2_rounded(corner)))))
            return false;
    }
    return true;
}

static void add_part(hull_builder *hull, urto_figure part) {
    figure_core core;
    urto_core_of(&part, &core);
    if (core.radius > 0) {
        add_round_part(hull, &core);
        return;
    }
    if (part.kind == URTO_FIGURE_BOX && !has_float_corners(&core)) {
        float margin = (float)rounding_margin(&core);
        part.b = vec2_add(part.b, (vec2){margin, margin});
        urto_core_of(&part, &core);
    }
    for (int i = 0; i < core.count; i++)
        urto_hull_add(hull, dvec2_rounded(core_corner(&core, i)));
}

void urto_cloud_wrap(const cloud *shape, hull_builder *hull) {
    for (int i = 0; i < shape->count; i++) {
        if (shape->points)
            urto_hull_add(hull, shape->points[i]);
        else
            add_part(hull, shape->parts[i]);
    }
    urto_hull_wrap(hull);
}

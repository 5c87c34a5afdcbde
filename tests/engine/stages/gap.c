#include "tests/engine/stages/gap.h"

#include "tests/support/check.h"

#include <math.h>

typedef struct point {
    double x, y;
} point;

typedef struct outline {
    point points[16];
    int count;
    int sides; /* side i runs from point i to the next; a circle has one, of no length */
    bool has_inside;
} outline;

static outline outline_of(const urto_world *world, urto_collider collider) {
    outline result = {0};
    urto_vec2 local[COUNT_OF(result.points)];
    result.count = urto_collider_points(world, collider, local, COUNT_OF(local));
    assert_in_range(result.count, 1, COUNT_OF(local));
    bool is_edge = urto_collider_shape(world, collider) == URTO_SHAPE_EDGE;
    result.sides = is_edge ? result.count - 1 : result.count;
    result.has_inside = !is_edge && result.count > 2;
    for (int i = 0; i < result.count; i++) {
        urto_vec2 scale = urto_collider_scale(world, collider),
                  scaled = {local[i].x * scale.x, local[i].y * scale.y};
        urto_vec2 placed = urto_pose_to_world(urto_collider_pose(world, collider), scaled);
        result.points[i] = (point){(double)placed.x, (double)placed.y};
    }
    return result;
}

static point end_of(const outline *shape, int side) {
    return shape->points[(side + 1) % shape->count];
}

/* Positive when `tested` is to the left of the line. */
static double turn(point from, point to, point tested) {
    return (to.x - from.x) * (tested.y - from.y) - (to.y - from.y) * (tested.x - from.x);
}

static double distance_to_segment(point from, point to, point tested) {
    point along = {to.x - from.x, to.y - from.y};
    point offset = {tested.x - from.x, tested.y - from.y};
    double squared = along.x * along.x + along.y * along.y;
    double fraction = squared > 0 ? (offset.x * along.x + offset.y * along.y) / squared : 0;
    fraction = fmax(0, fmin(1, fraction));
    return hypot(offset.x - fraction * along.x, offset.y - fraction * along.y);
}

static bool contains(const outline *shape, point tested) {
    int crossings = 0;
    for (int i = 0; i < shape->sides; i++) {
        point from = shape->points[i], to = end_of(shape, i);
        crossings += (from.y > tested.y) != (to.y > tested.y) &&
                     (turn(from, to, tested) > 0) == (to.y > from.y);
    }
    return shape->has_inside && crossings % 2 == 1;
}

/* A corner that a sweep has left on a side is on either side of it by rounding. */
#define ROUNDING 1e-6

static bool straddles(point from, point to, point first, point second) {
    double a = turn(from, to, first), b = turn(from, to, second);
    return a * b < 0 && fmin(fabs(a), fabs(b)) > ROUNDING * hypot(to.x - from.x, to.y - from.y);
}

static bool sides_cross(point a, point b, point c, point d) {
    return straddles(a, b, c, d) && straddles(c, d, a, b);
}

/* From the points of one outline to the sides of the other; -1 when the outlines overlap. */
static double distance_one_way(const outline *from, const outline *to) {
    double least = HUGE_VAL;
    for (int i = 0; i < from->count; i++) {
        for (int j = 0; j < to->sides; j++) {
            if (i < from->sides &&
                sides_cross(from->points[i], end_of(from, i), to->points[j], end_of(to, j))) {
                return -1;
            }
            least = fmin(least, distance_to_segment(to->points[j], end_of(to, j), from->points[i]));
        }
    }
    return contains(to, from->points[0]) ? -1 : least;
}

double gap_between(const urto_world *world, urto_collider a, urto_collider b) {
    outline first = outline_of(world, a);
    outline second = outline_of(world, b);
    double radii = (double)(urto_collider_radius(world, a) + urto_collider_radius(world, b));
    return fmin(distance_one_way(&first, &second), distance_one_way(&second, &first)) - radii;
}

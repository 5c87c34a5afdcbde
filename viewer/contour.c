#include "viewer/contour.h"

#include <math.h>

#define FLATNESS 0.05f      /* pixels that a chord may stray from its arc */
#define SHORTEST_SIDE 0.05f /* pixels; a shorter side has no reliable direction */
#define LONGEST_MITER 3.0f  /* keeps a sharp corner from growing a spike */
#define FEWEST_TURN_CORNERS 8
#define MOST_TURN_CORNERS 256

size_t viewer_contour_capacity(int point_count) {
    return (size_t)(point_count > MOST_TURN_CORNERS ? point_count : MOST_TURN_CORNERS);
}

static void append(viewer_contour *contour, urto_vec2 point) {
    if (contour->count == 0 ||
        urto_vec2_distance(point, contour->corners[contour->count - 1].point) >= SHORTEST_SIDE)
        contour->corners[contour->count++].point = point;
}

static void drop_closing_repeat(viewer_contour *contour) {
    while (contour->count > 1 &&
           urto_vec2_distance(contour->corners[0].point,
                              contour->corners[contour->count - 1].point) < SHORTEST_SIDE)
        contour->count--;
}

static bool turns_left(const urto_vec2 *points, int count) {
    float area = 0;
    for (int i = 2; i < count; i++)
        area += urto_vec2_cross(urto_vec2_sub(points[i - 1], points[0]),
                                urto_vec2_sub(points[i], points[0]));
    return area >= 0;
}

static void trace_sharp(viewer_contour *contour, const urto_vec2 *points, int count) {
    bool forwards = turns_left(points, count);
    for (int i = 0; i < count; i++)
        append(contour, points[forwards ? i : count - 1 - i]);
}

static urto_vec2 farthest_along(const urto_vec2 *points, int count, urto_vec2 direction) {
    urto_vec2 best = points[0];
    for (int i = 1; i < count; i++)
        if (urto_vec2_dot(urto_vec2_sub(points[i], best), direction) > 0)
            best = points[i];
    return best;
}

/* Walks once round the compass, starting square to the first side and half a step on, so that a
 * capsule's straight sides come out parallel to its axis. */
static void trace_rounded(viewer_contour *contour, const urto_vec2 *points, int count,
                          float radius) {
    float wanted = URTO_PI * sqrtf(radius / (2 * FLATNESS));
    int steps = 2 * (int)(fminf(fmaxf(wanted, FEWEST_TURN_CORNERS), MOST_TURN_CORNERS) / 2);
    urto_vec2 side = urto_vec2_sub(points[count > 1 ? 1 : 0], points[0]);
    float start = atan2f(side.y, side.x) - URTO_PI / 2;
    float step = 2 * URTO_PI / (float)steps;
    /* The chords, not their ends, are to lie on the true boundary. */
    float reach = radius / cosf(step / 2);
    for (int i = 0; i < steps; i++) {
        float angle = start + step * ((float)i + 0.5f);
        urto_vec2 direction = {cosf(angle), sinf(angle)};
        append(contour, urto_vec2_add(farthest_along(points, count, direction),
                                      urto_vec2_scale(direction, reach)));
    }
}

/* Of the side that leaves corner `index`. */
static urto_vec2 side_normal(const viewer_contour *contour, int index) {
    urto_vec2 next = contour->corners[(index + 1) % contour->count].point;
    return urto_vec2_perpendicular(
        urto_vec2_normalize(urto_vec2_sub(contour->corners[index].point, next)));
}

static urto_vec2 miter(urto_vec2 normal_before, urto_vec2 normal_after) {
    urto_vec2 mean = urto_vec2_lerp(normal_before, normal_after, 0.5f);
    return urto_vec2_scale(urto_vec2_normalize(mean),
                           1 / fmaxf(urto_vec2_length(mean), 1 / LONGEST_MITER));
}

static void measure_corners(viewer_contour *contour) {
    urto_vec2 middle = {0, 0};
    for (int i = 0; i < contour->count; i++)
        middle = urto_vec2_lerp(middle, contour->corners[i].point, 1 / (float)(i + 1));

    urto_vec2 before = side_normal(contour, contour->count - 1);
    contour->depth = INFINITY;
    for (int i = 0; i < contour->count; i++) {
        viewer_corner *corner = &contour->corners[i];
        urto_vec2 after = side_normal(contour, i);
        corner->outward = miter(before, after);
        float distance = urto_vec2_dot(urto_vec2_sub(corner->point, middle), after);
        contour->depth = fminf(contour->depth, fmaxf(distance, 0));
        before = after;
    }
}

viewer_contour viewer_contour_trace(const urto_vec2 *points, int count, float radius,
                                    viewer_corner *corners) {
    viewer_contour contour = {.corners = corners};
    if (radius > 0)
        trace_rounded(&contour, points, count, radius);
    else
        trace_sharp(&contour, points, count);
    drop_closing_repeat(&contour);
    if (contour.count < 3)
        contour.count = 0;
    else
        measure_corners(&contour);
    return contour;
}

#include "tests/colliders/figures/oracle.h"

#define LINE_STRETCH 1e5

static urto_vec2 shaken(generator *source, urto_vec2 point) {
    point.x = nextafterf(point.x, point.x + random_between(source, -1, 1));
    point.y = nextafterf(point.y, point.y + random_between(source, -1, 1));
    return point;
}

static int add_mess(generator *source, const urto_vec2 *corners, int count, urto_vec2 *points) {
    int total = 0;
    for (int i = 0; i < count; i++) {
        points[total++] = corners[i];
        if (random_one_in(source, 3))
            points[total++] = corners[i];
        if (random_one_in(source, 3))
            points[total++] = shaken(source, corners[i]);
        if (random_one_in(source, 3))
            points[total++] = urto_vec2_lerp(corners[i], corners[(i + 1) % count], 0.3f);
    }
    return total;
}

static urto_figure random_polygon(generator *source, urto_vec2 center, urto_vec2 *points) {
    urto_vec2 corners[MOST_POINTS / 4];
    int count = 3 + random_index(source, COUNT_OF(corners) - 2);
    float width = random_between(source, 0.2f, 2), height = random_between(source, 0.2f, 2);
    float tilt = random_between(source, -3, 3), winding = random_one_in(source, 2) ? 1 : -1;
    for (int i = 0; i < count; i++) {
        float angle =
            winding * ((float)i + random_between(source, 0, 0.7f)) * 2 * URTO_PI / (float)count;
        urto_vec2 point = {width * urto_cos(angle), height * urto_sin(angle)};
        points[i] = corners[i] = urto_vec2_add(center, urto_vec2_rotate(point, tilt));
    }
    return urto_figure_polygon(
        points, random_one_in(source, 2) ? count : add_mess(source, corners, count, points));
}

static urto_figure figure_from(urto_figure_kind kind, urto_vec2 a, urto_vec2 arm, float size) {
    urto_vec2 b = urto_vec2_add(a, arm), extent = {fabsf(arm.x), fabsf(arm.y)};
    switch (kind) {
    case URTO_FIGURE_POINT:
        return urto_figure_point(a);
    case URTO_FIGURE_LINE:
        return urto_figure_line(a, arm.x == 0 && arm.y == 0 ? vec2(a.x + 1, a.y) : b);
    case URTO_FIGURE_SEGMENT:
        return urto_figure_segment(a, b);
    case URTO_FIGURE_CIRCLE:
        return urto_figure_circle(a, size);
    case URTO_FIGURE_CAPSULE:
        return urto_figure_capsule(a, b, size);
    case URTO_FIGURE_RECT:
        return urto_figure_rect(a, urto_vec2_add(a, extent));
    default:
        return urto_figure_box(a, extent.x, extent.y, 0);
    }
}

void random_figure(generator *source, urto_figure_kind kind, specimen *made) {
    urto_vec2 center = random_vector(source, 2), arm = random_vector(source, 3);
    arm.x *= random_one_in(source, 10) ? 0 : 1;
    arm.y *= random_one_in(source, 10) ? 0 : 1;
    made->figure = kind == URTO_FIGURE_POLYGON
                       ? random_polygon(source, center, made->points)
                       : figure_from(kind, center, arm, random_between(source, 0.1f, 1.5f));
    made->figure.angle = kind == URTO_FIGURE_BOX ? random_between(source, -7, 7) : 0;
    if (random_one_in(source, 4))
        made->figure.radius = random_between(source, 0.05f, 1);
}

static urto_vec2 grid_vector(generator *source, int reach) {
    int x = random_index(source, 2 * reach + 1) - reach;
    int y = random_index(source, 2 * reach + 1) - reach;
    return vec2((float)x, (float)y);
}

void random_grid_figure(generator *source, urto_figure_kind kind, specimen *made) {
    urto_vec2 start = grid_vector(source, 3), arm = grid_vector(source, 4);
    made->figure = figure_from(kind, start, arm, (float)random_index(source, 4));
    if (kind != URTO_FIGURE_POLYGON)
        return;
    urto_vec2 other_arm = grid_vector(source, 4);
    while (urto_vec2_cross(arm, other_arm) == 0) {
        arm = grid_vector(source, 4);
        other_arm = grid_vector(source, 4);
    }
    made->points[0] = made->points[4] = start;
    made->points[1] = urto_vec2_add(start, urto_vec2_scale(arm, 0.5f));
    made->points[2] = urto_vec2_add(start, arm);
    made->points[3] = urto_vec2_add(start, other_arm);
    made->figure = urto_figure_polygon(made->points, 4 + random_index(source, 2));
}

void transform_figure(specimen *made, float scale, urto_vec2 move) {
    urto_figure *figure = &made->figure;
    figure->a = urto_vec2_add(urto_vec2_scale(figure->a, scale), move);
    figure->b = urto_vec2_scale(figure->b, scale);
    if (figure->kind != URTO_FIGURE_BOX)
        figure->b = urto_vec2_add(figure->b, move);
    figure->radius *= scale;
    for (int i = 0; i < figure->count; i++)
        made->points[i] = urto_vec2_add(urto_vec2_scale(made->points[i], scale), move);
}

static int corners_of_box(const urto_figure *figure, spot corners[4]) {
    spot a = spot_of(figure->a), b = spot_of(figure->b);
    spot axis = {(double)urto_cos(figure->angle), (double)urto_sin(figure->angle)};
    axis = spot_step((spot){0, 0}, axis, 1 / spot_length(axis));
    for (int i = 0; i < 4; i++) {
        bool is_right = i == 1 || i == 2, is_top = i >= 2;
        if (figure->kind == URTO_FIGURE_RECT)
            corners[i] = (spot){is_right ? b.x : a.x, is_top ? b.y : a.y};
        else
            corners[i] = spot_step(spot_step(a, axis, is_right ? b.x : -b.x),
                                   (spot){-axis.y, axis.x}, is_top ? b.y : -b.y);
    }
    return 4;
}

int corners_of(const urto_figure *figure, spot corners[MOST_POINTS]) {
    spot a = spot_of(figure->a), b = spot_of(figure->b);
    if (figure->kind == URTO_FIGURE_RECT || figure->kind == URTO_FIGURE_BOX)
        return corners_of_box(figure, corners);
    if (figure->kind == URTO_FIGURE_POLYGON) {
        for (int i = 0; i < figure->count; i++)
            corners[i] = spot_of(figure->points[i]);
        return figure->count;
    }
    double stretch = figure->kind == URTO_FIGURE_LINE ? LINE_STRETCH : 0;
    corners[0] = spot_step(a, spot_minus(a, b), stretch);
    corners[1] = spot_step(b, spot_minus(b, a), stretch);
    return figure->kind == URTO_FIGURE_POINT || figure->kind == URTO_FIGURE_CIRCLE ? 1 : 2;
}

typedef struct ring {
    spot corners[MOST_POINTS];
    int count;
} ring;

static double greatest_dot(const ring *r, spot axis, spot origin) {
    double most = -HUGE_VAL;
    for (int i = 0; i < r->count; i++) {
        double dot = spot_dot(axis, spot_minus(r->corners[i], origin));
        most = dot > most ? dot : most;
    }
    return most;
}

double reach_along(const urto_figure *figure, spot axis) {
    ring r;
    r.count = corners_of(figure, r.corners);
    return greatest_dot(&r, axis, (spot){0, 0}) + (double)figure->radius;
}

static double gap_along(const ring *a, const ring *b, spot axis) {
    if (axis.x == 0 && axis.y == 0)
        return -HUGE_VAL;
    spot back = {-axis.x, -axis.y}, origin = b->corners[0];
    double ahead = -greatest_dot(b, back, origin) - greatest_dot(a, axis, origin);
    double behind = -greatest_dot(a, back, origin) - greatest_dot(b, axis, origin);
    return fmax(ahead, behind) / spot_length(axis);
}

/* Across every two corners of `own`, so that it does not matter which are true corners. */
static double gap_across_chords(const ring *a, const ring *b, const ring *own) {
    double widest = -HUGE_VAL;
    for (int i = 0; i < own->count; i++)
        for (int j = i + 1; j < own->count; j++) {
            spot chord = spot_minus(own->corners[j], own->corners[i]);
            widest = fmax(widest, gap_along(a, b, (spot){chord.y, -chord.x}));
        }
    return widest;
}

static double gap_of_rings(const ring *a, const ring *b) {
    double widest = fmax(gap_across_chords(a, b, a), gap_across_chords(a, b, b));
    widest = fmax(widest, gap_along(a, b, (spot){1, 0}));
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            widest = fmax(widest, gap_along(a, b, spot_minus(b->corners[j], a->corners[i])));
    return widest;
}

double slow_gap(const urto_figure *a, const urto_figure *b) {
    ring first, second;
    first.count = corners_of(a, first.corners);
    second.count = corners_of(b, second.corners);
    return gap_of_rings(&first, &second) - ((double)a->radius + (double)b->radius);
}

static double distance_to_segment(spot from, spot to, spot point) {
    spot edge = spot_minus(to, from), arm = spot_minus(point, from);
    double squared = spot_dot(edge, edge);
    double share = squared == 0 ? 0 : fmin(fmax(spot_dot(arm, edge) / squared, 0), 1);
    return spot_length(spot_step(arm, edge, -share));
}

/* By counting crossings, which is not how the library or slow_gap decides. */
double distance_to(const urto_figure *figure, spot point) {
    spot corners[MOST_POINTS];
    int count = corners_of(figure, corners);
    double nearest = HUGE_VAL;
    bool is_inside = false;
    for (int i = 0; i < count; i++) {
        spot from = corners[i], to = corners[(i + 1) % count];
        nearest = fmin(nearest, distance_to_segment(from, to, point));
        if ((from.y > point.y) != (to.y > point.y) &&
            (spot_cross(spot_minus(to, from), spot_minus(point, from)) > 0) == (to.y > from.y))
            is_inside = !is_inside;
    }
    return (is_inside ? -nearest : nearest) - (double)figure->radius;
}

bool has_area(const urto_figure *figure) {
    spot corners[MOST_POINTS];
    if (figure->radius > 0 || figure->kind == URTO_FIGURE_POLYGON)
        return true;
    return corners_of(figure, corners) == 4 &&
           spot_length(spot_minus(corners[1], corners[0])) > 0 &&
           spot_length(spot_minus(corners[3], corners[0])) > 0;
}

#include "viewer/paint/contour.h"

#include <SDL.h>
#include <math.h>

#define FLATNESS 0.16      /* how far a chord may stray from its arc */
#define SHORTEST_SIDE 0.05 /* a shorter side has no reliable direction */
#define LONGEST_MITER 3.0  /* keeps a sharp corner from growing a spike */
#define MOST_HALVINGS 24   /* of an arc: beyond this, doubles cannot tell it from its chord */

void urto_viewer_contour_release(viewer_contour *contour) {
    SDL_free(contour->corners);
    SDL_free(contour->spare);
    *contour = (viewer_contour){0};
}

static bool resize(viewer_corner **corners, int capacity) {
    viewer_corner *resized = SDL_realloc(*corners, (size_t)capacity * sizeof *resized);
    if (resized)
        *corners = resized;
    return resized != NULL;
}

static bool grow(viewer_contour *contour) {
    int capacity = 2 * contour->capacity + 256;
    bool grown = resize(&contour->corners, capacity) && resize(&contour->spare, capacity);
    if (grown)
        contour->capacity = capacity;
    contour->out_of_memory |= !grown;
    return grown;
}

static inline void append(viewer_contour *contour, viewer_point point) {
    if (contour->count < contour->capacity || grow(contour))
        contour->corners[contour->count++].point = point;
}

/* Moves the corners to `spare`, so that new ones can be made from them. Returns how many. */
static int set_aside(viewer_contour *contour) {
    viewer_corner *old = contour->corners;
    int count = contour->count;
    contour->corners = contour->spare;
    contour->spare = old;
    contour->count = 0;
    return count;
}

static viewer_box box_with(viewer_box box, viewer_point point) {
    return (viewer_box){{SDL_min(box.min.x, point.x), SDL_min(box.min.y, point.y)},
                        {SDL_max(box.max.x, point.x), SDL_max(box.max.y, point.y)}};
}

bool urto_viewer_contour_load(viewer_contour *contour, const urto_vec2 *points, int count,
                              float scale, viewer_box *box) {
    viewer_box around = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    double sum = 0;
    contour->count = 0;
    for (int i = 0; i < count; i++) {
        viewer_point point = {(double)points[i].x * (double)scale,
                              (double)points[i].y * (double)scale};
        sum += point.x + point.y;
        around = box_with(around, point);
        append(contour, point);
    }
    *box = around;
    return isfinite(sum) && count > 0 && contour->count == count;
}

static bool repeats(viewer_point a, viewer_point b) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) < SHORTEST_SIDE;
}

void urto_viewer_contour_tidy(viewer_contour *contour) {
    if (contour->count == 0)
        return;
    viewer_corner *corners = contour->corners;
    viewer_point first = corners[0].point;
    double area = 0;
    int count = 1;
    for (int i = 1; i < contour->count; i++) {
        viewer_point last = corners[count - 1].point, next = corners[i].point;
        if (repeats(last, next))
            continue;
        area += (last.x - first.x) * (next.y - first.y) - (last.y - first.y) * (next.x - first.x);
        corners[count++].point = next;
    }
    while (count > 1 && repeats(first, corners[count - 1].point))
        count--;
    contour->count = count;
    for (int i = 0; area < 0 && i < count / 2; i++) {
        viewer_point swapped = corners[i].point;
        corners[i].point = corners[count - 1 - i].point;
        corners[count - 1 - i].point = swapped;
    }
}

static viewer_point side_normal(viewer_point from, viewer_point to) {
    double x = to.y - from.y, y = from.x - to.x;
    double inverse = 1 / sqrt(x * x + y * y);
    return (viewer_point){x * inverse, y * inverse};
}

typedef struct circle {
    viewer_point center;
    double radius;
    viewer_box view;
} circle;

static viewer_point on_circle(const circle *ring, viewer_point direction) {
    return (viewer_point){ring->center.x + direction.x * ring->radius,
                          ring->center.y + direction.y * ring->radius};
}

/* The points strictly between two directions that are at most a half turn apart. */
static void halve_arc(viewer_contour *contour, const circle *ring, viewer_point from,
                      viewer_point to, int halvings) {
    double cosine = from.x * to.x + from.y * to.y;
    double bulge = ring->radius * (1 - sqrt(SDL_max(0.5 + cosine / 2, 0)));
    if (bulge < FLATNESS || halvings == MOST_HALVINGS)
        return;
    viewer_point start = on_circle(ring, from);
    viewer_box chord = box_with((viewer_box){start, start}, on_circle(ring, to));
    bool turns_back = cosine > 0 && from.x * to.y - from.y * to.x <= 0;
    if (turns_back || !viewer_boxes_meet(viewer_box_grown(chord, bulge), ring->view))
        return;
    viewer_point middle = side_normal(from, to);
    halve_arc(contour, ring, from, middle, halvings + 1);
    append(contour, on_circle(ring, middle));
    halve_arc(contour, ring, middle, to, halvings + 1);
}

static void add_arc(viewer_contour *contour, const circle *ring, viewer_point from,
                    viewer_point to) {
    append(contour, on_circle(ring, from));
    halve_arc(contour, ring, from, to, 0);
    append(contour, on_circle(ring, to));
}

void urto_viewer_contour_thicken(viewer_contour *contour, double radius, viewer_box view) {
    int count = set_aside(contour);
    for (int i = 0; i < count; i++) {
        circle ring = {contour->spare[i].point, radius, view};
        if (count == 1) {
            add_arc(contour, &ring, (viewer_point){1, 0}, (viewer_point){-1, 0});
            add_arc(contour, &ring, (viewer_point){-1, 0}, (viewer_point){1, 0});
        } else {
            viewer_point before = contour->spare[(i + count - 1) % count].point;
            viewer_point after = contour->spare[(i + 1) % count].point;
            add_arc(contour, &ring, side_normal(before, ring.center),
                    side_normal(ring.center, after));
        }
    }
}

/* Keeps x >= limit, then makes a quarter turn, so that four calls cut the four sides. */
static void cut_and_turn(viewer_contour *contour, double limit) {
    int count = set_aside(contour);
    for (int i = 0; i < count; i++) {
        viewer_point from = contour->spare[i].point, to = contour->spare[(i + 1) % count].point;
        if (from.x >= limit)
            append(contour, (viewer_point){from.y, -from.x});
        if ((from.x >= limit) == (to.x >= limit))
            continue;
        viewer_point in = from.x >= limit ? from : to, out = from.x >= limit ? to : from;
        double y = in.y + (out.y - in.y) * ((limit - in.x) / (out.x - in.x));
        append(contour, (viewer_point){y, -limit});
    }
}

void urto_viewer_contour_cut(viewer_contour *contour, viewer_box view) {
    cut_and_turn(contour, view.min.x);
    cut_and_turn(contour, view.min.y);
    cut_and_turn(contour, -view.max.x);
    cut_and_turn(contour, -view.max.y);
}

static urto_vec2 miter(viewer_point before, viewer_point after) {
    double x = (before.x + after.x) / 2, y = (before.y + after.y) / 2;
    double square = x * x + y * y;
    if (square < 1 / (LONGEST_MITER * LONGEST_MITER))
        square = SDL_max(sqrt(square), 1e-9) / LONGEST_MITER;
    return (urto_vec2){(float)(x / square), (float)(y / square)};
}

void urto_viewer_contour_measure(viewer_contour *contour) {
    viewer_corner *corners = contour->corners;
    int count = contour->count;
    viewer_point middle = {0, 0};
    for (int i = 0; i < count; i++)
        middle = (viewer_point){middle.x + corners[i].point.x, middle.y + corners[i].point.y};
    middle = (viewer_point){middle.x / count, middle.y / count};

    viewer_point before = side_normal(corners[count - 1].point, corners[0].point);
    double depth = HUGE_VAL;
    for (int i = 0; i < count; i++) {
        viewer_point point = corners[i].point;
        viewer_point after = side_normal(point, corners[i + 1 < count ? i + 1 : 0].point);
        corners[i].outward = miter(before, after);
        double distance = (point.x - middle.x) * after.x + (point.y - middle.y) * after.y;
        depth = SDL_min(depth, distance);
        before = after;
    }
    contour->depth = (float)SDL_max(depth, 0);
}

void urto_viewer_contour_circle(viewer_contour *contour, viewer_point center, double radius) {
    /* With `reach`, the polygon has the circle's area. */
    static const struct {
        double largest_radius, reach;
        int count;
        urto_vec2 turn;
    } polygons[] = {{6, 1.0539, 8, {0.70710678f, 0.70710678f}},
                    {14, 1.0130, 16, {0.92387953f, 0.38268343f}},
                    {VIEWER_SMALL_CIRCLE, 1.0032, 32, {0.98078528f, 0.19509032f}}};
    int size = (radius > polygons[0].largest_radius) + (radius > polygons[1].largest_radius);
    contour->count = 0;
    if (contour->capacity < polygons[size].count && !grow(contour))
        return;
    urto_vec2 out = {(float)polygons[size].reach, 0}, turn = polygons[size].turn;
    contour->count = polygons[size].count;
    contour->depth = (float)radius;
    for (int i = 0; i < contour->count; i++) {
        contour->corners[i] = (viewer_corner){
            {center.x + (double)out.x * radius, center.y + (double)out.y * radius}, out};
        out = (urto_vec2){out.x * turn.x - out.y * turn.y, out.x * turn.y + out.y * turn.x};
    }
}

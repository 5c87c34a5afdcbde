/* Every overlap in plan between two steps of a road, found by halving it. */
#include "tests/engine/racing/inspector.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

typedef struct box {
    double left, right, bottom, top;
} box;

/* Steps `first` up to `end`. Its halves are nodes 2n and 2n + 1. */
typedef struct span {
    int node, first, end;
} span;

typedef struct search {
    const road_mesh *mesh;
    box *boxes;
    double slack, least;
} search;

static double lesser(double a, double b) { return a < b ? a : b; }
static double greater(double a, double b) { return a > b ? a : b; }

static span half_of(span whole, int which) {
    int middle = (whole.first + whole.end) / 2;
    return (span){2 * whole.node + which, which ? middle : whole.first, which ? whole.end : middle};
}

static box join(box a, box b) {
    return (box){lesser(a.left, b.left), greater(a.right, b.right), lesser(a.bottom, b.bottom),
                 greater(a.top, b.top)};
}

static box enclose(search *self, span steps) {
    box all = {HUGE_VAL, -HUGE_VAL, HUGE_VAL, -HUGE_VAL};
    if (steps.end - steps.first > 1)
        all = join(enclose(self, half_of(steps, 0)), enclose(self, half_of(steps, 1)));
    for (int i = 0; steps.end - steps.first == 1 && i < 4; i++) {
        point3 v = self->mesh->vertices[2 * steps.first + i];
        all = join(all, (box){v.x, v.x, v.y, v.y});
    }
    return self->boxes[steps.node] = all;
}

/* Keeps what is more than `slack` to the left of the line from `a` to `b`. */
static int clip(point3 *ring, int count, point3 a, point3 b, double slack) {
    point3 kept[8], line = from_to(a, b);
    double least = slack * sqrt(line.x * line.x + line.y * line.y);
    int kept_count = 0;
    for (int i = 0; i < count && kept_count < 7; i++) {
        point3 p = ring[i], q = ring[(i + 1) % count], side = from_to(p, q);
        double at_p = plan_cross(line, from_to(a, p)) - least,
               at_q = plan_cross(line, from_to(a, q)) - least, t = at_p / (at_p - at_q);
        if (at_p > 0)
            kept[kept_count++] = p;
        if ((at_p > 0) != (at_q > 0))
            kept[kept_count++] = (point3){p.x + t * side.x, p.y + t * side.y, p.z + t * side.z};
    }
    for (int i = 0; i < kept_count; i++)
        ring[i] = kept[i];
    return kept_count;
}

/* The gap between two planes is least at a corner of the overlap, unless they cross within it. */
static void compare_triangles(search *self, int first, int second) {
    const road_mesh *mesh = self->mesh;
    point3 ring[8] = {corner_of(mesh, first, 0), corner_of(mesh, first, 1),
                      corner_of(mesh, first, 2)};
    int count = 3;
    for (int i = 0; i < 3; i++)
        count = clip(ring, count, corner_of(mesh, second, i), corner_of(mesh, second, (i + 1) % 3),
                     self->slack);
    point3 rise = gradient_of(mesh, second);
    double low = HUGE_VAL, high = -HUGE_VAL;
    for (int i = 0; i < count; i++) {
        point3 offset = from_to(corner_of(mesh, second, 0), ring[i]);
        double gap = offset.z - rise.x * offset.x - rise.y * offset.y;
        low = lesser(low, gap);
        high = greater(high, gap);
    }
    if (count > 0)
        self->least = lesser(self->least, greater(0, greater(low, -high)));
}

/* The row that ends the earlier span parts it from the later one. That settles most neighbours. */
static bool is_parted_by_a_row(const road_mesh *mesh, span earlier, span later) {
    const point3 *row = &mesh->vertices[2 * (ptrdiff_t)earlier.end];
    point3 across = from_to(row[0], row[1]);
    for (int i = 2 * earlier.first; i < 2 * earlier.end; i++)
        if (plan_cross(across, from_to(row[0], mesh->vertices[i])) > 0)
            return false;
    for (int i = 2 * later.first; i < 2 * later.end + 2; i++)
        if (plan_cross(across, from_to(row[0], mesh->vertices[i])) < 0)
            return false;
    return true;
}

static void compare_spans(search *self, span earlier, span later) {
    box a = self->boxes[earlier.node], b = self->boxes[later.node];
    if (a.right < b.left || b.right < a.left || a.top < b.bottom || b.top < a.bottom ||
        is_parted_by_a_row(self->mesh, earlier, later))
        return;
    int earlier_size = earlier.end - earlier.first, later_size = later.end - later.first;
    for (int i = 0; i < 2; i++) {
        if (earlier_size > later_size) {
            compare_spans(self, half_of(earlier, i), later);
        } else if (later_size > 1) {
            compare_spans(self, earlier, half_of(later, i));
        } else {
            compare_triangles(self, 2 * earlier.first + i, 2 * later.first);
            compare_triangles(self, 2 * earlier.first + i, 2 * later.first + 1);
        }
    }
}

static void compare_within(search *self, span steps) {
    if (steps.end - steps.first == 1)
        return;
    compare_within(self, half_of(steps, 0));
    compare_within(self, half_of(steps, 1));
    compare_spans(self, half_of(steps, 0), half_of(steps, 1));
}

double least_clearance(const road_mesh *mesh, double slack) {
    span all = {1, 0, mesh->triangle_count / 2};
    search self = {mesh, calloc(4 * (size_t)all.end, sizeof(box)), slack, HUGE_VAL};
    if (!self.boxes)
        return 0;
    enclose(&self, all);
    compare_within(&self, all);
    free(self.boxes);
    return self.least;
}

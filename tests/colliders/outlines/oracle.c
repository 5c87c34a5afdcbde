#include "tests/colliders/outlines/oracle.h"

#include "colliders/outlines/exact.h"
#include "colliders/outlines/rings.h"

double ring_area(const vec2 *ring, int count) {
    double twice = 0;
    for (int i = 2; i < count; i++)
        twice += estimate_turn(ring[0], ring[i - 1], ring[i]).value;
    return twice / 2;
}

double plain_area(const urto_outline *outline) {
    double area = 0;
    const vec2 *ring = outline->points;
    for (int i = 0; i < outline->ring_count; ring += outline->ring_sizes[i++])
        area += (i == 0 ? 1 : -1) * fabs(ring_area(ring, outline->ring_sizes[i]));
    return area;
}

double plain_region_area(const urto_region *region) {
    double area = 0;
    for (int i = 0; i < region->count; i++)
        area += plain_area(&region->outlines[i]);
    return area;
}

int ring_winding_at(const vec2 *ring, int count, vec2 point) {
    int winding = 0;
    for (int i = 0; i < count; i++) {
        vec2 from = ring[i], to = ring[next_in_ring(i, count)];
        int way = (to.y > point.y) - (from.y > point.y);
        if (way != 0 && side_of(from, to, point) == way)
            winding += way;
    }
    return winding;
}

bool outline_holds(const urto_outline *outline, vec2 point) {
    const vec2 *ring = outline->points;
    for (int i = 0; i < outline->ring_count; ring += outline->ring_sizes[i++])
        if ((ring_winding_at(ring, outline->ring_sizes[i], point) != 0) != (i == 0))
            return false;
    return true;
}

int region_depth_at(const urto_region *region, vec2 point) {
    int depth = 0;
    for (int i = 0; i < region->count; i++)
        depth += outline_holds(&region->outlines[i], point);
    return depth;
}

/* The point `steps` further round the same ring, for 1 or -1. */
static int step_round(const urto_outline *outline, int point, int steps) {
    int first = 0, ring = 0;
    while (point >= first + outline->ring_sizes[ring])
        first += outline->ring_sizes[ring++];
    return first + (point - first + steps + outline->ring_sizes[ring]) % outline->ring_sizes[ring];
}

vec2 edge_end(const urto_outline *outline, int edge) {
    return outline->points[step_round(outline, edge, 1)];
}

double distance_to_edges(const urto_outline *outline, vec2 point) {
    double nearest = HUGE_VAL;
    for (int i = 0, count = outline_point_count(outline); i < count; i++) {
        vec2 from = outline->points[i], to = edge_end(outline, i);
        double dx = (double)to.x - (double)from.x, dy = (double)to.y - (double)from.y;
        double x = (double)point.x - (double)from.x, y = (double)point.y - (double)from.y;
        double share = fmin(fmax((x * dx + y * dy) / (dx * dx + dy * dy), 0), 1);
        nearest = fmin(nearest, hypot(x - share * dx, y - share * dy));
    }
    return nearest;
}

static bool is_within(vec2 a, vec2 b, vec2 point) {
    return side_of(a, b, point) == 0 && !vec2_equal(point, a) && !vec2_equal(point, b) &&
           vec2_precedes(a, point) == vec2_precedes(point, b);
}

urto_fault_kind clash_of(const urto_outline *outline, int first, int second) {
    vec2 a = outline->points[first], b = edge_end(outline, first);
    vec2 c = outline->points[second], d = edge_end(outline, second);
    if (side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0)
        return URTO_FAULT_CROSSING;
    if (vec2_equal(a, b) || vec2_equal(c, d) || side_of(a, b, c) != 0 || side_of(a, b, d) != 0)
        return URTO_FAULT_NONE;
    bool are_twins =
        (vec2_equal(a, c) && vec2_equal(b, d)) || (vec2_equal(a, d) && vec2_equal(b, c));
    return are_twins || is_within(a, b, c) || is_within(a, b, d) || is_within(c, d, a) ||
                   is_within(c, d, b)
               ? URTO_FAULT_OVERLAP
               : URTO_FAULT_NONE;
}

/* The headings back and onward of a ring that passes `point` at the start or inside of an edge. */
static bool pass_through(const urto_outline *outline, int edge, vec2 point, double headings[2]) {
    vec2 ends[] = {outline->points[edge], edge_end(outline, edge)};
    if (vec2_equal(ends[1], point) ||
        !(vec2_equal(ends[0], point) || is_within(ends[0], ends[1], point)))
        return false;
    while (vec2_equal(ends[0], point))
        ends[0] = outline->points[edge = step_round(outline, edge, -1)];
    for (int i = 0; i < 2; i++)
        headings[i] = atan2((double)(ends[i].y - point.y), (double)(ends[i].x - point.x));
    return true;
}

static bool cross_at_a_point(const urto_outline *outline, int first, int second) {
    double a[2], b[2];
    vec2 point = outline->points[first];
    return pass_through(outline, first, point, a) && pass_through(outline, second, point, b) &&
           ((b[0] < a[0]) != (b[0] < a[1])) != ((b[1] < a[0]) != (b[1] < a[1]));
}

static bool is_flat(const vec2 *ring, int count) {
    for (int i = 1; i < count; i++)
        for (int j = 1; j < i; j++)
            if (side_of(ring[0], ring[i], ring[j]) != 0)
                return false;
    return true;
}

/* Just along the hole's first edge with length, where no other ring can touch it. */
static unsigned faults_of_hole(const urto_outline *outline, int hole, int edge) {
    while (vec2_equal(outline->points[edge], outline->points[edge + 1]))
        edge++;
    vec2 probe = urto_vec2_lerp(outline->points[edge], outline->points[edge + 1], 1.0f / 64);
    unsigned faults = 0;
    const vec2 *ring = outline->points;
    for (int i = 0; i < outline->ring_count; ring += outline->ring_sizes[i++])
        if (i != hole && (ring_winding_at(ring, outline->ring_sizes[i], probe) != 0) != (i == 0))
            faults |= 1u << (i == 0 ? URTO_FAULT_HOLE_OUTSIDE : URTO_FAULT_HOLE_IN_HOLE);
    return faults;
}

unsigned faults_of(const urto_outline *outline) {
    unsigned faults = 0;
    int count = 0;
    for (int i = 0; i < outline->ring_count; count += outline->ring_sizes[i++]) {
        if (is_flat(outline->points + count, outline->ring_sizes[i]))
            return 1u << URTO_FAULT_NO_AREA;
        if (i > 0)
            faults |= faults_of_hole(outline, i, count);
    }
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++)
            if (i != j)
                faults |= 1u << clash_of(outline, i, j) |
                          (cross_at_a_point(outline, i, j) ? 1u << URTO_FAULT_CROSSING : 0);
    return faults & ~(1u << URTO_FAULT_NONE);
}

#include "colliders/figures/hull.h"

#include "colliders/figures/rounding.h"
#include "colliders/outlines/exact.h"
#include "engine/base/array.h"

/* The keys, a spare set for sorting them, and the corners with room to come back to the first. */
static size_t size_for(int capacity) {
    return (size_t)capacity * 2 * sizeof(uint64_t) + ((size_t)capacity + 1) * sizeof(vec2);
}

bool urto_hull_open(call *c, hull_builder *hull, int capacity) {
    urto_allocator allocator = call_context(c).allocator;
    *hull = (hull_builder){urto_allocate(&allocator, size_for(capacity)), .capacity = capacity};
    if (!hull->keys) {
        refuse_for_memory(c);
        return false;
    }
    hull->corners = (vec2 *)(hull->keys + 2 * (size_t)capacity);
    return true;
}

void urto_hull_close(const call *c, hull_builder *hull) {
    urto_allocator allocator = call_context(c).allocator;
    urto_release(&allocator, hull->keys, size_for(hull->capacity));
}

void urto_hull_add(hull_builder *hull, vec2 point) {
    assert(hull->count < hull->capacity);
    hull->keys[hull->count++] = (uint64_t)ordered_bits(point.x) << 32 | ordered_bits(point.y);
}

static vec2 point_of(uint64_t key) {
    return (vec2){from_ordered_bits((uint32_t)(key >> 32)), from_ordered_bits((uint32_t)key)};
}

/* Andrew's monotone chain, from one end of the sorted points to the other. The corners already end
 * with `first`. */
static void wrap_side(hull_builder *hull, int first, int last, int step) {
    vec2 *corners = hull->corners, start = point_of(hull->keys[first]);
    vec2 end = point_of(hull->keys[last]);
    int fixed = hull->corner_count, count = fixed;
    for (int i = first; i != last;) {
        i += step;
        vec2 point = point_of(hull->keys[i]);
        if (i != last && side_of(start, end, point) >= 0)
            continue;
        while (count > fixed && side_of(corners[count - 2], corners[count - 1], point) <= 0)
            count--;
        corners[count++] = point;
    }
    hull->corner_count = count;
}

void urto_hull_wrap(hull_builder *hull) {
    int last = hull->count - 1;
    urto_sort_keys(hull->keys, hull->keys + hull->capacity, hull->count, 0);
    hull->count = 0;
    hull->corners[0] = point_of(hull->keys[0]);
    hull->corner_count = 1;
    if (hull->keys[0] == hull->keys[last])
        return;
    wrap_side(hull, 0, last, 1);
    wrap_side(hull, last, 0, -1);
    hull->corner_count--;
}

static dvec2 corner_at(const hull_builder *hull, int index) {
    return dvec2_of(hull->corners[index % hull->corner_count]);
}

static dvec2 step_between(const hull_builder *hull, int from, int to) {
    return dvec2_sub(corner_at(hull, to), corner_at(hull, from));
}

static int climb(const hull_builder *hull, int index, dvec2 direction) {
    while (dvec2_dot(direction, step_between(hull, index, index + 1)) > 0)
        index++;
    return index;
}

/* Rotating calipers: the best rectangle has a side along an edge (Freeman and Shapira 1975). */
dvec2 urto_hull_tightest_heading(const hull_builder *hull) {
    if (hull->corner_count == 1)
        return (dvec2){1, 0};
    dvec2 best = {1, 0};
    double least = HUGE_VAL;
    for (int i = 0, ahead = 0, across = 0, behind = 0; i < hull->corner_count; i++) {
        dvec2 edge = step_between(hull, i, i + 1);
        ahead = climb(hull, max_int(ahead, i), edge);
        across = climb(hull, max_int(across, ahead), dvec2_left(edge));
        behind = climb(hull, max_int(behind, across), dvec2_negate(edge));
        double area = dvec2_dot(edge, step_between(hull, behind, ahead)) *
                      dvec2_cross(edge, step_between(hull, i, across)) / dvec2_dot(edge, edge);
        if (area < least) {
            least = area;
            best = edge;
        }
    }
    return dvec2_unit(best);
}

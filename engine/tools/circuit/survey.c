/* How much room there is in elevation along a track.
 *
 * A body has one elevation, that of its centre, so on a ramp it differs from those of the wall at
 * its nose and the car ahead. A wide margin makes sure that they meet, and a narrow one that a
 * bridge and the road beneath do not. So it is half the clearance at a bridge, and grows from
 * there by as much as the road can climb. */
#include "engine/tools/circuit/parts.h"

/* In widths: how far from a bridge the margin starts to grow, and for how long it does. */
#define NEAR_A_BRIDGE 0.5f
#define GROWTH_LENGTH 4.0f

/* The last row at or before a distance. Rows are evenly spaced. */
static int row_at(const urto_strip *road, float distance) {
    int last = road->row_count - 1;
    return min_int((int)(distance / road->distances[last] * (float)last), last);
}

static void mark_stretch(const circuit_plan *plan, urto_stretch stretch) {
    int last = min_int(row_at(plan->road, stretch.to) + 1, plan->road->row_count - 1);
    for (int row = row_at(plan->road, stretch.from); row <= last; row++)
        plan->margins.items[row] = 0;
}

static bool mark_bridges(const circuit_plan *plan) {
    const urto_allocator *allocator = plan->world->s.allocator;
    ARRAY_OF(urto_bridge) bridges = {0};
    int count = urto_track_bridges(plan->track, NULL, 0);
    if (!RESERVE(allocator, bridges, count))
        return false;
    urto_track_bridges(plan->track, bridges.items, count);
    for (int i = 0; i < count; i++) {
        mark_stretch(plan, bridges.items[i].over);
        mark_stretch(plan, bridges.items[i].under);
    }
    RELEASE(allocator, bridges);
    return true;
}

/* Turns zeros at the bridges into distances from them. No bridge is near the start line. */
static void spread_distances(float *gaps, const urto_strip *road) {
    const float *along = road->distances;
    for (int row = 1; row < road->row_count; row++)
        gaps[row] = min_float(gaps[row], gaps[row - 1] + (along[row] - along[row - 1]));
    for (int row = road->row_count - 1; row > 0; row--)
        gaps[row - 1] = min_float(gaps[row - 1], gaps[row] + (along[row] - along[row - 1]));
}

bool urto_circuit_survey(circuit_plan *plan) {
    const urto_allocator *allocator = plan->world->s.allocator;
    int rows = plan->road->row_count;
    if (!RESERVE(allocator, plan->margins, rows) || !RESERVE(allocator, plan->points, 2 * rows))
        return false;
    float *margins = plan->margins.items, width = plan->shape.width;
    for (int row = 0; row < rows; row++)
        margins[row] = (NEAR_A_BRIDGE + GROWTH_LENGTH) * width;
    if (!mark_bridges(plan))
        return false;
    spread_distances(margins, plan->road);
    for (int row = 0; row < rows; row++)
        margins[row] = plan->shape.clearance / 2 +
                       max_float(0, margins[row] - NEAR_A_BRIDGE * width) * plan->shape.max_slope;
    return true;
}

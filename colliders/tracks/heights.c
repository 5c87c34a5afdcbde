#include "colliders/tracks/heights.h"

#include "colliders/tracks/dice.h"

/* The inner edge of the road covers at least 1 - 0.63 * kink while its middle takes a step. The
 * rest, and SLOPE_MARGIN, is for the mesh: its chords are shorter, and its faces are twisted. */
#define INNER_EDGE_LOSS 0.75
#define SLOPE_MARGIN 0.98
/* Where there is room, a ramp is this many times as long as it has to be. */
#define RAMP_EASE 2.0

/* The most that the road may rise from this node to the next. The B-spline's slope is a mean of
 * three such steps, so each answers for the sharpest kink of the three curves that it shapes. */
static double greatest_rise(const course *road, int node) {
    double kink = 0;
    for (int i = max_int(node - 1, 0); i <= min_int(node + 2, road->end.node_count - 1); i++)
        kink = greater(kink, road->nodes[i].kink);
    return road->rules.max_slope * SLOPE_MARGIN * (1 - INNER_EDGE_LOSS * kink);
}

/* Whether the next pin that `way` (1 or -1) from a node, if any, is within a ramp's reach. */
static bool reaches_next_pin(const course *road, int node, int way, double height) {
    double rise = 0, enough = fabs(height) + road->rules.clearance;
    for (int next = node + way; next >= 0 && next < road->end.node_count; next += way) {
        rise += greatest_rise(road, min_int(next, next - way));
        if (road->nodes[next].pinned)
            return fabs(road->nodes[next].height - height) <= rise;
        if (rise > enough)
            break;
    }
    return true;
}

bool urto_course_may_pin(const course *road, index_range nodes, double height) {
    if (nodes.first < 0)
        return false;
    for (int i = nodes.first; i <= nodes.last; i++)
        if (road->nodes[i].pinned)
            return false;
    return reaches_next_pin(road, nodes.first, -1, height) &&
           reaches_next_pin(road, nodes.last, 1, height);
}

static void set_pins(course *road, index_range nodes, double height, bool pinned) {
    for (int i = nodes.first; i <= nodes.last; i++) {
        road->nodes[i].height = height;
        road->nodes[i].pinned = pinned;
    }
}

void urto_course_pin(course *road, index_range nodes, double height) {
    set_pins(road, nodes, height, true);
}

static index_range nodes_of(index_range curves) {
    return (index_range){curves.first, curves.last + NODES_PER_CURVE - 1};
}

static bool try_levels(course *road, const course_bridge *bridge, double earlier_height,
                       double later_height) {
    index_range earlier = nodes_of(bridge->earlier), later = nodes_of(bridge->later);
    if (!urto_course_may_pin(road, earlier, earlier_height))
        return false;
    urto_course_pin(road, earlier, earlier_height);
    bool fits = urto_course_may_pin(road, later, later_height);
    if (fits)
        urto_course_pin(road, later, later_height);
    else
        set_pins(road, earlier, 0, false);
    return fits;
}

bool urto_course_pin_bridge(course *road, const course_bridge *bridge) {
    /* Where the bridge is decides which stretch goes over, and makes one in four an underpass. */
    int whim = bridge->earlier.first + bridge->later.first;
    double preferred = whim % 8 < 2 ? -1 : 0, clearance = road->rules.clearance;
    const double lower_levels[] = {preferred, -1 - preferred, -0.5};
    for (int i = 0; i < 6; i++) {
        double low = lower_levels[i / 2] * clearance, high = low + clearance;
        bool later_is_over = (whim + i) % 2 == 0;
        if (try_levels(road, bridge, later_is_over ? low : high, later_is_over ? high : low))
            return true;
    }
    return false;
}

void urto_course_unpin_bridge(course *road, const course_bridge *bridge) {
    set_pins(road, nodes_of(bridge->earlier), 0, false);
    set_pins(road, nodes_of(bridge->later), 0, false);
}

/* A bridge rises and falls by the clearance, and each adds at most half of height times slope. */
double urto_course_climb_allowance(const course *road) {
    return road->end.bridge_count * road->rules.clearance * road->rules.max_slope;
}

/* From 0 to 1, level at both ends, and at its steepest half as steep again as a straight line. */
static double smooth_step(double share) { return share * share * (3 - 2 * share); }

/* What is left of a pin's height where the road could have come down by `rise`. */
static double eased_to_ground(double height, double rise) {
    double ramp = RAMP_EASE * fabs(height);
    return rise < ramp ? height * smooth_step(1 - rise / ramp) : 0;
}

/* The height between two pins. Progress is counted in the rise that the slope limit allows: `rise`
 * so far, out of `room`. */
static double ramp_height(double from, double to, double rise, double room) {
    if (room >= RAMP_EASE * (fabs(from) + fabs(to)))
        return eased_to_ground(from, rise) + eased_to_ground(to, room - rise);
    if (from == to)
        return from;
    double share = rise / room, smoothness = lesser(2 * (room / fabs(to - from) - 1), 1);
    return blend(from, to, blend(share, smooth_step(share), smoothness));
}

static void make_ramp(course *road, int from, int to) {
    double room = 0, rise = 0;
    for (int i = from; i < to; i++)
        room += greatest_rise(road, i);
    for (int i = from + 1; i < to; i++) {
        rise += greatest_rise(road, i - 1);
        road->nodes[i].height =
            ramp_height(road->nodes[from].height, road->nodes[to].height, rise, room);
    }
}

void urto_course_make_ramps(course *road) {
    for (int from = 0, to = 1; to < road->end.node_count; to++) {
        if (!road->nodes[to].pinned)
            continue;
        make_ramp(road, from, to);
        from = to;
    }
}

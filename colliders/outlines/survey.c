#include "colliders/outlines/survey.h"

static bool ring_fault(survey *s, urto_fault_kind kind, int ring, vec2 point) {
    s->fault = (urto_outline_fault){kind, {ring, NONE}, {NONE, NONE}, point};
    return false;
}

static int first_in_sweep(const vec2 *ring, int count) {
    int first = 0;
    for (int i = 1; i < count; i++)
        if (vec2_precedes(ring[i], ring[first]))
            first = i;
    return first;
}

/* Starts from the ring's first point in the sweep, which is sure to be a corner. */
static bool add_ring(survey *s, int index, int offset) {
    const vec2 *ring = s->outline->points + offset;
    int count = s->outline->ring_sizes[index], first_run = s->runs.count;
    if (count < 3)
        return ring_fault(s, URTO_FAULT_FEW_POINTS, index, count > 0 ? ring[0] : (vec2){0, 0});
    int edge = first_in_sweep(ring, count);
    vec2 before = ring[edge];
    bool has_area = false;
    for (int i = 0; i < count; i++, edge = next_in_ring(edge, count)) {
        vec2 at = ring[edge], after = ring[next_in_ring(edge, count)];
        if (vec2_equal(at, after))
            continue;
        bool turns = side_of(before, at, after) != 0;
        if (turns || vec2_precedes(before, at) != vec2_precedes(at, after)) {
            PUSH(s->lines.strokes, ((stroke){s->runs.count, s->runs.count + 1, {1, 0}}));
            PUSH(s->lines.points, at);
            PUSH(s->runs, ((straight_run){s->edges.count, index}));
        }
        PUSH(s->edges, offset + edge);
        has_area = has_area || turns;
        before = at;
    }
    if (!has_area)
        return ring_fault(s, URTO_FAULT_NO_AREA, index, ring[0]);
    s->lines.strokes.items[s->runs.count - 1].to = first_run;
    return true;
}

static bool add_rings(survey *s) {
    const urto_allocator *allocator = s->graph.allocator;
    int count = outline_point_count(s->outline);
    if (!RENEW(allocator, s->edges, count) || !RENEW(allocator, s->runs, count + 1) ||
        !RENEW(allocator, s->lines.points, count) || !RENEW(allocator, s->lines.strokes, count))
        return false;
    for (int ring = 0, offset = 0; ring < s->outline->ring_count; ring++) {
        if (!add_ring(s, ring, offset))
            return false;
        offset += s->outline->ring_sizes[ring];
    }
    PUSH(s->runs, ((straight_run){s->edges.count, NONE}));
    return true;
}

int urto_edge_at(const survey *s, int run, vec2 point, bool onward) {
    int low = s->runs.items[run].first_edge, high = s->runs.items[run + 1].first_edge - 1;
    if (low == high)
        return low;
    vec2 way =
        vec2_sub(s->lines.points.items[s->lines.strokes.items[run].to], s->lines.points.items[run]);
    bool by_x = fabsf(way.x) > fabsf(way.y);
    int direction = sign_of((double)(by_x ? way.x : way.y));
    while (low < high) {
        int middle = high - (high - low) / 2;
        vec2 gap = vec2_sub(point, s->outline->points[s->edges.items[middle]]);
        int ahead = direction * sign_of((double)(by_x ? gap.x : gap.y));
        if (ahead > 0 || (ahead == 0 && onward))
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static bool runs_with_sweep(const survey *s, int run) {
    const vec2 *points = s->lines.points.items;
    return vec2_precedes(points[run], points[s->lines.strokes.items[run].to]);
}

static bool clash_fault(survey *s, urto_fault_kind kind, const int runs[2], vec2 point) {
    int edges[2];
    for (int i = 0; i < 2; i++)
        edges[i] = s->edges.items[urto_edge_at(s, runs[i], point, runs_with_sweep(s, runs[i]))];
    int first = edges[1] < edges[0];
    s->fault = (urto_outline_fault){
        kind,
        {s->runs.items[runs[first]].ring, s->runs.items[runs[!first]].ring},
        {edges[first], edges[!first]},
        point,
    };
    return false;
}

static bool sweep_rings(survey *s) {
    sweep_outcome outcome = urto_arrange(&s->graph, &s->lines, STRICT_SWEEP);
    if (outcome == SWEEP_DONE || outcome == SWEEP_NO_MEMORY)
        return outcome == SWEEP_DONE;
    return clash_fault(s, outcome == SWEEP_OVERLAP ? URTO_FAULT_OVERLAP : URTO_FAULT_CROSSING,
                       s->graph.clashing, s->graph.clash_point);
}

/* Each pass of a ring through a junction has two spans, and is known by the run that it leaves on.
 */
static int pass_of(const survey *s, int index, const span *part) {
    int next_run = s->lines.strokes.items[part->stroke].to;
    return s->graph.junction_of.items[next_run] == index ? next_run : part->stroke;
}

/* Passes that only touch nest like brackets around their junction. */
static bool check_touch(survey *s, int index) {
    const junction *at = &s->graph.junctions.items[index];
    int degree = degree_of(at);
    if (degree == 2)
        return true;
    if (!RENEW(s->graph.allocator, s->open_passes, degree + s->runs.count))
        return false;
    int *open = s->open_passes.items, *depth_of = open + degree, depth = 0;
    for (int turn = 0; turn < degree; turn++)
        depth_of[pass_of(s, index, &s->graph.spans.items[span_around(&s->graph, at, turn)])] = 0;
    for (int turn = 0; turn < degree; turn++) {
        int pass = pass_of(s, index, &s->graph.spans.items[span_around(&s->graph, at, turn)]);
        if (depth_of[pass] == 0) {
            open[depth++] = pass;
            depth_of[pass] = depth;
        } else if (depth_of[pass] == depth) {
            depth--;
        } else {
            return clash_fault(s, URTO_FAULT_CROSSING, (int[]){pass, open[depth - 1]}, at->point);
        }
    }
    return true;
}

/* A hole must begin in the solid. `first` is its first span. */
static bool check_hole(survey *s, int ring, int first) {
    const span *spans = s->graph.spans.items;
    int below = span_below(&s->graph, first);
    if (below != NONE && spans[below].solid == SOLID_ABOVE)
        return true;
    int host = below == NONE ? 0 : s->runs.items[spans[below].stroke].ring;
    ring_fault(s, host == 0 ? URTO_FAULT_HOLE_OUTSIDE : URTO_FAULT_HOLE_IN_HOLE, ring,
               junction_point(&s->graph, spans[first].from));
    s->fault.rings[1] = host;
    return false;
}

/* A ring's inside is above its first span, which tells its winding with no sum of areas. */
static bool find_solid_sides(survey *s) {
    int rings = s->outline->ring_count;
    if (!RENEW(s->graph.allocator, s->ring_windings, rings))
        return false;
    while (s->ring_windings.count < rings)
        PUSH(s->ring_windings, 0);
    for (int i = 0; i < s->graph.spans.count; i++) {
        span *part = &s->graph.spans.items[i];
        int ring = rings == 1 ? 0 : s->runs.items[part->stroke].ring;
        int *ring_winding = &s->ring_windings.items[ring];
        if (*ring_winding == 0) {
            if (ring > 0 && !check_hole(s, ring, i))
                return false;
            *ring_winding = part->step.first;
        }
        bool is_inside_above = part->step.first == *ring_winding;
        part->solid = is_inside_above == (ring == 0) ? SOLID_ABOVE : SOLID_BELOW;
    }
    return true;
}

bool urto_survey(survey *s, const urto_outline *outline) {
    s->outline = outline;
    s->fault.kind = URTO_FAULT_NONE;
    if (!add_rings(s) || !sweep_rings(s))
        return false;
    for (int index = 0; index < s->graph.junctions.count; index++)
        if (!check_touch(s, index))
            return false;
    return find_solid_sides(s);
}

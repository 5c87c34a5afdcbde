/* What happens at the points of an arrangement: their order, and the order of spans around them. */
#include "colliders/outlines/sweep/arrangement.h"

static void sort_points(const vec2 *points, int count, uint64_t *keys) {
    uint64_t *spare = keys + count;
    for (int i = 0; i < count; i++)
        keys[i] = make_key(ordered_bits(points[i].x), i);
    urto_sort_keys(keys, spare, count, 32);
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && key_high(keys[end]) == key_high(keys[first]))
            end++;
        if (end - first == 1)
            continue;
        for (int i = first; i < end; i++)
            keys[i] = make_key(ordered_bits(points[key_low(keys[i])].y), key_low(keys[i]));
        urto_sort_keys(keys + first, spare, end - first, 32);
    }
}

static void number_junctions(arrangement *graph, const point_array *points) {
    sort_points(points->items, points->count, graph->keys.items);
    for (int i = 0; i < points->count; i++) {
        int source = key_low(graph->keys.items[i]);
        vec2 point = points->items[source];
        if (i == 0 || !vec2_equal(point, junction_point(graph, graph->junctions.count - 1))) {
            PUSH(graph->junctions, ((junction){.point = point, .source = source, .below = NONE}));
            PUSH(graph->agendas, ((agenda){NONE, NONE, NO_PLACE}));
        }
        graph->junction_of.items[source] = graph->junctions.count - 1;
    }
}

static void list_span(arrangement *graph, int from, waiting_span item) {
    item.next = graph->agendas.items[from].first_span;
    graph->agendas.items[from].first_span = graph->waiting.count;
    PUSH(graph->waiting, item);
}

bool urto_plan_sweep(arrangement *graph, const drawing *input) {
    const urto_allocator *allocator = graph->allocator;
    int points = input->points.count, strokes = input->strokes.count;
    /* A spare item keeps the arrays of an empty drawing from being NULL. */
    if (!RENEW(allocator, graph->keys, 2 * points + 1) ||
        !RENEW(allocator, graph->junction_of, points) ||
        !RENEW(allocator, graph->junctions, points + 1) ||
        !RENEW(allocator, graph->agendas, points) || !RENEW(allocator, graph->waiting, strokes + 1))
        return false;
    number_junctions(graph, &input->points);
    for (int i = 0; i < strokes; i++) {
        stroke line = input->strokes.items[i];
        int from = graph->junction_of.items[line.from], to = graph->junction_of.items[line.to];
        winding step = from < to ? line.step : winding_negate(line.step);
        if (from != to)
            list_span(graph, min_int(from, to), (waiting_span){max_int(from, to), i, step, NONE});
    }
    return true;
}

/* 1 if `second` leaves above `first`, 0 if along it. */
static int fan_side(const arrangement *graph, int from, const waiting_span *first,
                    const waiting_span *second) {
    if (first->to == second->to)
        return 0;
    return side_of(junction_point(graph, from), junction_point(graph, first->to),
                   junction_point(graph, second->to));
}

static bool fans_before(const arrangement *graph, int from, const waiting_span *first,
                        const waiting_span *second) {
    int side = fan_side(graph, from, first, second);
    return side > 0 || (side == 0 && first->to < second->to);
}

/* Puts `item` into the heap of the first `count` spans, whose place `hole` is vacant. */
static void sift_down(arrangement *graph, int from, int count, int hole, waiting_span item) {
    waiting_span *fan = graph->fan.items;
    for (int child = 2 * hole + 1; child < count; hole = child, child = 2 * hole + 1) {
        child += child + 1 < count && fans_before(graph, from, &fan[child], &fan[child + 1]);
        if (!fans_before(graph, from, &item, &fan[child]))
            break;
        fan[hole] = fan[child];
    }
    fan[hole] = item;
}

/* A heap sort, since any number of rings may meet at one point. */
static void sort_fan(arrangement *graph, int from) {
    waiting_span *fan = graph->fan.items;
    for (int i = graph->fan.count / 2 - 1; i >= 0; i--)
        sift_down(graph, from, graph->fan.count, i, fan[i]);
    for (int count = graph->fan.count - 1; count > 0; count--) {
        waiting_span last = fan[count];
        fan[count] = fan[0];
        sift_down(graph, from, count, 0, last);
    }
}

static bool has_step(const waiting_span *item) {
    return item->step.first != 0 || item->step.second != 0;
}

/* Of spans that leave the same way, the shortest takes every step. The rest of each longer one
 * waits at the end of the one before it, and whatever cancels out is dropped. */
static void join_bundle(arrangement *graph, waiting_span *bundle, int count) {
    for (int i = count - 1; i > 0; i--) {
        if (bundle[i].to != bundle[i - 1].to && has_step(&bundle[i]))
            list_span(graph, bundle[i - 1].to, bundle[i]);
        bundle[i - 1].step = winding_add(bundle[i - 1].step, bundle[i].step);
    }
}

sweep_outcome urto_order_fan(arrangement *graph, int from) {
    waiting_span *fan = graph->fan.items;
    int count = graph->fan.count;
    if (count < 2)
        return SWEEP_DONE;
    sort_fan(graph, from);
    graph->fan.count = 0;
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && fan_side(graph, from, &fan[first], &fan[end]) == 0)
            end++;
        if (end - first > 1 && graph->most_crossings == STRICT_SWEEP) {
            graph->clashing[0] = fan[first].stroke;
            graph->clashing[1] = fan[first + 1].stroke;
            graph->clash_point = junction_point(graph, from);
            return SWEEP_OVERLAP;
        }
        if (!RESERVE_MORE(graph->allocator, graph->waiting, end - first - 1))
            return SWEEP_NO_MEMORY;
        join_bundle(graph, fan + first, end - first);
        if (has_step(&fan[first]))
            PUSH(graph->fan, fan[first]);
    }
    return SWEEP_DONE;
}

void urto_link_borders(arrangement *graph) {
    for (int index = 0; index < graph->junctions.count; index++) {
        const junction *at = &graph->junctions.items[index];
        int degree = degree_of(at), outward = NONE;
        span *unpaired = NULL;
        for (int turn = 0; turn < degree; turn++) {
            int current = span_around(graph, at, turn);
            span *border = &graph->spans.items[current];
            if (border->solid == NOT_A_BORDER)
                continue;
            if (border_start(border) == index)
                outward = current;
            else if (outward == NONE)
                unpaired = border;
            else
                border->next = outward;
        }
        if (unpaired)
            unpaired->next = outward;
    }
}

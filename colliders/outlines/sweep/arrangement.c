/* The sweep (Bentley and Ottmann 1979). It stops only at junctions. The crossings between two of
 * them are undone in any order, as in a bubble sort, so they are never compared with each other. */
#include "colliders/outlines/sweep/arrangement.h"

/* Whether the lower one is on top by the time that either ends. */
static bool will_cross(const tenant *lower, const tenant *upper) {
    if (lower->end == upper->end || lower->span == NONE || upper->span == NONE)
        return false;
    return lower->end < upper->end ? side_of(upper->from, upper->to, lower->to) > 0
                                   : side_of(lower->from, lower->to, upper->to) < 0;
}

static int first_junction_past(const arrangement *graph, crossing at, int low, int high) {
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (crossing_sweeps_before(at, junction_point(graph, middle)))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* Lists the crossing of a place's span with the one above it, if they have one ahead. */
static sweep_outcome look_ahead(arrangement *graph, int now, int place) {
    const front_place *places = graph->line.places.items;
    const tenant *lower = &places[place].tenant, *upper = &places[places[place].above].tenant;
    if (!will_cross(lower, upper))
        return SWEEP_DONE;
    crossing at = urto_crossing_of(lower->from, lower->to, upper->from, upper->to);
    if (graph->crossings.count > graph->most_crossings) {
        graph->clashing[0] = graph->spans.items[lower->span].stroke;
        graph->clashing[1] = graph->spans.items[upper->span].stroke;
        graph->clash_point = at.point;
        return SWEEP_TOO_MANY_CROSSINGS;
    }
    if (!RESERVE_MORE(graph->allocator, graph->due, 1))
        return SWEEP_NO_MEMORY;
    agenda *then =
        &graph->agendas.items[first_junction_past(graph, at, now, min_int(lower->end, upper->end))];
    PUSH(graph->due,
         ((waiting_crossing){{{lower->span, upper->span}, at}, place, then->first_crossing}));
    then->first_crossing = graph->due.count - 1;
    return SWEEP_DONE;
}

static void move_in(arrangement *graph, int place, tenant newcomer) {
    graph->line.places.items[place].tenant = newcomer;
    graph->agendas.items[newcomer.end].arriving_place = place;
}

static sweep_outcome pass_crossings(arrangement *graph, int now) {
    const front_place *places = graph->line.places.items;
    int *first = &graph->agendas.items[now].first_crossing;
    sweep_outcome outcome = SWEEP_DONE;
    while (*first != NONE && outcome == SWEEP_DONE) {
        waiting_crossing due = graph->due.items[*first];
        *first = due.next;
        int low = due.lower_place, high = places[low].above;
        tenant rising = places[low].tenant, falling = places[high].tenant;
        if (rising.span != due.pair.spans[0] || falling.span != due.pair.spans[1])
            continue;
        if (!RESERVE_MORE(graph->allocator, graph->crossings, 1))
            return SWEEP_NO_MEMORY;
        PUSH(graph->crossings, due.pair);
        move_in(graph, low, falling);
        move_in(graph, high, rising);
        outcome = look_ahead(graph, now, places[low].below);
        if (outcome == SWEEP_DONE)
            outcome = look_ahead(graph, now, high);
    }
    return outcome;
}

static bool add_to_fan(arrangement *graph, waiting_span item) {
    if (!RESERVE_MORE(graph->allocator, graph->fan, 1))
        return false;
    PUSH(graph->fan, item);
    return true;
}

static sweep_outcome gather_fan(arrangement *graph, int now) {
    graph->fan.count = 0;
    for (int i = graph->agendas.items[now].first_span; i != NONE; i = graph->waiting.items[i].next)
        if (!add_to_fan(graph, graph->waiting.items[i]))
            return SWEEP_NO_MEMORY;
    return urto_order_fan(graph, now);
}

static bool reaches(const arrangement *graph, int place, int now) {
    const tenant *held = &graph->line.places.items[place].tenant;
    return held->end == now ||
           (place != NO_PLACE && side_of(held->from, held->to, junction_point(graph, now)) == 0);
}

static int place_under(const arrangement *graph, int now) {
    int place = graph->agendas.items[now].arriving_place;
    if (graph->line.places.items[place].tenant.end != now)
        return urto_front_find(&graph->line, junction_point(graph, now));
    do
        place = graph->line.places.items[place].below;
    while (reaches(graph, place, now));
    return place;
}

/* Ends every span that reaches the junction. The rest of one that goes through joins the fan. */
static sweep_outcome end_spans(arrangement *graph, int now, int under) {
    const front_place *places = graph->line.places.items;
    int fan_size = graph->fan.count;
    for (int place = places[under].above; reaches(graph, place, now); place = places[place].above) {
        const tenant *held = &places[place].tenant;
        PUSH(graph->arrivals, held->span);
        if (held->end == now)
            continue;
        span *cut = &graph->spans.items[held->span];
        if (!add_to_fan(graph, (waiting_span){cut->to, cut->stroke, cut->step, NONE}))
            return SWEEP_NO_MEMORY;
        cut->to = now;
    }
    return graph->fan.count > fan_size ? urto_order_fan(graph, now) : SWEEP_DONE;
}

/* Puts the fan on the front, in the places of the spans that have ended as far as they go. */
static sweep_outcome start_spans(arrangement *graph, int now, int under, int vacant) {
    int count = graph->fan.count, top = under;
    if (!RESERVE_MORE(graph->allocator, graph->spans, count) ||
        !RESERVE(graph->allocator, graph->arrivals, graph->spans.count + count) ||
        !RESERVE_MORE(graph->allocator, graph->line.places, count))
        return SWEEP_NO_MEMORY;
    const front_place *places = graph->line.places.items;
    for (int i = 0; i < count; i++) {
        const waiting_span *item = &graph->fan.items[i];
        top = i < vacant ? places[top].above : urto_front_insert(&graph->line, top);
        move_in(graph, top,
                (tenant){junction_point(graph, now), junction_point(graph, item->to),
                         graph->spans.count, item->to});
        PUSH(graph->spans, ((span){now, item->to, item->stroke, item->step, NOT_A_BORDER, NONE}));
    }
    for (int i = count; i < vacant; i++)
        urto_front_remove(&graph->line, places[top].above);
    sweep_outcome outcome = look_ahead(graph, now, under);
    return outcome == SWEEP_DONE && top != under ? look_ahead(graph, now, top) : outcome;
}

static void open_ranges(const arrangement *graph, junction *at) {
    at->first_leaving = graph->spans.count;
    at->first_arrival = graph->arrivals.count;
}

static sweep_outcome pass_junction(arrangement *graph, int now) {
    junction *at = &graph->junctions.items[now];
    open_ranges(graph, at);
    sweep_outcome outcome = gather_fan(graph, now);
    if (outcome != SWEEP_DONE ||
        (graph->fan.count == 0 && graph->agendas.items[now].arriving_place == NO_PLACE))
        return outcome;
    int under = place_under(graph, now);
    at->below = graph->line.places.items[under].tenant.span;
    outcome = end_spans(graph, now, under);
    if (outcome != SWEEP_DONE)
        return outcome;
    return start_spans(graph, now, under, graph->arrivals.count - at->first_arrival);
}

/* What a junction needs is scattered in memory, and is known a little ahead. */
static void prefetch_junction(const arrangement *graph, int now) {
    if (now + PREFETCH_DISTANCE >= graph->junctions.count)
        return;
    const agenda *later = &graph->agendas.items[now + PREFETCH_DISTANCE];
    const agenda *soon = later - PREFETCH_DISTANCE / 2;
    const front_place *places = graph->line.places.items, *place = &places[soon->arriving_place];
    prefetch(&graph->waiting.items[max_int(later->first_span, 0)]);
    prefetch(&places[later->arriving_place]);
    prefetch(&places[place->below]);
    prefetch(&places[place->above]);
    prefetch(&places[place->parent]);
    for (int i = soon->first_span; i != NONE; i = graph->waiting.items[i].next) {
        prefetch(&graph->junctions.items[graph->waiting.items[i].to]);
        prefetch(&graph->agendas.items[graph->waiting.items[i].to]);
    }
}

sweep_outcome urto_arrange(arrangement *graph, const drawing *input, int most_crossings) {
    graph->most_crossings = most_crossings;
    graph->crossings.count = graph->due.count = 0;
    if (!urto_plan_sweep(graph, input) || !urto_front_reset(graph->allocator, &graph->line) ||
        !RENEW(graph->allocator, graph->spans, input->strokes.count) ||
        !RENEW(graph->allocator, graph->arrivals, input->strokes.count))
        return SWEEP_NO_MEMORY;
    /* Beyond one split at each point, spans are split only where they cross at a junction. */
    int most_spans = input->strokes.count + input->points.count + max_int(most_crossings, 0);
    sweep_outcome outcome = SWEEP_DONE;
    for (int now = 0; now < graph->junctions.count && outcome == SWEEP_DONE; now++) {
        prefetch_junction(graph, now);
        outcome = pass_crossings(graph, now);
        if (outcome == SWEEP_DONE)
            outcome = pass_junction(graph, now);
        if (graph->spans.count > most_spans)
            outcome = SWEEP_TOO_MANY_CROSSINGS;
    }
    open_ranges(graph, &graph->junctions.items[graph->junctions.count]);
    return outcome;
}

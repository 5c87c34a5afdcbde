/* Bends spans through their crossings, each rounded to floats. That moves no point of the input,
 * but may make new crossings, so it is repeated a few times. Nothing proves that it settles; if it
 * does not, snap rounding starts afresh. */
#include "colliders/outlines/overlay/overlay.h"

enum {
    MOST_ROUNDS = 8,
    SPARE_CROSSINGS = 64 /* a later round may find this many more than the first */
};

typedef enum bend_digit {
    BY_Y,
    BY_X,
    BY_SPAN,
} bend_digit;

static uint32_t digit_of(const arrangement *graph, const bend *at, bend_digit digit) {
    if (digit != BY_Y)
        return digit == BY_X ? ordered_bits(at->point.x) : (uint32_t)at->span;
    const span *part = &graph->spans.items[at->span];
    bool descends = junction_point(graph, part->to).y < junction_point(graph, part->from).y;
    return ordered_bits(descends ? -at->point.y : at->point.y);
}

/* Into `keys`: by span, and then along it. */
static void sort_bends(overlay *work) {
    uint64_t *keys = work->keys.items;
    int count = work->bends.count;
    for (bend_digit digit = BY_Y; digit <= BY_SPAN && count > 0; digit++) {
        for (int i = 0; i < count; i++) {
            int index = digit == BY_Y ? i : key_low(keys[i]);
            keys[i] = make_key(digit_of(&work->graph, &work->bends.items[index], digit), index);
        }
        urto_sort_keys(keys, keys + count, count, 32);
    }
}

bool urto_bend_spans(overlay *work) {
    const arrangement *graph = &work->graph;
    drawing *lines = &work->redrawn;
    int count = work->bends.count;
    erase_drawing(lines);
    if (!RENEW(graph->allocator, work->keys, 2 * count) ||
        !reserve_drawing(work, lines, graph->junctions.count + count, graph->spans.count + count))
        return false;
    sort_bends(work);
    for (int i = 0; i < graph->junctions.count; i++)
        PUSH(lines->points, junction_point(graph, i));
    for (int i = 0, next = 0; i < graph->spans.count; i++) {
        const span *part = &graph->spans.items[i];
        int from = part->from;
        for (; next < count && key_high(work->keys.items[next]) == i; next++) {
            PUSH(lines->strokes, ((stroke){from, lines->points.count, part->step}));
            from = lines->points.count;
            PUSH(lines->points, work->bends.items[key_low(work->keys.items[next])].point);
        }
        PUSH(lines->strokes, ((stroke){from, part->to, part->step}));
    }
    return true;
}

static bool bend_at_crossings(overlay *work) {
    const arrangement *graph = &work->graph;
    if (!RENEW(graph->allocator, work->bends, 2 * graph->crossings.count))
        return false;
    for (int i = 0; i < graph->crossings.count; i++) {
        const span_crossing *pair = &graph->crossings.items[i];
        PUSH(work->bends, ((bend){pair->spans[0], pair->at.point}));
        PUSH(work->bends, ((bend){pair->spans[1], pair->at.point}));
    }
    return urto_bend_spans(work);
}

bool urto_overlay_sweep(overlay *work, const drawing *lines) {
    sweep_outcome outcome = urto_arrange(&work->graph, lines, work->crossings_left);
    work->is_too_tangled = outcome == SWEEP_TOO_MANY_CROSSINGS;
    return outcome == SWEEP_DONE;
}

bool urto_untangle(overlay *work, const drawing *lines) {
    if (!urto_overlay_sweep(work, lines))
        return false;
    int crossings = work->graph.crossings.count;
    sweep_outcome outcome = SWEEP_DONE;
    for (int round = 0; round < MOST_ROUNDS && outcome == SWEEP_DONE; round++) {
        if (work->graph.crossings.count == 0)
            break;
        outcome = bend_at_crossings(work)
                      ? urto_arrange(&work->graph, &work->redrawn, crossings + SPARE_CROSSINGS)
                      : SWEEP_NO_MEMORY;
    }
    bool has_settled = outcome == SWEEP_DONE && work->graph.crossings.count == 0;
    if (!has_settled && (outcome == SWEEP_NO_MEMORY || !urto_snap_round(work, lines)))
        return false;
    work->crossings_left = max_int(work->crossings_left - crossings, 0);
    return true;
}

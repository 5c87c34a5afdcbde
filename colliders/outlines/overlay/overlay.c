#include "colliders/outlines/overlay/overlay.h"

#include "colliders/outlines/rings.h"

/* Bounds the search of snap rounding, so that no input can hang it. */
#define MOST_PIXEL_TESTS 300000000

void urto_overlay_open(overlay *work, const call *c) {
    memset(&work->shapes, 0, sizeof *work - offsetof(overlay, shapes));
    urto_scratch_open(&work->memory, c);
    work->graph.allocator = &work->memory.allocator;
    work->crossings_left = URTO_MAX_CROSSINGS;
    work->pixel_tests_left = MOST_PIXEL_TESTS;
}

void urto_overlay_close(overlay *work, call *c, bool succeeded) {
    urto_scratch_close(&work->memory);
    if (succeeded || c->status != URTO_OK)
        return;
    if (work->is_too_tangled)
        urto_refuse(c, URTO_ERROR_LIMIT, "the edges cross or graze each other more than %d times",
                    URTO_MAX_CROSSINGS);
    else
        refuse_for_memory(c);
}

static bool is_solid(winding w, solid_rule rule) {
    if (rule == WHERE_NON_ZERO)
        return w.first != 0;
    if (rule == WHERE_ODD)
        return w.first % 2 != 0;
    /* Rounding can turn a sliver over, and give it a negative winding. */
    return w.first > 0 && (w.second > 0) == (rule == WHERE_BOTH);
}

bool urto_mark_borders(overlay *work, solid_rule rule) {
    arrangement *graph = &work->graph;
    if (!RENEW(graph->allocator, work->windings, graph->spans.count))
        return false;
    for (int i = 0; i < graph->spans.count; i++) {
        span *part = &graph->spans.items[i];
        int lower = span_below(graph, i);
        winding below = lower == NONE ? (winding){0, 0} : work->windings.items[lower];
        winding above = winding_add(below, part->step);
        PUSH(work->windings, above);
        if (is_solid(above, rule) == is_solid(below, rule))
            part->solid = NOT_A_BORDER;
        else
            part->solid = is_solid(above, rule) ? SOLID_ABOVE : SOLID_BELOW;
    }
    return true;
}

bool urto_draw_ring(overlay *work, drawing *lines, const vec2 *ring, int count, winding step) {
    if (!reserve_drawing(work, lines, count, count))
        return false;
    for (int i = 0, first = lines->points.count; i < count; i++) {
        PUSH(lines->points, ring[i]);
        PUSH(lines->strokes, ((stroke){first + i, first + next_in_ring(i, count), step}));
    }
    return true;
}

/* Adds the borders of what is solid in `tangle`, so that it counts once however it winds. */
static bool draw_solid(overlay *work, drawing *lines, const drawing *tangle, solid_rule rule,
                       winding step) {
    const arrangement *graph = &work->graph;
    if (!urto_untangle(work, tangle) || !urto_mark_borders(work, rule) ||
        !reserve_drawing(work, lines, graph->junctions.count, graph->spans.count))
        return false;
    int first = lines->points.count;
    for (int i = 0; i < graph->junctions.count; i++)
        PUSH(lines->points, junction_point(graph, i));
    for (int i = 0; i < graph->spans.count; i++) {
        const span *part = &graph->spans.items[i];
        winding leftward = part->solid == SOLID_ABOVE ? step : winding_negate(step);
        if (part->solid != NOT_A_BORDER)
            PUSH(lines->strokes, ((stroke){first + part->from, first + part->to, leftward}));
    }
    return true;
}

static bool draw_enclosed(overlay *work, drawing *lines, const vec2 *ring, int count,
                          winding step) {
    int convex_winding = urto_convex_winding(ring, count);
    if (convex_winding != 0)
        return urto_draw_ring(work, lines, ring, count,
                              convex_winding > 0 ? step : winding_negate(step));
    erase_drawing(&work->ring_lines);
    return urto_draw_ring(work, &work->ring_lines, ring, count, FIRST_SHAPE) &&
           draw_solid(work, lines, &work->ring_lines, WHERE_NON_ZERO, step);
}

static bool draw_outline(overlay *work, const urto_outline *outline, winding step) {
    const vec2 *ring = outline->points;
    if (outline->ring_count == 1)
        return draw_enclosed(work, &work->shapes, ring, outline->ring_sizes[0], step);
    erase_drawing(&work->outline_lines);
    for (int i = 0; i < outline->ring_count; ring += outline->ring_sizes[i++])
        if (!draw_enclosed(work, &work->outline_lines, ring, outline->ring_sizes[i],
                           i == 0 ? FIRST_SHAPE : SECOND_SHAPE))
            return false;
    return draw_solid(work, &work->shapes, &work->outline_lines, WHERE_FIRST_ONLY, step);
}

bool urto_draw_region(overlay *work, const urto_region *region, winding step) {
    int count = 0;
    for (int i = 0; i < region->count; i++)
        count += outline_point_count(&region->outlines[i]);
    if (!reserve_drawing(work, &work->shapes, count, count))
        return false;
    for (int i = 0; i < region->count; i++)
        if (!draw_outline(work, &region->outlines[i], step))
            return false;
    return true;
}

/* From rings of any shape to valid outlines: draw them, untangle the drawing into a plane graph of
 * float points, and trace the borders of what a rule calls solid. */
#ifndef URTO_COLLIDERS_OUTLINES_OVERLAY_OVERLAY_H
#define URTO_COLLIDERS_OUTLINES_OVERLAY_OVERLAY_H

#include "colliders/outlines/sweep/arrangement.h"
#include "urto/outline.h"

typedef enum solid_rule {
    WHERE_NON_ZERO,
    WHERE_ODD,
    WHERE_FIRST_ONLY,
    WHERE_BOTH,
} solid_rule;

#define FIRST_SHAPE ((winding){1, 0})
#define SECOND_SHAPE ((winding){0, 1})

/* A point that a span is to be bent through. */
typedef struct bend {
    int span;
    vec2 point;
} bend;

/* One call's work. A function on it that is false has met a limit, or else lacks memory. */
typedef struct overlay {
    scratch memory;
    drawing shapes;
    arrangement graph;
    int crossings_left;
    int64_t pixel_tests_left;
    bool is_too_tangled;

    drawing outline_lines, ring_lines, redrawn;
    ARRAY_OF(bend) bends;
    key_array keys;
    ARRAY_OF(winding) windings;
    int_array owners;
    point_array traced_points;
    int_array traced_sizes, traced_counts;
} overlay;

void urto_overlay_open(overlay *work, const call *c);
/* Reports a failure that is not yet reported. */
void urto_overlay_close(overlay *work, call *c, bool succeeded);

/* Adds a ring as it runs. */
bool urto_draw_ring(overlay *work, drawing *lines, const vec2 *ring, int count, winding step);
/* Adds to `shapes` one `step` of winding for each outline that covers a point. */
bool urto_draw_region(overlay *work, const urto_region *region, winding step);

/* Leaves `graph` with no crossings. */
bool urto_untangle(overlay *work, const drawing *lines);
/* The same, always, but it moves every point to a grid. */
bool urto_snap_round(overlay *work, const drawing *lines);
/* For those two: sweeps into `graph`; and turns `graph` and `bends` into `redrawn`. */
bool urto_overlay_sweep(overlay *work, const drawing *lines);
bool urto_bend_spans(overlay *work);

bool urto_mark_borders(overlay *work, solid_rule rule);
/* NULL on failure. Outside IEEE mode, as it reports a result of over `most_points`. */
urto_region *urto_trace_region(overlay *work, call *c, solid_rule rule, int most_points);

static inline bool reserve_drawing(overlay *work, drawing *lines, int points, int strokes) {
    return RESERVE_MORE(&work->memory.allocator, lines->points, points) &&
           RESERVE_MORE(&work->memory.allocator, lines->strokes, strokes);
}

static inline void erase_drawing(drawing *lines) { lines->points.count = lines->strokes.count = 0; }

#endif

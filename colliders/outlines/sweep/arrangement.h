/* One exact sweep turns any segments into a plane graph, from which checking, splitting and
 * combining all read. It meets points by x and then y, so "above" a segment is on its left. */
#ifndef URTO_COLLIDERS_OUTLINES_SWEEP_ARRANGEMENT_H
#define URTO_COLLIDERS_OUTLINES_SWEEP_ARRANGEMENT_H

#include "colliders/outlines/scratch.h"
#include "colliders/outlines/sweep/front.h"
#include "engine/base/sort.h"

typedef ARRAY_OF(vec2) point_array;

/* Winding numbers are kept for two shapes at once. */
typedef struct winding {
    int first, second;
} winding;

static inline winding winding_add(winding a, winding b) {
    return (winding){a.first + b.first, a.second + b.second};
}
static inline winding winding_negate(winding w) { return (winding){-w.first, -w.second}; }

typedef struct stroke {
    int from, to;
    winding step; /* on its left, less on its right */
} stroke;

/* The input: strokes that form closed loops, in any order. */
typedef struct drawing {
    point_array points;
    ARRAY_OF(stroke) strokes;
} drawing;

/* A distinct point. Junctions are numbered in sweep order, and one more ends the two ranges. */
typedef struct junction {
    vec2 point;
    int source;        /* a point of the drawing that is here */
    int first_leaving; /* in `spans`, from the bottom up */
    int first_arrival; /* in `arrivals`, likewise */
    int below;         /* the span that passes under it, or NONE */
} junction;

typedef enum solid_side {
    NOT_A_BORDER,
    SOLID_ABOVE,
    SOLID_BELOW,
} solid_side;

/* A stretch from one junction to a later one, with none between. Strokes that coincide share it. */
typedef struct span {
    int from, to;
    int stroke;
    winding step;
    solid_side solid; /* for the sweep's caller to fill in */
    int next;         /* see urto_link_borders */
} span;

typedef struct span_crossing {
    int spans[2];
    crossing at;
} span_crossing;

typedef enum sweep_outcome {
    SWEEP_DONE,
    SWEEP_NO_MEMORY,
    SWEEP_TOO_MANY_CROSSINGS,
    SWEEP_OVERLAP,
} sweep_outcome;

/* A span to be, listed at the junction where it will start. */
typedef struct waiting_span {
    int to, stroke;
    winding step;
    int next;
} waiting_span;

/* Neighbours on the front, listed at the first junction past their crossing. */
typedef struct waiting_crossing {
    span_crossing pair;
    int lower_place, next;
} waiting_crossing;

typedef struct agenda {
    int first_span, first_crossing;
    int arriving_place; /* a hint; NO_PLACE if no span was ever bound here */
} agenda;

/* Starts as zeros but for `allocator`, and keeps its room from one sweep to the next. */
typedef struct arrangement {
    const urto_allocator *allocator;
    ARRAY_OF(junction) junctions;
    ARRAY_OF(span) spans;
    int_array arrivals;
    /* Spans are not split where they cross, so above and below hold only if there are none. */
    ARRAY_OF(span_crossing) crossings;
    /* Why a sweep stopped: two strokes, and where they cross or start to overlap. */
    int clashing[2];
    vec2 clash_point;

    front line;
    key_array keys;
    int_array junction_of;
    ARRAY_OF(agenda) agendas;
    ARRAY_OF(waiting_span) waiting, fan;
    ARRAY_OF(waiting_crossing) due;
    int most_crossings;
} arrangement;

/* As `most_crossings`: stop at the first crossing or overlap. */
#define STRICT_SWEEP (-1)

/* O((n + k) log n) for n strokes and k crossings. */
sweep_outcome urto_arrange(arrangement *graph, const drawing *input, int most_crossings);

/* For the sweep: numbers the junctions and lists the strokes at them. */
bool urto_plan_sweep(arrangement *graph, const drawing *input);
/* For the sweep: sorts `fan`, the spans that leave a junction, and joins those that coincide. */
sweep_outcome urto_order_fan(arrangement *graph, int from);

/* Sets `next` of each border: the one that follows it, with the same solid on the left. */
void urto_link_borders(arrangement *graph);

static inline vec2 junction_point(const arrangement *graph, int index) {
    return graph->junctions.items[index].point;
}

/* The span just under the start of another, or NONE. */
static inline int span_below(const arrangement *graph, int index) {
    const junction *start = &graph->junctions.items[graph->spans.items[index].from];
    return index > start->first_leaving ? index - 1 : start->below;
}

/* A border runs with the solid on its left. */
static inline int border_start(const span *border) {
    return border->solid == SOLID_ABOVE ? border->from : border->to;
}

static inline int degree_of(const junction *at) {
    return at[1].first_leaving - at->first_leaving + at[1].first_arrival - at->first_arrival;
}

/* The spans of a junction in anticlockwise order, for `turn` from 0 up to its degree. */
static inline int span_around(const arrangement *graph, const junction *at, int turn) {
    int leaving = at[1].first_leaving - at->first_leaving;
    return turn < leaving ? at->first_leaving + turn
                          : graph->arrivals.items[at[1].first_arrival - 1 - (turn - leaving)];
}

#endif

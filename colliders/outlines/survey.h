/* Checking the shape of one outline, which leaves its plane graph behind. */
#ifndef URTO_COLLIDERS_OUTLINES_SURVEY_H
#define URTO_COLLIDERS_OUTLINES_SURVEY_H

#include "colliders/outlines/rings.h"
#include "colliders/outlines/sweep/arrangement.h"

/* Edges that follow each other in one straight line. Run i is stroke i, and starts at point i of
 * the drawing. One more run ends the ranges. */
typedef struct straight_run {
    int first_edge; /* in `edges` */
    int ring;
} straight_run;

/* Starts as zeros but for the graph's allocator. */
typedef struct survey {
    arrangement graph; /* every span is a border */
    drawing lines;
    const urto_outline *outline;
    int_array edges; /* those with length, in the order of their runs */
    ARRAY_OF(straight_run) runs;
    int_array ring_windings, open_passes;
    urto_outline_fault fault;
} survey;

/* False for a fault, or for lack of memory, which leaves the fault's kind as none. */
bool urto_survey(survey *s, const urto_outline *outline);
/* Reports why a survey was false. */
bool urto_refuse_surveyed(call *c, const char *name, const survey *s);

/* The place in `edges` of the edge that holds a point of a run. Between two edges, `onward` picks
 * the later one. */
int urto_edge_at(const survey *s, int run, vec2 point, bool onward);

static inline bool is_plainly_convex(const urto_outline *outline) {
    return outline->ring_count == 1 &&
           urto_convex_winding(outline->points, outline->ring_sizes[0]) != 0;
}

#endif

/* Plain shapes, and tests between them that need no world. */
#ifndef URTO_FIGURE_H
#define URTO_FIGURE_H

#include "urto/math.h"

typedef enum urto_figure_kind {
    URTO_FIGURE_POINT,
    URTO_FIGURE_LINE,
    URTO_FIGURE_SEGMENT,
    URTO_FIGURE_CIRCLE,
    URTO_FIGURE_CAPSULE,
    URTO_FIGURE_RECT,
    URTO_FIGURE_BOX,
    URTO_FIGURE_POLYGON,
} urto_figure_kind;

/* Make one with the calls below. It is checked where it is used. */
typedef struct urto_figure {
    urto_figure_kind kind;
    /* A point or circle is at `a`. A line, segment or capsule goes through `a` and `b`. A rect goes
     * from its least corner `a` to its greatest `b`. A box has its centre at `a`, and half sizes
     * `b`. */
    urto_vec2 a, b;
    float angle;             /* of a box */
    float radius;            /* of a circle or capsule; it also thickens a rect, box or polygon */
    const urto_vec2 *points; /* of a polygon; not copied */
    int count;
} urto_figure;

URTO_API urto_figure urto_figure_point(urto_vec2 point);
/* It has no ends. */
URTO_API urto_figure urto_figure_line(urto_vec2 a, urto_vec2 b);
URTO_API urto_figure urto_figure_segment(urto_vec2 a, urto_vec2 b);
URTO_API urto_figure urto_figure_circle(urto_vec2 center, float radius);
URTO_API urto_figure urto_figure_capsule(urto_vec2 a, urto_vec2 b, float radius);
/* Along the axes. */
URTO_API urto_figure urto_figure_rect(urto_vec2 min, urto_vec2 max);
/* Full sizes, as for a collider. */
URTO_API urto_figure urto_figure_box(urto_vec2 center, float width, float height, float angle);
/* Convex, in either winding. */
URTO_API urto_figure urto_figure_polygon(const urto_vec2 *points, int count);

#endif

/* Points and boxes going out to a caller, in 2D or 3D. */
#ifndef URTO_COLLIDERS_CURVES_OUTPUT_H
#define URTO_COLLIDERS_CURVES_OUTPUT_H

#include "colliders/curves/bezier.h"
#include "engine/base/checks.h"

/* A caller's buffer. It counts on past its capacity. */
typedef struct point_sink {
    void *points; /* urto_vec2 in plan, and urto_vec3 in space */
    axes seen;
    int capacity, count;
    urto_vec3 last;
} point_sink;

static inline point_sink sink_into(void *points, axes seen, int capacity) {
    return (point_sink){.points = points, .seen = seen, .capacity = capacity};
}
static inline bool check_sink(call *c, const point_sink *sink) {
    return urto_check_buffer(c, "points", sink->points, sink->capacity);
}
void urto_sink_put(point_sink *sink, urto_vec3 point);

/* Rounded outwards. */
void urto_put_box(extent3 box, axes seen, void *min, void *max);

/* Adds points on the curve, leaving out any that would repeat the sink's last. */
void urto_flatten_into(point_sink *sink, urto_curve curve, float tolerance);

#endif

/* Turning a user's outline into the core of a convex polygon. */
#ifndef URTO_COLLIDERS_SHAPES_POLYGON_H
#define URTO_COLLIDERS_SHAPES_POLYGON_H

#include "colliders/shapes/convex.h"

typedef enum polygon_fault {
    POLYGON_SOUND,
    POLYGON_NO_AREA,
    POLYGON_NOT_CONVEX,
} polygon_fault;

/* Positive when the ring runs anticlockwise. */
double urto_signed_area(const vec2 *ring, int count);

/* Takes either winding, and drops repeated and collinear points and dents as small as rounding.
 * `corners` has room for 2 * `count`, and `shape` points into it. `origin` is
 * where the shape's own origin lies among the points. */
polygon_fault urto_polygon_build(const vec2 *points, int count, corner *corners, convex *shape,
                                 vec2 *origin);
/* Only says what urto_polygon_build would find. */
static inline polygon_fault urto_polygon_fault(const vec2 *points, int count, corner *scratch) {
    convex shape;
    vec2 origin;
    return urto_polygon_build(points, count, scratch, &shape, &origin);
}
/* Builds from points that are convex but for rounding. It never fails: a sliver that rounding has
 * flattened becomes a stretch. */
convex urto_polygon_piece(const vec2 *points, int count, corner *corners, transform *frame);
/* A flat box, whose x axis runs from one point to the other. */
convex urto_stretch_between(vec2 from, vec2 to, transform *frame);

#endif

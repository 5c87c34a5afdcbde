/* Turning a user's outline into the core of a convex polygon. */
#ifndef URTO_COLLIDERS_SHAPES_POLYGON_H
#define URTO_COLLIDERS_SHAPES_POLYGON_H

#include "colliders/shapes/convex.h"

typedef enum polygon_fault {
    POLYGON_SOUND,
    POLYGON_NO_AREA,
    POLYGON_NOT_CONVEX,
} polygon_fault;

/* Takes either winding, and drops repeated and collinear points and dents as small as rounding.
 * `corners` has room for 2 * `count`, and `shape` points into it. `origin` is
 * where the shape's own origin lies among the points. */
polygon_fault urto_polygon_build(const vec2 *points, int count, corner *corners, convex *shape,
                                 vec2 *origin);

#endif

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
 * `vertices` and `normals` each have room for `count`, and `shape` points into them. `origin` is
 * where the shape's own origin lies among the points. */
polygon_fault urto_polygon_build(const vec2 *points, int count, vec2 *vertices, vec2 *normals,
                                 convex *shape, vec2 *origin);

#endif

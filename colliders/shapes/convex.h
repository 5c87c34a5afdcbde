/* The one shape that collides: a convex core, thickened by a radius. A box's core may be flat,
 * which makes capsules and edges, or a point, which makes circles. */
#ifndef URTO_COLLIDERS_SHAPES_CONVEX_H
#define URTO_COLLIDERS_SHAPES_CONVEX_H

#include "colliders/shapes/bounds.h"

typedef enum convex_kind {
    CONVEX_CIRCLE,
    CONVEX_BOX,
    CONVEX_POLYGON
} convex_kind;

/* Lanes compare every corner with every face. Larger polygons are walked, one pair at a time. */
enum {
    MOST_LANE_CORNERS = 12
};

/* The normal faces out of the edge from this corner to the next. */
typedef struct corner {
    _Alignas(16) vec2 vertex;
    vec2 normal;
} corner;

typedef struct convex {
    convex_kind kind;
    vec2 half; /* of the core's bounding box, which is centred on the shape's origin */
    float radius;
    const corner *corners; /* of a polygon's core, anticlockwise */
    int count;
} convex;

/* Room to write out the core of a box or circle. */
typedef struct box_outline {
    corner corners[4];
} box_outline;

/* The same shape with corners, which point into `outline` unless it had them. */
convex urto_convex_outlined(const convex *shape, box_outline *outline);
/* The greatest dot product of `direction` with a point of the core. */
float urto_convex_support(const convex *shape, vec2 direction);
/* How far the core reaches from `point`. */
float urto_convex_reach(const convex *shape, vec2 point);

/* Per unit of density. */
typedef struct area_moments {
    double area;
    vec2 centroid;
    double inertia; /* about the centroid */
} area_moments;

/* A polygon's leave out its radius; see rim.h. */
area_moments urto_convex_moments(const convex *shape);
/* The radius of the largest circle about the centroid that fits inside. */
float urto_convex_thickness(const convex *shape);

#endif

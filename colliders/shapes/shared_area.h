/* How much of two convex shapes lies in both. */
#ifndef URTO_COLLIDERS_SHAPES_SHARED_AREA_H
#define URTO_COLLIDERS_SHAPES_SHARED_AREA_H

#include "colliders/shapes/convex.h"

/* All zeros when they share nothing. */
typedef struct shared_area {
    double area;
    vec2 centroid;
} shared_area;

/* Exact for rounded shapes too, in time linear in their corners. It is most precise near `a`. */
shared_area urto_shared_area(const convex *a, transform frame_a, const convex *b,
                             transform frame_b);

#endif

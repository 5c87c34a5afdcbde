/* The band that a radius adds along a ring. */
#ifndef URTO_COLLIDERS_SHAPES_RIM_H
#define URTO_COLLIDERS_SHAPES_RIM_H

#include "colliders/shapes/convex.h"

/* The points, of either winding, are scaled first. It is exact where the solid is convex, and at a
 * dent too much by under a quarter of the radius squared for a right angle. */
area_moments urto_rim_moments(const vec2 *points, int count, vec2 scale, float radius,
                              bool is_hole);

#endif

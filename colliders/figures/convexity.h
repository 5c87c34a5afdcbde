/* Whether a polygon is convex, decided without memory. */
#ifndef URTO_COLLIDERS_FIGURES_CONVEXITY_H
#define URTO_COLLIDERS_FIGURES_CONVEXITY_H

#include "colliders/shapes/polygon.h"
#include "urto/figure.h"

polygon_fault urto_figure_polygon_fault(const urto_figure *polygon);

#endif

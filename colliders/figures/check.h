/* Checking a figure that a user passes in. */
#ifndef URTO_COLLIDERS_FIGURES_CHECK_H
#define URTO_COLLIDERS_FIGURES_CHECK_H

#include "engine/base/checks.h"
#include "urto/figure.h"

/* That the fields which its kind uses are finite and in range, that no size is negative, that a
 * line has a direction, and that a polygon is convex and has an area. A polygon may have either
 * winding, repeated and collinear points, and dents as small as rounding. Any kind may have a
 * radius. It allocates nothing. */
bool urto_check_figure(call *c, const char *name, const urto_figure *figure);
/* The same for each part of a compound shape, and that none is a line, within the limits. */
bool urto_check_parts(call *c, const urto_figure *parts, int count);

#endif

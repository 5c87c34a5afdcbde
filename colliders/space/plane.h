/* Which side of a plane a point is on, with no error. Doubles answer when their rounding
 * cannot change the sign, and an exact sum answers otherwise (Shewchuk 1997). */
#ifndef URTO_COLLIDERS_SPACE_PLANE_H
#define URTO_COLLIDERS_SPACE_PLANE_H

#include "urto/space.h"

/* 1 on the side that (b - a) x (c - a) points to, -1 on the other, and 0 if all are in a plane. */
int urto_side_of_plane(urto_vec3 a, urto_vec3 b, urto_vec3 c, urto_vec3 point);

#endif

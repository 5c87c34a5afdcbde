/* Triangle against triangle, exactly. */
#ifndef URTO_COLLIDERS_SPACE_TRIANGLE_H
#define URTO_COLLIDERS_SPACE_TRIANGLE_H

#include "urto/space.h"

/* The rule of urto_triangles_overlap, for any finite corners. */
bool urto_corners_meet(const urto_vec3 a[3], const urto_vec3 b[3]);

#endif

/* Making bounding volumes that still enclose once they are rounded to floats. */
#ifndef URTO_COLLIDERS_SPACE_FIT_H
#define URTO_COLLIDERS_SPACE_FIT_H

#include "colliders/space/frame.h"
#include "engine/base/checks.h"

urto_volume urto_aligned_box_round(extent3 box);
urto_volume urto_oriented_box_round(urto_pose3 pose, dvec3 half);
/* The points are already checked; the rest is not. */
urto_status urto_fit_volume(call *c, const urto_vec3 *points, int count, urto_volume_kind kind,
                            urto_volume *volume);

#endif

/* Checking the arguments of calls on curves. */
#ifndef URTO_COLLIDERS_CURVES_CHECK_H
#define URTO_COLLIDERS_CURVES_CHECK_H

#include "colliders/curves/bezier.h"
#include "colliders/space/check.h"

/* That there are from `fewest` to `most` points, all in range. `prefix` goes before their names. */
bool urto_check_control_points(call *c, const char *prefix, urto_curve points, int fewest,
                               int most);
bool urto_check_place(call *c, const char *name, urto_vec3 point);
/* A length above 0. */
bool urto_check_extent(call *c, const char *name, float value);

static inline bool check_t(call *c, float t) { return check_range(c, "t", t, 0, 1); }
static inline bool check_distance(call *c, float distance) {
    return check_range(c, "distance", distance, -FLT_MAX, FLT_MAX);
}

#endif

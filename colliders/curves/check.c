#include "colliders/curves/check.h"

#include "engine/base/sort.h"

#include <stdio.h>

static bool is_in_reach(urto_vec3 point) {
    return fabsf(point.x) <= URTO_MAX_LENGTH && fabsf(point.y) <= URTO_MAX_LENGTH &&
           fabsf(point.z) <= URTO_MAX_LENGTH;
}

bool urto_check_place(call *c, const char *name, urto_vec3 point) {
    if (is_in_reach(point))
        return true;
    char height[72];
    (void)snprintf(height, sizeof height, "%s.z", name);
    return check_point(c, name, plan_of(point)) && check_signed(c, height, point.z);
}

bool urto_check_control_points(call *c, const char *prefix, urto_curve points, int fewest,
                               int most) {
    if (!points.points && !points.points3)
        return urto_refuse(c, URTO_ERROR_ARGUMENT, "%spoints is NULL", prefix);
    if (points.count < fewest)
        return urto_refuse(c, URTO_ERROR_ARGUMENT, "%scount is %d, but must be at least %d", prefix,
                           points.count, fewest);
    if (points.count > most)
        return urto_refuse(c, URTO_ERROR_LIMIT, "%scount is %d, but must be at most %d", prefix,
                           points.count, most);
    for (int i = 0; i < points.count; i++) {
        if (is_in_reach(control_point(points, i)))
            continue;
        char name[48];
        (void)snprintf(name, sizeof name, "%spoints[%d]", prefix, i);
        return urto_check_place(c, name, control_point(points, i));
    }
    return true;
}

/* By its bits, since the caller's mode may read a denormal as zero. */
bool urto_check_extent(call *c, const char *name, float value) {
    if (isfinite(value) && (signbit(value) || float_bits(value) == 0))
        return urto_refuse(c, URTO_ERROR_ARGUMENT, "%s is %g, but must be above 0", name,
                           (double)value);
    return check_unsigned(c, name, value);
}

/* The public vector helpers. They are not inline, so a game's compiler flags cannot change them. */
#include "engine/base/vector.h"

urto_vec2 urto_vec2_add(urto_vec2 a, urto_vec2 b) { return vec2_add(a, b); }
urto_vec2 urto_vec2_sub(urto_vec2 a, urto_vec2 b) { return vec2_sub(a, b); }
urto_vec2 urto_vec2_scale(urto_vec2 v, float factor) { return vec2_scale(v, factor); }
float urto_vec2_dot(urto_vec2 a, urto_vec2 b) { return vec2_dot(a, b); }
float urto_vec2_cross(urto_vec2 a, urto_vec2 b) { return vec2_cross(a, b); }
urto_vec2 urto_vec2_perpendicular(urto_vec2 v) { return vec2_perpendicular(v); }
urto_vec2 urto_vec2_rotate(urto_vec2 v, float angle) { return vec2_rotate(v, urto_axis_of(angle)); }

/* In doubles the squares of any floats neither overflow nor vanish. */
static double exact_length(urto_vec2 v) {
    return sqrt((double)v.x * (double)v.x + (double)v.y * (double)v.y);
}

float urto_vec2_length(urto_vec2 v) { return (float)exact_length(v); }
float urto_vec2_distance(urto_vec2 a, urto_vec2 b) { return urto_vec2_length(vec2_sub(a, b)); }

urto_vec2 urto_vec2_normalize(urto_vec2 v) {
    double length = exact_length(v);
    return length == 0 ? v : (vec2){(float)((double)v.x / length), (float)((double)v.y / length)};
}

urto_vec2 urto_vec2_lerp(urto_vec2 a, urto_vec2 b, float fraction) {
    return fraction == 1 ? b : vec2_add_scaled(a, vec2_sub(b, a), fraction);
}

urto_vec2 urto_pose_to_world(urto_pose pose, urto_vec2 local_point) {
    return vec2_add(pose.position, urto_vec2_rotate(local_point, pose.angle));
}

urto_vec2 urto_pose_to_local(urto_pose pose, urto_vec2 world_point) {
    return vec2_unrotate(vec2_sub(world_point, pose.position), urto_axis_of(pose.angle));
}

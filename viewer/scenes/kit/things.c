#include "viewer/scenes/kit/kit.h"

urto_collider_def kit_surface(float friction, float bounciness) {
    urto_collider_def def = urto_collider_defaults();
    def.material.friction = friction;
    def.material.bounciness = bounciness;
    return def;
}

void kit_floor(urto_world *world) { kit_wall(world, 0, -0.4f, 24, 0.8f); }

void kit_room(urto_world *world) {
    kit_floor(world);
    kit_wall(world, -12.2f, 6.3f, 0.4f, 14.2f);
    kit_wall(world, 12.2f, 6.3f, 0.4f, 14.2f);
}

void kit_closed_room(urto_world *world) {
    kit_room(world);
    kit_wall(world, 0, 13.2f, 24, 0.4f);
}

urto_collider kit_wall(urto_world *world, float x, float y, float width, float height) {
    urto_collider_def def = urto_collider_defaults();
    def.offset = (urto_vec2){x, y};
    return urto_add_box(world, URTO_NO_BODY, &def, width, height);
}

urto_collider kit_zone(urto_world *world, float x, float y, float width, float height) {
    urto_collider zone = kit_wall(world, x, y, width, height);
    urto_collider_set_is_trigger(world, zone, true);
    return zone;
}

urto_collider kit_peg(urto_world *world, float x, float y, float radius) {
    urto_collider peg = urto_add_circle(world, URTO_NO_BODY, NULL, radius);
    urto_collider_set_offset(world, peg, (urto_vec2){x, y});
    return peg;
}

urto_collider kit_ramp(urto_world *world, float x0, float y0, float x1, float y1) {
    urto_vec2 along = {x1 - x0, y1 - y0};
    urto_collider ramp =
        kit_wall(world, (x0 + x1) / 2, (y0 + y1) / 2, urto_vec2_length(along), 0.2f);
    urto_collider_set_angle(world, ramp, urto_atan2(along.y, along.x));
    return ramp;
}

urto_body kit_body(urto_world *world, urto_body_type type, float x, float y) {
    urto_body_def def = urto_body_defaults();
    def.type = type;
    def.position = (urto_vec2){x, y};
    return urto_body_create(world, &def);
}

urto_body kit_box(urto_world *world, float x, float y, float width, float height,
                  const urto_collider_def *def) {
    urto_body body = kit_body(world, URTO_DYNAMIC, x, y);
    urto_add_box(world, body, def, width, height);
    return body;
}

urto_body kit_ball(urto_world *world, float x, float y, float radius,
                   const urto_collider_def *def) {
    urto_body body = kit_body(world, URTO_DYNAMIC, x, y);
    urto_add_circle(world, body, def, radius);
    return body;
}

urto_body kit_assorted(urto_world *world, int number, float x, float y, float size) {
    if (number % 4 == 0)
        return kit_ball(world, x, y, size / 2, NULL);
    if (number % 4 == 1)
        return kit_box(world, x, y, 0.9f * size, 0.9f * size, NULL);
    urto_body body = kit_body(world, URTO_DYNAMIC, x, y);
    urto_vec2 pentagon[5];
    kit_star(pentagon, 5, 0.55f * size, 0.55f * size);
    if (number % 4 == 2)
        urto_add_capsule(world, body, NULL, 1.3f * size, 0.65f * size);
    else
        urto_add_polygon(world, body, NULL, pentagon, 5);
    return body;
}

urto_collider kit_collider(const urto_world *world, urto_body body) {
    urto_collider first = URTO_NO_COLLIDER;
    urto_body_colliders(world, body, &first, 1);
    return first;
}

void kit_star(urto_vec2 *points, int count, float outer, float inner) {
    for (int i = 0; i < count; i++)
        points[i] = kit_polar((urto_vec2){0, 0}, i % 2 ? inner : outer,
                              URTO_PI * (0.5f + 2 * (float)i / (float)count));
}

urto_vec2 kit_polar(urto_vec2 center, float radius, float angle) {
    return urto_pose_to_world((urto_pose){center, angle}, (urto_vec2){radius, 0});
}

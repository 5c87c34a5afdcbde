#include "viewer/scenes/kit/kit.h"

urto_collider_def kit_surface(float friction, float bounciness) {
    urto_collider_def def = urto_collider_defaults();
    def.material.friction = friction;
    def.material.bounciness = bounciness;
    return def;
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

urto_collider kit_collider(const urto_world *world, urto_body body) {
    urto_collider first = URTO_NO_COLLIDER;
    urto_body_colliders(world, body, &first, 1);
    return first;
}

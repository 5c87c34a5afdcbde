/* A body's pose and velocity. */
#include "engine/scene/bodies.h"
#include "engine/scene/sleep.h"
#include "engine/world/checks.h"

urto_vec2 urto_body_position(const urto_world *world, urto_body body) {
    int index;
    return find_body(&THIS_CALL(world), body, &index) ? urto_bodies_origin(&world->s, index)
                                                      : (vec2){0, 0};
}

float urto_body_angle(const urto_world *world, urto_body body) {
    return (float)state_angle(urto_read_state(THIS_CALL(world), body));
}

urto_pose urto_body_pose(const urto_world *world, urto_body body) {
    int index;
    return find_body(&THIS_CALL(world), body, &index) ? urto_bodies_pose(&world->s, index)
                                                      : (urto_pose){0};
}

urto_pose urto_body_render_pose(const urto_world *world, urto_body body) {
    int index;
    return find_body(&THIS_CALL(world), body, &index) ? urto_bodies_render_pose(&world->s, index)
                                                      : (urto_pose){0};
}

urto_status urto_body_set_position(urto_world *world, urto_body body, urto_vec2 position) {
    call c = THIS_CALL(world);
    int index;
    if (!find_body(&c, body, &index) || !check_point(&c, "position", position))
        return c.status;
    edit_body(&world->s, index)->has_target_position = false;
    IN_IEEE_MODE(urto_bodies_teleport(&world->s, index, position));
    return URTO_OK;
}

static void turn_about_origin(scene *s, int index, float angle) {
    vec2 origin = urto_bodies_origin(s, index);
    state_set_angle(edit_state(s, index), (double)angle);
    urto_bodies_teleport(s, index, origin);
}

urto_status urto_body_set_angle(urto_world *world, urto_body body, float angle) {
    call c = THIS_CALL(world);
    int index;
    if (!find_body(&c, body, &index) || !check_signed(&c, "angle", angle))
        return c.status;
    edit_body(&world->s, index)->has_target_angle = false;
    IN_IEEE_MODE(turn_about_origin(&world->s, index, angle));
    return URTO_OK;
}

static bool find_movable_body(call *c, urto_body handle, int *index) {
    return find_body(c, handle, index) &&
           (body_at(&c->world->s, *index)->type != URTO_STATIC ||
            urto_refuse(c, URTO_ERROR_STATE,
                        "body is static; make it kinematic to give it motion"));
}

/* A disabled body takes no step, so it takes no target either. */
static bool steer(scene *s, int index) {
    if (!body_at(s, index)->enabled)
        return false;
    urto_wake(s, index);
    set_add(&s->steered, index);
    return true;
}

urto_status urto_body_move_position(urto_world *world, urto_body body, urto_vec2 position) {
    call c = THIS_CALL(world);
    int index;
    if (find_movable_body(&c, body, &index) && check_point(&c, "position", position) &&
        steer(&world->s, index)) {
        edit_body(&world->s, index)->target_position = position;
        edit_body(&world->s, index)->has_target_position = true;
    }
    return c.status;
}

urto_status urto_body_move_rotation(urto_world *world, urto_body body, float angle) {
    call c = THIS_CALL(world);
    int index;
    if (find_movable_body(&c, body, &index) && check_signed(&c, "angle", angle) &&
        steer(&world->s, index)) {
        edit_body(&world->s, index)->target_angle = angle;
        edit_body(&world->s, index)->has_target_angle = true;
    }
    return c.status;
}

urto_vec2 urto_body_velocity(const urto_world *world, urto_body body) {
    return urto_read_state(THIS_CALL(world), body)->velocity;
}

urto_status urto_body_set_velocity(urto_world *world, urto_body body, urto_vec2 velocity) {
    call c = THIS_CALL(world);
    int index;
    if (find_movable_body(&c, body, &index) && check_point(&c, "velocity", velocity))
        IN_IEEE_MODE(
            urto_bodies_set_velocity(&world->s, index, velocity, state_at(&world->s, index)->spin));
    return c.status;
}

float urto_body_angular_velocity(const urto_world *world, urto_body body) {
    return urto_read_state(THIS_CALL(world), body)->spin;
}

urto_status urto_body_set_angular_velocity(urto_world *world, urto_body body,
                                           float angular_velocity) {
    call c = THIS_CALL(world);
    int index;
    if (find_movable_body(&c, body, &index) &&
        check_signed(&c, "angular_velocity", angular_velocity))
        IN_IEEE_MODE(urto_bodies_set_velocity(
            &world->s, index, state_at(&world->s, index)->velocity, angular_velocity));
    return c.status;
}

urto_vec2 urto_body_point_velocity(const urto_world *world, urto_body body, urto_vec2 point) {
    call c = THIS_CALL(world);
    int index;
    if (!find_body(&c, body, &index) || !check_point(&c, "point", point))
        return (vec2){0, 0};
    const body_state *state = state_at(&world->s, index);
    return velocity_at(state->velocity, state->spin, vec2_sub(point, state->center));
}

/* Forces and impulses. */
#include "engine/scene/bodies.h"
#include "engine/scene/sleep.h"
#include "engine/world/checks.h"

typedef struct push {
    const char *name;
    bool is_impulse;
    vec2 linear;
    float angular;
    const vec2 *point; /* NULL for the centre of mass */
} push;

/* Sums and products of finite input may not be. */
static float finite_float(double value) {
    const double most = 1e37;
    return (float)(value > most ? most : value < -most ? -most : value);
}

static float plus_product(float sum, float a, float b) {
    return finite_float((double)sum + (double)a * (double)b);
}

static void apply(scene *s, int index, push given) {
    body_state *state = edit_state(s, index);
    if (!graph_is_dynamic(&s->links, index) || (vec2_is_zero(given.linear) && given.angular == 0))
        return;
    if (given.point) {
        vec2 arm = vec2_sub(*given.point, state->center);
        given.angular = finite_float((double)arm.x * (double)given.linear.y -
                                     (double)arm.y * (double)given.linear.x);
    }
    urto_wake(s, index);
    if (given.is_impulse) {
        vec2 velocity = {plus_product(state->velocity.x, given.linear.x, state->inverse_mass.x),
                         plus_product(state->velocity.y, given.linear.y, state->inverse_mass.y)};
        urto_bodies_set_velocity(s, index, velocity,
                                 plus_product(state->spin, given.angular, state->inverse_inertia));
        return;
    }
    state->force = (vec2){plus_product(state->force.x, given.linear.x, 1),
                          plus_product(state->force.y, given.linear.y, 1)};
    state->torque = plus_product(state->torque, given.angular, 1);
}

static urto_status give(call c, urto_world *world, urto_body handle, push given) {
    int index;
    if (find_body(&c, handle, &index) && urto_check_vector(&c, given.name, given.linear, FLT_MAX) &&
        check_range(&c, given.name, given.angular, -FLT_MAX, FLT_MAX) &&
        (!given.point || check_point(&c, "point", *given.point)))
        IN_IEEE_MODE(apply(&world->s, index, given));
    return c.status;
}

urto_status urto_body_add_force(urto_world *world, urto_body body, urto_vec2 force) {
    return give(THIS_CALL(world), world, body, (push){"force", .linear = force});
}

urto_status urto_body_add_force_at(urto_world *world, urto_body body, urto_vec2 force,
                                   urto_vec2 point) {
    return give(THIS_CALL(world), world, body, (push){"force", .linear = force, .point = &point});
}

urto_status urto_body_add_torque(urto_world *world, urto_body body, float torque) {
    return give(THIS_CALL(world), world, body, (push){"torque", .angular = torque});
}

urto_status urto_body_add_impulse(urto_world *world, urto_body body, urto_vec2 impulse) {
    return give(THIS_CALL(world), world, body, (push){"impulse", true, .linear = impulse});
}

urto_status urto_body_add_impulse_at(urto_world *world, urto_body body, urto_vec2 impulse,
                                     urto_vec2 point) {
    return give(THIS_CALL(world), world, body,
                (push){"impulse", true, .linear = impulse, .point = &point});
}

urto_status urto_body_add_angular_impulse(urto_world *world, urto_body body, float impulse) {
    return give(THIS_CALL(world), world, body, (push){"impulse", true, .angular = impulse});
}

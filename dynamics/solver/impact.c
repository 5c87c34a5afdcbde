/* A bounce is a reflection: find the impulses that just stop every approach, and apply them
 * 1 + bounciness times ("Reflections on Simultaneous Impact", Smith et al. 2012). */
#include "dynamics/solver/impact.h"

#include <float.h>

/* A heavy body needs sweeps in proportion to its mass over that of the body that it pins. */
enum {
    MOST_POINT_VISITS = 8000,
    ROUGH_POINT_VISITS = 24
};
/* Of the fastest speed at any point. Smaller changes would be lost to rounding. */
#define ACCURACY (4 * FLT_EPSILON)

vec2 urto_impact_relative_velocity(const impact *event, const impact_point *point) {
    const impact_body *a = &event->bodies[point->bodies[0]], *b = &event->bodies[point->bodies[1]];
    return vec2_sub(velocity_at(b->velocity, b->spin, point->arms[1]),
                    velocity_at(a->velocity, a->spin, point->arms[0]));
}

static float speed_along(const impact *event, const impact_point *point, vec2 direction) {
    return vec2_dot(urto_impact_relative_velocity(event, point), direction);
}

static float mass_along(const impact *event, const impact_point *point, vec2 direction) {
    float response = 0;
    for (int side = 0; side < 2; side++) {
        const impact_body *body = &event->bodies[point->bodies[side]];
        float arm = vec2_cross(point->arms[side], direction);
        response += body->inverse_mass.x * direction.x * direction.x +
                    body->inverse_mass.y * direction.y * direction.y +
                    body->inverse_inertia * arm * arm;
    }
    return response > 1e-30f ? 1 / response : 0;
}

static void apply(impact *event, const impact_point *point, vec2 direction, float amount) {
    for (int side = 0; side < 2; side++) {
        impact_body *body = &event->bodies[point->bodies[side]];
        vec2 impulse = vec2_scale(direction, side ? amount : -amount);
        body->velocity.x += body->inverse_mass.x * impulse.x;
        body->velocity.y += body->inverse_mass.y * impulse.y;
        body->spin += body->inverse_inertia * vec2_cross(point->arms[side], impulse);
    }
}

/* Projected Gauss-Seidel, in which every change lowers the energy. No point's impulse goes below
 * what it has on entry. */
static void stop_approaches(impact *event, bool with_friction) {
    float floors[IMPACT_MAX_POINTS], masses[IMPACT_MAX_POINTS], friction_masses[IMPACT_MAX_POINTS];
    float fastest = 0;
    int visits = event->is_rough ? ROUGH_POINT_VISITS : MOST_POINT_VISITS;
    for (int i = 0; i < event->point_count; i++) {
        const impact_point *point = &event->points[i];
        for (int side = 0; side < 2; side++) {
            const impact_body *body = &event->bodies[point->bodies[side]];
            fastest = max_float(fastest, vec2_length(body->velocity) +
                                             fabsf(body->spin) * vec2_length(point->arms[side]));
        }
        floors[i] = point->impulse;
        masses[i] = mass_along(event, point, point->normal);
        friction_masses[i] = mass_along(event, point, vec2_perpendicular(point->normal));
    }
    for (int sweep = 0; sweep * event->point_count < visits; sweep++) {
        bool is_settled = true;
        for (int i = 0; i < event->point_count; i++) {
            impact_point *point = &event->points[i];
            float impulse =
                clamp_float(point->impulse - masses[i] * speed_along(event, point, point->normal),
                            floors[i], point->most_impulse);
            apply(event, point, point->normal, impulse - point->impulse);
            is_settled &= fabsf(impulse - point->impulse) <= ACCURACY * fastest * masses[i];
            point->impulse = impulse;
            if (!with_friction)
                continue;

            vec2 tangent = vec2_perpendicular(point->normal);
            float grip = point->friction * impulse;
            float rub = clamp_float(point->friction_impulse -
                                        friction_masses[i] * (speed_along(event, point, tangent) +
                                                              point->surface_speed),
                                    -grip, grip);
            apply(event, point, tangent, rub - point->friction_impulse);
            is_settled &=
                fabsf(rub - point->friction_impulse) <= ACCURACY * fastest * friction_masses[i];
            point->friction_impulse = rub;
        }
        if (is_settled)
            return;
    }
}

static bool is_driven(const impact *event) {
    for (int i = 0; i < event->body_count; i++) {
        const impact_body *body = &event->bodies[i];
        if (vec2_is_zero(body->inverse_mass) && body->inverse_inertia == 0 &&
            (!vec2_is_zero(body->velocity) || body->spin != 0))
            return true;
    }
    return false;
}

static void reflect(impact *event) {
    float before[IMPACT_MAX_POINTS];
    int count = event->point_count;
    for (int i = 0; i < count; i++)
        before[i] = speed_along(event, &event->points[i], event->points[i].normal);
    stop_approaches(event, false);

    float approach = 0, response = 0, blow = 0, springy_blow = 0;
    for (int i = 0; i < count; i++) {
        const impact_point *point = &event->points[i];
        approach -= point->impulse * before[i];
        response += point->impulse * (speed_along(event, point, point->normal) - before[i]);
        blow += point->bounciness < 0 ? 0 : point->impulse;
        springy_blow += point->impulse * max_float(point->bounciness, 0);
    }
    /* A kinematic body that crushes others cannot be stopped, so there is nothing to reflect. */
    if (!(response > 0 && blow > 0) || (approach > 2 * response && is_driven(event)))
        return;

    /* approach / response is 1 once the sweeps have converged. Where they have not, it is what
     * keeps the energy exact. */
    float more = (1 + springy_blow / blow) * (approach / response) - 1;
    for (int i = 0; i < count; i++) {
        impact_point *point = &event->points[i];
        float extra = min_float(more * point->impulse, point->most_impulse - point->impulse);
        apply(event, point, point->normal, extra);
        point->impulse += extra;
    }
}

void urto_impact_resolve(impact *event) {
    bool bounces = false, rubs = false;
    for (int i = 0; i < event->point_count; i++) {
        event->points[i].impulse = event->points[i].friction_impulse = 0;
        bounces |= event->points[i].bounciness > 0;
        rubs |= event->points[i].friction > 0;
    }
    if (bounces)
        reflect(event);
    if (rubs || !bounces)
        stop_approaches(event, rubs);
}

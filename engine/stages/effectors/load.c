/* Forces that depend on place are taken where things will be half way through the step. A free body
 * moves by its mean velocity, so that makes the leapfrog scheme, in which orbits keep their energy.
 */
#include "engine/stages/effectors/load.h"

#include "colliders/shapes/shared_area.h"
#include "engine/scene/pieces.h"

/* A body's centre of mass and axis, as seen from the present centre of the body `viewer`. */
static transform midway_frame(const scene *s, int body_index, int viewer) {
    const body_state *state = state_at(s, body_index);
    float half_step = scene_dt(s) / 2;
    vec2 center = vec2_sub(state->center, state_at(s, viewer)->center);
    vec2 travel = vec2_sub(state->velocity, state_at(s, viewer)->velocity);
    vec2 axis =
        state->spin == 0 ? state->axis : urto_axis_of(state->angle + state->spin * half_step);
    return (transform){vec2_add_scaled(center, travel, half_step), axis};
}

static transform midway_collider(const scene *s, int collider_index, int viewer) {
    const collider_record *self = collider_at(s, collider_index);
    transform on_body = {vec2_sub(self->offset, body_at(s, self->body)->local_center),
                         urto_axis_of(self->angle)};
    return transform_compose(midway_frame(s, self->body, viewer), on_body);
}

static transform midway_piece(const scene *s, int piece_index, int viewer) {
    const piece *self = piece_at(s, piece_index);
    return transform_compose(midway_frame(s, self->body, viewer), self->local);
}

void urto_load_area(load *sum, const scene *s, const effector_record *source) {
    const urto_area_effector *area = &source->area;
    const body_record *target = body_at(s, sum->body);
    vec2 force = area->force;
    if (area->is_local)
        force = vec2_rotate(force, midway_collider(s, source->collider, sum->body).axis);
    double factor = area->ignore_mass ? (double)target->mass : 1;
    sum->push.x += factor * (double)force.x;
    sum->push.y += factor * (double)force.y;
    sum->drag += (double)area->linear_drag * (double)target->mass;
    sum->spin_drag += (double)area->angular_drag * (double)target->inertia;
}

void urto_load_point(load *sum, const scene *s, const effector_record *source) {
    const urto_point_effector *pull = &source->point;
    vec2 toward = transform_point(midway_collider(s, source->collider, sum->body), pull->point);
    double x = (double)toward.x, y = (double)toward.y, radius = (double)pull->radius;
    double distance = sqrt(x * x + y * y);
    double force =
        (double)pull->strength * (pull->ignore_mass ? (double)body_at(s, sum->body)->mass : 1);
    if (distance < radius) {
        distance = radius;
        sum->stiffness += force > 0 ? force / radius : 0;
    }
    for (int power = URTO_FALLOFF_CONSTANT; power < (int)pull->falloff; power++)
        force *= radius / distance;
    sum->push.x += force * x / distance;
    sum->push.y += force * y / distance;
}

static void add_force_at(wrench *sum, vec2 arm, vec2 direction, double factor) {
    double x = factor * (double)direction.x, y = factor * (double)direction.y;
    sum->x += x;
    sum->y += y;
    sum->torque += (double)arm.x * y - (double)arm.y * x;
}

static double square_of(vec2 v) { return (double)v.x * (double)v.x + (double)v.y * (double)v.y; }

/* `mass` of fluid is displaced around `arm` from the centre of mass. */
static void add_fluid_drag(load *sum, const scene *s, const urto_buoyancy_effector *fluid,
                           const body_state *carrier, double mass, vec2 arm) {
    const body_record *target = body_at(s, sum->body);
    vec2 from_carrier = vec2_add(vec2_sub(state_at(s, sum->body)->center, carrier->center), arm);
    vec2 flow = vec2_add(fluid->flow, velocity_at(carrier->velocity, carrier->spin, from_carrier));
    double drag = mass * (double)fluid->linear_drag;
    double spin_drag =
        mass * (double)fluid->angular_drag * (double)target->inertia / (double)target->mass;
    add_force_at(&sum->push, arm, flow, drag);
    sum->push.torque += spin_drag * (double)carrier->spin;
    sum->drag += drag;
    sum->drag_x += drag * (double)arm.x;
    sum->drag_y += drag * (double)arm.y;
    sum->spin_drag += spin_drag + drag * square_of(arm);
}

void urto_load_buoyancy(load *sum, const scene *s, const urto_buoyancy_effector *fluid,
                        int fluid_piece, int body_piece) {
    convex pool = piece_shape(s, fluid_piece), hull = piece_shape(s, body_piece);
    shared_area sunk = urto_shared_area(&hull, midway_piece(s, body_piece, sum->body), &pool,
                                        midway_piece(s, fluid_piece, sum->body));
    if (sunk.area == 0)
        return;
    double meter = (double)s->settings.units_per_meter;
    double density = (double)fluid->density / (meter * meter);
    vec2 gravity = vec2_scale(s->settings.gravity, body_at(s, sum->body)->gravity_scale);
    add_force_at(&sum->push, sunk.centroid, gravity, -density * sunk.area);
    add_fluid_drag(sum, s, fluid, state_at(s, piece_at(s, fluid_piece)->body), density * sunk.area,
                   sunk.centroid);

    /* No waterline across the two is longer than the smaller of them. */
    float span =
        2 * min_float(vec2_length(hull.half) + hull.radius, vec2_length(pool.half) + pool.radius);
    double stiffness = density * sqrt(square_of(gravity)) * (double)span;
    double reach = (double)(piece_at(s, body_piece)->reach + hull.radius);
    sum->stiffness += stiffness;
    sum->spin_stiffness += stiffness * reach * reach / 3;
}

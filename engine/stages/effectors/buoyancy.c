/* Lift and drag in a fluid. */
#include "colliders/shapes/shared_area.h"
#include "engine/scene/pieces.h"
#include "engine/stages/effectors/load.h"

/* The fastest bobbing that steps follow well, in radians a step. */
#define FASTEST_BOB 0.5

static transform midway_piece(const scene *s, int piece_index, int viewer) {
    const piece *self = piece_at(s, piece_index);
    return transform_compose(urto_midway_frame(s, self->body, viewer), self->local);
}

static void add_force_at(wrench *sum, vec2 arm, vec2 direction, double factor) {
    double x = factor * (double)direction.x, y = factor * (double)direction.y;
    sum->x += x;
    sum->y += y;
    sum->torque += (double)arm.x * y - (double)arm.y * x;
}

static double square_of(vec2 v) { return (double)v.x * (double)v.x + (double)v.y * (double)v.y; }

/* `mass` of fluid is displaced around `arm` from the centre of mass. */
static void add_drag(load *sum, const scene *s, const urto_buoyancy_effector *fluid, double mass,
                     vec2 arm) {
    const body_record *target = body_at(s, sum->body);
    const body_state *carrier = sum->carrier;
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

static vec2 gravity_on(const scene *s, int body_index) {
    return vec2_scale(s->settings.gravity, body_at(s, body_index)->gravity_scale);
}

/* How far past FASTEST_BOB these springs would shake the body, as a ratio of stiffnesses. */
static double haste_of(const scene *s, int body_index, double stiffness, double spin_stiffness) {
    const body_record *self = body_at(s, body_index);
    double dt = (double)scene_dt(s);
    return (stiffness / (double)self->mass + spin_stiffness / (double)self->inertia) * dt * dt /
           (FASTEST_BOB * FASTEST_BOB);
}

/* The waterline is the strip that goes under when the piece sinks by `dip`, from `sunk` to
 * `deeper`. Between two pieces of fluid, what one gains the other loses. */
static void add_waterline(load *sum, shared_area sunk, shared_area deeper, vec2 dip,
                          double weight_per_area) {
    double depth = sqrt(square_of(dip)), width = (deeper.area - sunk.area) / depth;
    if (width == 0)
        return;
    double lever = (deeper.area * (double)vec2_cross(deeper.centroid, dip) -
                    sunk.area * (double)vec2_cross(sunk.centroid, dip)) /
                   (width * depth * depth);
    double stiffness = weight_per_area * width;
    sum->waterline.heave += stiffness;
    sum->waterline.coupling += stiffness * lever;
    sum->waterline.roll += stiffness * (lever * lever + width * width / 12);
}

void urto_load_buoyancy(load *sum, const scene *s, const urto_buoyancy_effector *fluid,
                        int fluid_piece, int body_piece) {
    convex pool = piece_shape(s, fluid_piece), hull = piece_shape(s, body_piece);
    transform pool_frame = midway_piece(s, fluid_piece, sum->body);
    transform hull_frame = midway_piece(s, body_piece, sum->body);
    shared_area sunk = urto_shared_area(&hull, hull_frame, &pool, pool_frame);
    double meter = (double)s->settings.units_per_meter;
    double density = (double)fluid->density / (meter * meter);
    vec2 gravity = gravity_on(s, sum->body);
    sum->carrier = state_at(s, piece_at(s, fluid_piece)->body);
    add_force_at(&sum->push, sunk.centroid, gravity, -density * sunk.area);
    add_drag(sum, s, fluid, density * sunk.area, sunk.centroid);

    /* Most bodies are too heavy for even their longest waterline to matter. */
    double weight_per_area = density * sqrt(square_of(gravity));
    double reach = (double)(state_at(s, sum->body)->reach + hull.radius);
    double stiffest = weight_per_area * 2 * reach;
    vec2 dip = vec2_scale(gravity, scene_dt(s) * scene_dt(s));
    if (haste_of(s, sum->body, stiffest, stiffest * reach * reach / 3) <= 1 || vec2_is_zero(dip))
        return;
    hull_frame.origin = vec2_add(hull_frame.origin, dip);
    add_waterline(sum, sunk, urto_shared_area(&hull, hull_frame, &pool, pool_frame), dip,
                  weight_per_area);
}

/* A body that floats very high would skip on the surface for ever, in one step and out the next.
 * So the stiffness that steps cannot follow is taken at the end of the step, which damps it. */
void urto_load_waterline(load *sum, const scene *s) {
    waterline line = sum->waterline;
    if (line.heave <= 0 || line.roll <= 0)
        return;
    double haste = haste_of(s, sum->body, line.heave, line.roll);
    if (haste <= 1)
        return;
    /* Signed strips may add up to more coupling than any one waterline has. */
    double most_coupling = sqrt(line.heave * line.roll);
    if (fabs(line.coupling) > most_coupling)
        line.coupling = line.coupling > 0 ? most_coupling : -most_coupling;

    const body_state *state = state_at(s, sum->body);
    vec2 down = urto_vec2_normalize(gravity_on(s, sum->body));
    double sinking = (double)vec2_dot(vec2_sub(state->velocity, sum->carrier->velocity), down);
    double spin = (double)(state->spin - sum->carrier->spin);
    double excess = 1 - 1 / haste, lead = excess * (double)scene_dt(s);
    add_force_at(&sum->push, (vec2){0, 0}, down,
                 -lead * (line.heave * sinking + line.coupling * spin));
    sum->push.torque -= lead * (line.coupling * sinking + line.roll * spin);
    double implied = excess * (1 + 1 / IMPLICIT_SHARE) * (1 + fabs(line.coupling) / most_coupling);
    double slant = fabs((double)down.x) + fabs((double)down.y);
    sum->stiffness.x += implied * line.heave * slant * fabs((double)down.x);
    sum->stiffness.y += implied * line.heave * slant * fabs((double)down.y);
    sum->stiffness.torque += implied * line.roll;
}

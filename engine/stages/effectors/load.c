/* Drag and lift would overshoot if they were strong and applied as plain forces. An implicit step
 * is the same as applying them to a heavier body, so for one solve the body is made that much
 * heavier, with the same weight. Contacts and joints see that mass too, and so every balance of
 * forces comes out exact: a loaded raft, a terminal speed. */
#include "engine/stages/effectors/load.h"

#include "engine/stages/effectors/apply.h"

/* A body hangs in balance when all but this share of its weight is borne. */
#define BALANCE_SHARE 1e-3
/* However shallow its draught, rounding excuses no more of its weight than this. */
#define MOST_ROUNDING_SHARE 0.25
/* Bounds on what is handed to the solver, well within the range of a float. */
#define MOST_HEAVINESS 1e9
#define MOST_FORCE 1e37

static wrench with_drag(const load *sum, const body_state *state) {
    double x = (double)state->velocity.x, y = (double)state->velocity.y, spin = (double)state->spin;
    return (wrench){sum->push.x - sum->drag * x + sum->drag_y * spin,
                    sum->push.y - sum->drag * y - sum->drag_x * spin,
                    sum->push.torque - sum->spin_drag * spin + sum->drag_y * x - sum->drag_x * y};
}

/* A force that drag would hold to a creep is none, and so is what rounding gives a stiff spring. */
static double balance_slack(const scene *s, const load *sum, double weight) {
    double rounding = (sum->stiffness.x + sum->stiffness.y) * (double)s->tolerance.precision;
    double most_rounding = MOST_ROUNDING_SHARE * weight;
    return BALANCE_SHARE * weight + sum->drag * (double)s->tolerance.creep_speed +
           (rounding < most_rounding ? rounding : most_rounding);
}

/* Whether it is slow, and its forces would leave it so. */
static bool hangs_in_balance(const scene *s, const load *sum) {
    const body_state *state = state_at(s, sum->body);
    if (!is_slow(s, state))
        return false;
    const body_record *self = body_at(s, sum->body);
    double weight = (double)self->mass * (double)state->gravity_scale;
    double x = self->freeze_x ? 0 : sum->push.x + weight * (double)s->settings.gravity.x;
    double y = self->freeze_y ? 0 : sum->push.y + weight * (double)s->settings.gravity.y;
    double slack = balance_slack(s, sum, fabs(weight) * (double)vec2_length(s->settings.gravity));
    double gyration = sqrt((double)self->inertia / (double)self->mass);
    return x * x + y * y <= slack * slack &&
           (self->freeze_rotation || fabs(sum->push.torque) <= slack * gyration);
}

/* The solver lets no free body sleep while a force is left on it, however slight. So the little
 * that is left goes straight into the velocity. */
static void take_in_balance(const scene *s, body_state *state) {
    float dt = scene_dt(s);
    vec2 fall = vec2_scale(s->settings.gravity, state->gravity_scale);
    if (state->inverse_mass.x > 0)
        state->velocity.x += dt * (fall.x + state->force.x * state->inverse_mass.x);
    if (state->inverse_mass.y > 0)
        state->velocity.y += dt * (fall.y + state->force.y * state->inverse_mass.y);
    state->spin += dt * state->torque * state->inverse_inertia;
    state->force = (vec2){0, 0};
    state->torque = state->gravity_scale = 0;
}

static float bounded(double total) {
    return (float)(total > MOST_FORCE ? MOST_FORCE : total < -MOST_FORCE ? -MOST_FORCE : total);
}

/* How many times heavier it must seem, along each axis and in turning. */
static wrench heaviness_for(const load *sum, const body_record *self, double dt) {
    /* Drag that is off centre trades speed for spin, which at most doubles its effect on each. */
    double off_center = sum->drag_x * sum->drag_x + sum->drag_y * sum->drag_y;
    double coupling = off_center > 0 ? 1 + sqrt(off_center / (sum->drag * sum->spin_drag)) : 1;
    double per_drag = coupling * dt, per_stiffness = IMPLICIT_SHARE * dt * dt;
    double mass = (double)self->mass, inertia = (double)self->inertia;
    return (wrench){1 + (per_drag * sum->drag + per_stiffness * sum->stiffness.x) / mass,
                    1 + (per_drag * sum->drag + per_stiffness * sum->stiffness.y) / mass,
                    1 + (per_drag * sum->spin_drag + per_stiffness * sum->stiffness.torque) /
                            inertia};
}

/* Past MOST_HEAVINESS the force is cut instead, which gives the same acceleration. */
static void weigh_down(float *inverse_mass, float *force, double more_force, double heaviness) {
    double kept = heaviness < MOST_HEAVINESS ? heaviness : MOST_HEAVINESS;
    *inverse_mass /= (float)kept;
    *force = bounded(((double)*force + more_force) * (kept / heaviness));
}

static void make_heavy(const scene *s, const load *sum, body_state *state) {
    const body_record *self = body_at(s, sum->body);
    wrench heaviness = heaviness_for(sum, self, (double)scene_dt(s)), total = with_drag(sum, state);
    /* Gravity has one scale for both axes, so the lighter one gets the rest as a force. */
    double most = heaviness.x > heaviness.y ? heaviness.x : heaviness.y;
    double weight = (double)self->mass * (double)state->gravity_scale;
    total.x += weight * (double)s->settings.gravity.x * (1 - heaviness.x / most);
    total.y += weight * (double)s->settings.gravity.y * (1 - heaviness.y / most);
    state->gravity_scale = (float)((double)state->gravity_scale / most);
    weigh_down(&state->inverse_mass.x, &state->force.x, total.x, heaviness.x);
    weigh_down(&state->inverse_mass.y, &state->force.y, total.y, heaviness.y);
    weigh_down(&state->inverse_inertia, &state->torque, total.torque, heaviness.torque);
}

/* A move to a target ignores forces and drag. */
static void spare_what_is_steered(load *sum, const body_record *self) {
    if (self->has_target_position)
        sum->push.x = sum->push.y = sum->drag = sum->drag_x = sum->drag_y = sum->stiffness.x =
            sum->stiffness.y = 0;
    if (self->has_target_angle)
        sum->push.torque = sum->spin_drag = sum->drag_x = sum->drag_y = sum->stiffness.torque = 0;
}

static bool is_nothing(const load *sum) {
    return sum->push.x == 0 && sum->push.y == 0 && sum->push.torque == 0 && sum->drag == 0 &&
           sum->spin_drag == 0;
}

void urto_load_lay_on(load *sum, scene *s) {
    body_state *state = edit_state(s, sum->body);
    spare_what_is_steered(sum, body_at(s, sum->body));
    if (is_nothing(sum))
        return;
    PUSH(s->effectors.lent,
         ((lent_state){sum->body, state->inverse_mass, state->force, state->inverse_inertia,
                       state->torque, state->gravity_scale}));
    bool is_balanced = vec2_is_zero(state->force) && state->torque == 0 && hangs_in_balance(s, sum);
    make_heavy(s, sum, state);
    if (is_balanced)
        take_in_balance(s, state);
}

void urto_effectors_withdraw(scene *s, bool was_solved) {
    for (int i = 0; i < s->effectors.lent.count; i++) {
        const lent_state *own = &s->effectors.lent.items[i];
        body_state *state = edit_state(s, own->body);
        state->inverse_mass = own->inverse_mass;
        state->inverse_inertia = own->inverse_inertia;
        state->gravity_scale = own->gravity_scale;
        if (!was_solved) {
            state->force = own->force;
            state->torque = own->torque;
        }
    }
    s->effectors.lent.count = 0;
}

/* Drag and lift would overshoot if they were strong and applied as plain forces. An implicit step
 * is the same as applying them to a heavier body, so for one solve the body is made that much
 * heavier, with the same weight. Contacts and joints see that mass too, and so every balance of
 * forces comes out exact: a loaded raft, a terminal speed. */
#include "engine/stages/effectors/apply.h"

#include "engine/base/sort.h"
#include "engine/scene/effectors/effectors.h"
#include "engine/scene/pairs.h"
#include "engine/scene/sleep.h"
#include "engine/stages/effectors/load.h"

/* The share of a spring's pull that is taken implicitly. A quarter is just stable. */
#define IMPLICIT_SHARE 0.5
/* A body hangs in balance when all but this share of its weight is borne. */
#define BALANCE_SHARE 1e-3
/* Bounds on what is handed to the solver, well within the range of a float. */
#define MOST_HEAVINESS 1e9
#define MOST_FORCE 1e37

/* A visit is the key of a dynamic body and the effector's end of one of its pairs. */
static int visited_end(uint64_t visit) { return key_low(visit); }
static const piece *source_of(const scene *s, int end) {
    return piece_at(s, far_piece(s, end_of(end_thing(end), !end_side(end))));
}
static bool is_touching(const scene *s, int end) {
    return contact_at(s, end_thing(end))->flags & PAIR_TOUCHING;
}

static bool add_visit(scene *s, int end) {
    int body_index = contact_at(s, end_thing(end))->bodies[!end_side(end)];
    key_array *visits = &s->effectors.visits;
    if (!graph_is_dynamic(&s->links, body_index) || pair_at(s, end_thing(end))->awake_place == NONE)
        return true;
    if (!RESERVE(s->allocator, *visits, 2 * (visits->count + 1))) /* half is for sorting */
        return false;
    PUSH(*visits, make_key((uint32_t)body_index, end));
    return true;
}

/* Whether it is less work to walk the effectors' pieces and pairs than all the awake pairs. */
static bool effectors_are_fewer(const scene *s) {
    int budget = 0;
    for (int kind = 0; kind < PAIR_KINDS; kind++)
        budget += s->awake_pairs[kind].count;
    for (int i = 0; i < s->effectors.records.count; i++) {
        FOR_PIECES_OF(s, s->effectors.records.items[i].collider, piece_index) {
            budget -= 1 + piece_at(s, piece_index)->pairs.count;
            if (budget < 0)
                return false;
        }
    }
    return true;
}

static bool gather_from_effectors(scene *s) {
    for (int i = 0; i < s->effectors.records.count; i++)
        FOR_PIECES_OF(s, s->effectors.records.items[i].collider, piece_index)
            FOR_PAIR_ENDS_OF(s, piece_index, end)
                if (!add_visit(s, end))
                    return false;
    return true;
}

static bool gather_from_awake_pairs(scene *s) {
    for (int kind = 0; kind < PAIR_KINDS; kind++) {
        for (int i = 0; i < s->awake_pairs[kind].count; i++) {
            pair_entry entry = s->awake_pairs[kind].items[i];
            for (int side = 0; side < 2; side++)
                if (effectors_of(s, piece_at(s, entry.pieces[side])->collider) &&
                    !add_visit(s, end_of(entry.pair, side)))
                    return false;
        }
    }
    return true;
}

static bool gather_visits(scene *s) {
    key_array *visits = &s->effectors.visits;
    visits->count = 0;
    if (!(effectors_are_fewer(s) ? gather_from_effectors(s) : gather_from_awake_pairs(s)))
        return false;
    if (visits->count > 0)
        urto_sort_keys(visits->items, visits->items + visits->count, visits->count, 0);
    return true;
}

static float rim_speed(const body_state *state) {
    return vec2_length(state->velocity) + fabsf(state->spin) * (state->reach + state->thickness);
}

static bool is_on_the_move(const scene *s, int body_index) {
    const body_state *state = state_at(s, body_index);
    if (graph_is_dynamic(&s->links, body_index))
        return rim_speed(state) > scene_speed(s, s->settings.sleep_speed);
    return !vec2_is_zero(state->velocity) || state->spin != 0;
}

/* True if any of them slept. */
static bool rouse_within_moving_effectors(scene *s) {
    int awake_before = s->links.awake_bodies.members.count;
    for (int i = 0; i < s->effectors.visits.count; i++) {
        uint64_t visit = s->effectors.visits.items[i];
        int end = visited_end(visit);
        if (is_touching(s, end) && is_on_the_move(s, source_of(s, end)->body))
            urto_wake(s, key_high(visit));
    }
    return s->links.awake_bodies.members.count > awake_before;
}

static bool has_solid_collider(const scene *s, int body_index) {
    FOR_COLLIDERS_OF(s, body_index, index)
        if (collider_at(s, index)->enabled && !collider_at(s, index)->is_trigger)
            return true;
    return false;
}

/* The visits are all of one body. */
static load sum_load(const scene *s, const uint64_t *visits, int count) {
    load sum = {.body = key_high(visits[0])};
    bool by_triggers = !has_solid_collider(s, sum.body);
    for (int i = 0; i < count; i++) {
        int end = visited_end(visits[i]), own_piece = far_piece(s, end);
        effector_record *source = effectors_of(s, source_of(s, end)->collider);
        if (collider_at(s, piece_at(s, own_piece)->collider)->is_trigger != by_triggers)
            continue;
        source->is_due |= is_touching(s, end);
        if (source->kinds & BUOYANCY_EFFECTOR)
            urto_load_buoyancy(&sum, s, &source->buoyancy,
                               pair_at(s, end_thing(end))->pieces[end_side(end)], own_piece);
    }
    for (int i = 0; i < count; i++) {
        effector_record *source = effectors_of(s, source_of(s, visited_end(visits[i]))->collider);
        if (source->is_due && (source->kinds & AREA_EFFECTOR))
            urto_load_area(&sum, s, source);
        if (source->is_due && (source->kinds & POINT_EFFECTOR))
            urto_load_point(&sum, s, source);
        source->is_due = false;
    }
    return sum;
}

static wrench with_drag(const load *sum, const body_state *state) {
    double x = (double)state->velocity.x, y = (double)state->velocity.y, spin = (double)state->spin;
    return (wrench){sum->push.x - sum->drag * x + sum->drag_y * spin,
                    sum->push.y - sum->drag * y - sum->drag_x * spin,
                    sum->push.torque - sum->spin_drag * spin + sum->drag_y * x - sum->drag_x * y};
}

/* Whether it is slow, and its forces would leave it so. */
static bool hangs_in_balance(const scene *s, const load *sum) {
    const body_state *state = state_at(s, sum->body);
    if (rim_speed(state) > scene_speed(s, s->settings.sleep_speed))
        return false;
    const body_record *self = body_at(s, sum->body);
    double weight = (double)self->mass * (double)state->gravity_scale;
    double x = self->freeze_x ? 0 : sum->push.x + weight * (double)s->settings.gravity.x;
    double y = self->freeze_y ? 0 : sum->push.y + weight * (double)s->settings.gravity.y;
    double slack = BALANCE_SHARE * fabs(weight) * (double)vec2_length(s->settings.gravity) +
                   sum->drag * (double)s->tolerance.creep_speed;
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

static float add_bounded(float sum, double more) {
    double total = (double)sum + more;
    return (float)(total > MOST_FORCE ? MOST_FORCE : total < -MOST_FORCE ? -MOST_FORCE : total);
}

/* How many times heavier a body must seem. Past MOST_HEAVINESS its load is cut instead. */
typedef struct heaviness {
    float factor;
    double cut;
} heaviness;

static heaviness heaviness_for(double dt, float mass, double drag, double stiffness) {
    double factor = 1 + dt * (drag + IMPLICIT_SHARE * dt * stiffness) / (double)mass;
    return factor > MOST_HEAVINESS ? (heaviness){(float)MOST_HEAVINESS, MOST_HEAVINESS / factor}
                                   : (heaviness){(float)factor, 1};
}

static void lay_on(scene *s, const load *sum) {
    body_state *state = state_at(s, sum->body);
    const body_record *self = body_at(s, sum->body);
    PUSH(s->effectors.lent,
         ((lent_state){sum->body, state->inverse_mass, state->force, state->inverse_inertia,
                       state->torque, state->gravity_scale}));
    bool is_balanced = vec2_is_zero(state->force) && state->torque == 0 && hangs_in_balance(s, sum);

    /* Drag that is off centre trades speed for spin, which at most doubles its effect on each. */
    double off_center = sum->drag_x * sum->drag_x + sum->drag_y * sum->drag_y;
    double coupling = off_center > 0 ? 1 + sqrt(off_center / (sum->drag * sum->spin_drag)) : 1;
    double dt = (double)scene_dt(s);
    heaviness linear = heaviness_for(dt, self->mass, coupling * sum->drag, sum->stiffness);
    heaviness angular =
        heaviness_for(dt, self->inertia, coupling * sum->spin_drag, sum->spin_stiffness);

    wrench total = with_drag(sum, state);
    state->force = (vec2){add_bounded(state->force.x, total.x * linear.cut),
                          add_bounded(state->force.y, total.y * linear.cut)};
    state->torque = add_bounded(state->torque, total.torque * angular.cut);
    state->inverse_mass = vec2_scale(state->inverse_mass, 1 / linear.factor);
    state->inverse_inertia /= angular.factor;
    state->gravity_scale *= (float)linear.cut / linear.factor;
    if (is_balanced)
        take_in_balance(s, state);
}

/* A move to a target ignores forces and drag. */
static void spare_what_is_steered(load *sum, const body_record *self) {
    if (self->has_target_position)
        sum->push.x = sum->push.y = sum->drag = sum->drag_x = sum->drag_y = sum->stiffness = 0;
    if (self->has_target_angle)
        sum->push.torque = sum->spin_drag = sum->drag_x = sum->drag_y = sum->spin_stiffness = 0;
}

static bool is_nothing(const load *sum) {
    return sum->push.x == 0 && sum->push.y == 0 && sum->push.torque == 0 && sum->drag == 0 &&
           sum->spin_drag == 0;
}

static void act_on_bodies(scene *s) {
    const key_array *visits = &s->effectors.visits;
    for (int first = 0, end = 0; first < visits->count; first = end) {
        int body_index = key_high(visits->items[first]);
        while (end < visits->count && key_high(visits->items[end]) == body_index)
            end++;
        if (!graph_is_awake(&s->links, body_index))
            continue;
        load sum = sum_load(s, visits->items + first, end - first);
        spare_what_is_steered(&sum, body_at(s, body_index));
        if (!is_nothing(&sum))
            lay_on(s, &sum);
    }
}

void urto_effectors_apply(scene *s) {
    effector_store *store = &s->effectors;
    urto_effectors_withdraw(s, true);
    if (store->records.count == 0)
        return;
    /* A body wakes its whole island, whose pairs were not among the awake ones. */
    if (gather_visits(s) && (!rouse_within_moving_effectors(s) || gather_visits(s)) &&
        RESERVE(s->allocator, store->lent, store->visits.count))
        act_on_bodies(s);
    else
        s->starved = true;
    store->visits.count = 0;
}

void urto_effectors_withdraw(scene *s, bool was_solved) {
    for (int i = 0; i < s->effectors.lent.count; i++) {
        const lent_state *own = &s->effectors.lent.items[i];
        body_state *state = state_at(s, own->body);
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

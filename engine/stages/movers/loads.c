#include "engine/stages/movers/loads.h"

#include "engine/scene/pairs.h"
#include "engine/scene/sleep.h"

/* Under more than this many times its own mass, a pebble would be shot away. */
#define MOST_LOAD_RATIO 20.0f

static void add_force(body_state *state, vec2 force, vec2 point) {
    state->force = vec2_add(state->force, force);
    state->torque += vec2_cross(vec2_sub(point, state->center), force);
}

void urto_push_obstacle(trip *t, const piece_hit *hit) {
    int index = piece_at(t->s, hit->piece)->body;
    if (!graph_is_dynamic(&t->s->links, index))
        return;
    body_state *state = edit_state(t->s, index);
    vec2 normal = hit->normal, arm = vec2_sub(hit->point, state->center);
    float lever = vec2_cross(arm, normal);
    float give = normal.x * normal.x * state->inverse_mass.x +
                 normal.y * normal.y * state->inverse_mass.y +
                 lever * lever * state->inverse_inertia;
    /* It lands with no more than its own momentum. */
    if (is_walkable(t, normal))
        give += 1 / max_float(t->self->def.mass, TINY);
    float closing = vec2_dot(normal, vec2_sub(velocity_at(state->velocity, state->spin, arm),
                                              vec2_add(t->velocity, t->carried)));
    if (closing <= 0 || give == 0 || t->push_left == 0)
        return;
    float force = min_float(closing / scene_dt(t->s) / give, t->push_left);
    t->push_left -= force;
    urto_wake(t->s, index);
    add_force(state, vec2_scale(normal, -force), hit->point);
}

static void review_pairs_with(const trip *t, int body_index) {
    FOR_SOLID_PIECES_OF(t, own) {
        for (int end = piece_at(t->s, own)->pairs.first, next; end != NONE; end = next) {
            next = t->s->pair_links.items[end].next;
            if (piece_at(t->s, far_piece(t->s, end))->body != body_index)
                continue;
            urto_pairs_release(t->s, end_thing(end));
            urto_pairs_review(t->s, end_thing(end));
        }
    }
}

static void change_ride(const trip *t, urto_body ride) {
    int old = urto_live_body(t->s, t->self->ride);
    urto_wake_ride(t->s, t->self);
    t->self->ride = ride;
    urto_wake_ride(t->s, t->self);
    review_pairs_with(t, old);
    review_pairs_with(t, urto_live_body(t->s, ride));
}

/* Against a ceiling the mover must be solid to its ride again, or that would go through it. */
void urto_weigh_on(trip *t, const piece_hit *ground, float gravity) {
    scene *s = t->s;
    int index = ground->piece == NONE ? GROUND : piece_at(s, ground->piece)->body;
    bool rides = graph_is_dynamic(&s->links, index) && !t->self->state.crushed;
    urto_body ride = rides ? body_handle(s, index) : URTO_NO_BODY;
    if (ride.id != t->self->ride.id)
        change_ride(t, ride);
    if (!vec2_is_zero(t->velocity))
        urto_wake_ride(s, t->self);
    if (!rides || !graph_is_awake(&s->links, index))
        return;
    float mass = min_float(t->self->def.mass, MOST_LOAD_RATIO * body_at(s, index)->mass);
    add_force(edit_state(s, index), vec2_scale(t->up, -mass * gravity), ground->point);
}

/* What bounds the pass. A body that has used up its effort has no more impacts worked out for it:
 * it sticks to whatever it meets, and they coast together for the rest of the step. That changes
 * only their paths. Their velocities are left to the next solve. */
#include "engine/stages/continuous/pass.h"

enum {
    /* A larger clump is not turned by a lighter newcomer, so joining it costs one body's sweeps. */
    MOST_TURNED = 32,
    /* After this many shoves from scenery a clump is being crushed, and stops. */
    MOST_SHOVES = 24,
};

static flight *leader_of(const continuous_pass *pass, const flight *member) {
    return &pass->log.flights.items[member->clump.leader];
}

/* NULL for scenery and for a body in no clump. */
static const flight *leader_of_body(const continuous_pass *pass, int body_index) {
    const flight *journey = flight_of(&pass->log, body_index);
    return journey && journey->clump.leader != NONE ? leader_of(pass, journey) : NULL;
}

static flight *clump_of(continuous_pass *pass, const scene *s, int body_index, float time) {
    flight *journey = urto_flights_open(&pass->log, s, body_index);
    if (journey->clump.leader == NONE)
        journey->clump = (clump){
            .leader = (int)(journey - pass->log.flights.items),
            .next = NONE,
            .size = 1,
            .mass = body_at(s, body_index)->mass,
            .velocity = path_at(urto_flights_path(&pass->log, s, body_index), time).velocity,
            .must_turn = true};
    return leader_of(pass, journey);
}

static void set_velocity(flight *leader, vec2 velocity) {
    leader->clump.must_turn |= !vec2_equal(leader->clump.velocity, velocity);
    leader->clump.velocity = velocity;
}

static flight *next_member(const continuous_pass *pass, const flight *member) {
    return member->clump.next == NONE ? NULL : &pass->log.flights.items[member->clump.next];
}

/* Gives the members new legs, and lists them in pass->turned. */
static void turn_members(continuous_pass *pass, scene *s, flight *leader, float time) {
    for (flight *member = leader->clump.must_turn ? leader : NULL; member;
         member = next_member(pass, member)) {
        trajectory now = path_at(urto_flights_path(&pass->log, s, member->body), time);
        vec2 freedom = state_at(s, member->body)->inverse_mass, velocity = leader->clump.velocity;
        velocity = (vec2){freedom.x > 0 ? velocity.x : 0, freedom.y > 0 ? velocity.y : 0};
        urto_flights_turn(
            &pass->log, s, member,
            (trajectory){
                .start = time, .center = now.center, .velocity = velocity, .angle = now.angle});
        PUSH(pass->turned, member->body);
    }
    leader->clump.must_turn = false;
}

static void absorb(continuous_pass *pass, flight *large, flight *small) {
    clump *kept = &large->clump, *absorbed = &small->clump;
    kept->size += absorbed->size;
    kept->mass += absorbed->mass;
    kept->shoves = max_int(kept->shoves, absorbed->shoves);
    kept->is_driven |= absorbed->is_driven;
    flight *last = small;
    for (flight *member = small; member; member = next_member(pass, member)) {
        member->clump.leader = kept->leader;
        last = member;
    }
    last->clump.next = kept->next;
    kept->next = (int)(small - pass->log.flights.items);
}

static vec2 shared_velocity(const clump *kept, const clump *absorbed, bool may_turn) {
    if (kept->shoves >= MOST_SHOVES || absorbed->shoves >= MOST_SHOVES)
        return (vec2){0, 0};
    if (kept->is_driven != absorbed->is_driven)
        return kept->is_driven ? kept->velocity : absorbed->velocity;
    return may_turn ? urto_vec2_lerp(kept->velocity, absorbed->velocity,
                                     absorbed->mass / (kept->mass + absorbed->mass))
                    : kept->velocity;
}

static void merge(continuous_pass *pass, scene *s, flight *large, flight *small, float time) {
    bool may_turn = large->clump.size < MOST_TURNED || small->clump.mass > large->clump.mass;
    vec2 velocity = shared_velocity(&large->clump, &small->clump, may_turn);
    set_velocity(large, velocity);
    set_velocity(small, velocity);
    turn_members(pass, s, large, time);
    turn_members(pass, s, small, time);

    absorb(pass, large, small);
}

/* The clump keeps only the part of its velocity that the scenery, or an anvil, allows. */
static void shove(continuous_pass *pass, scene *s, flight *leader, const pending_hit *hit,
                  int scenery_side) {
    const manifold *touch = &hit->hit.touch;
    trajectory scenery =
        path_at(urto_flights_path(&pass->log, s, piece_at(s, hit->pieces[scenery_side])->body),
                hit->hit.time);
    vec2 normal = scenery_side ? vec2_negate(touch->normal) : touch->normal;
    vec2 point = manifold_point(touch, manifold_nearer(touch));
    float surface_speed = vec2_dot(
        normal, velocity_at(scenery.velocity, scenery.spin, vec2_sub(point, scenery.center)));
    float closing = max_float(surface_speed - vec2_dot(normal, leader->clump.velocity), 0);

    clump *group = &leader->clump;
    group->shoves = hit->is_unsure ? MOST_SHOVES : group->shoves + 1;
    group->is_driven |= surface_speed > 0 && hit->legs[scenery_side] == NONE;
    set_velocity(leader, group->shoves < MOST_SHOVES
                             ? vec2_add_scaled(group->velocity, normal, closing)
                             : (vec2){0, 0});
    turn_members(pass, s, leader, hit->hit.time);
}

static int clump_size(const continuous_pass *pass, int body_index) {
    const flight *leader = leader_of_body(pass, body_index);
    return leader ? leader->clump.size : 1;
}

/* For turning the clumps of all these bodies. */
static bool make_room(continuous_pass *pass, scene *s, const int *bodies, int count) {
    int members = 0;
    for (int i = 0; i < count; i++)
        members += clump_size(pass, bodies[i]);
    pass->turned.count = 0;
    bool fits = urto_flights_reserve(&pass->log, s, members) &&
                RESERVE(s->allocator, pass->turned, members);
    s->starved |= !fits;
    return fits;
}

static void sweep_turned(continuous_pass *pass, scene *s) {
    for (int i = 0; i < pass->turned.count; i++)
        urto_hits_sweep_body(pass, s, pass->turned.items[i], false, NULL);
}

static bool is_anvil_for(const continuous_pass *pass, const scene *s, int body_index, int striker) {
    const flight *leader = leader_of_body(pass, striker);
    return graph_is_in_a_pile(&s->links, body_index) && can_make_way(s, striker) &&
           !leader_of_body(pass, body_index) &&
           body_at(s, body_index)->mass >
               ANVIL_MASS_RATIO * (leader ? leader->clump.mass : body_at(s, striker)->mass);
}

void urto_clumps_resolve(continuous_pass *pass, scene *s, const pending_hit *hit) {
    const int bodies[2] = {piece_at(s, hit->pieces[0])->body, piece_at(s, hit->pieces[1])->body};
    if (!make_room(pass, s, bodies, 2))
        return;
    const bool anvils[2] = {is_anvil_for(pass, s, bodies[0], bodies[1]),
                            is_anvil_for(pass, s, bodies[1], bodies[0])};
    flight *leaders[2];
    for (int side = 0; side < 2; side++)
        leaders[side] = graph_is_dynamic(&s->links, bodies[side]) && !anvils[side]
                            ? clump_of(pass, s, bodies[side], hit->hit.time)
                            : NULL;
    if (leaders[0] && leaders[1] && leaders[0] != leaders[1]) {
        int larger = leaders[1]->clump.size > leaders[0]->clump.size;
        merge(pass, s, leaders[larger], leaders[!larger], hit->hit.time);
    } else if (!leaders[0] != !leaders[1]) {
        shove(pass, s, leaders[0] ? leaders[0] : leaders[1], hit, leaders[0] != NULL);
    }
    sweep_turned(pass, s);
}

void urto_clumps_gather(continuous_pass *pass, scene *s, const int *bodies, int count, float time,
                        const vec2 *velocity) {
    if (!make_room(pass, s, bodies, count))
        return;
    flight *leader = clump_of(pass, s, bodies[0], time);
    int old_size = leader->clump.size;
    for (int i = 1; i < count; i++) {
        flight *other = clump_of(pass, s, bodies[i], time);
        if (other == leader)
            continue;
        leader->clump.velocity = shared_velocity(&leader->clump, &other->clump, true);
        absorb(pass, leader, other);
    }
    bool is_driven = velocity && leader->clump.shoves < MOST_SHOVES;
    /* New legs that change nothing would meet the same hit again, without end. */
    if (!leader->clump.must_turn && leader->clump.size == old_size &&
        (!is_driven || leader->clump.is_driven))
        return;
    if (is_driven) {
        leader->clump.velocity = *velocity;
        leader->clump.is_driven = true;
    }
    leader->clump.must_turn = true;
    turn_members(pass, s, leader, time);
    sweep_turned(pass, s);
}

bool urto_clumps_can_meet(const continuous_pass *pass, const scene *s, int first_body,
                          int second_body) {
    const flight *first = leader_of_body(pass, first_body),
                 *second = leader_of_body(pass, second_body);
    bool first_is_stuck =
        first ? first->clump.shoves >= MOST_SHOVES : !graph_is_dynamic(&s->links, first_body);
    bool second_is_stuck =
        second ? second->clump.shoves >= MOST_SHOVES : !graph_is_dynamic(&s->links, second_body);
    return !(first && first == second) && !(first_is_stuck && second_is_stuck);
}

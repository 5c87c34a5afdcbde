/* Finding what each effector reaches, in an order that only the scene decides. */
#include "engine/stages/effectors/apply.h"

#include "engine/base/sort.h"
#include "engine/scene/effectors/effectors.h"
#include "engine/scene/pairs.h"
#include "engine/scene/sleep.h"
#include "engine/stages/effectors/load.h"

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

static bool is_on_the_move(const scene *s, int body_index) {
    const body_state *state = state_at(s, body_index);
    if (graph_is_dynamic(&s->links, body_index))
        return !is_slow(s, state);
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
    urto_load_waterline(&sum, s);
    return sum;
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
        urto_load_lay_on(&sum, s);
    }
}

void urto_effectors_apply(scene *s) {
    effector_store *store = &s->effectors;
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

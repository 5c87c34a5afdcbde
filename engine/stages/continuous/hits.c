/* Finding impacts, and keeping them in order of time. */
#include "engine/base/compiler.h"
#include "engine/base/sort.h"
#include "engine/scene/filter.h"
#include "engine/scene/pairs.h"
#include "engine/scene/pieces.h"
#include "engine/stages/continuous/pass.h"
#include "engine/stages/seams.h"

static void enqueue(key_array *heap, uint64_t key) {
    int place = heap->count++;
    for (; place > 0 && heap->items[(place - 1) / 2] > key; place = (place - 1) / 2)
        heap->items[place] = heap->items[(place - 1) / 2];
    heap->items[place] = key;
}

static uint64_t dequeue(key_array *heap) {
    uint64_t first = heap->items[0], last = heap->items[--heap->count];
    int place = 0;
    for (int child = 1; child < heap->count; place = child, child = 2 * child + 1) {
        child += child + 1 < heap->count && heap->items[child + 1] < heap->items[child];
        if (last < heap->items[child])
            break;
        heap->items[place] = heap->items[child];
    }
    heap->items[place] = last;
    return first;
}

static bool is_against_scenery(const scene *s, const int pieces[2]) {
    return is_scenery(s, pieces[0]) || is_scenery(s, pieces[1]);
}

/* A filter has the last word at the impact. Until then, go by what it last said, if anything. */
static float likely_bounciness(const scene *s, const int pieces[2]) {
    if (!s->settings.contact_filter || !pieces_are_filtered(s, pieces))
        return urto_combined_bounciness(piece_material(s, piece_at(s, pieces[0])),
                                        piece_material(s, piece_at(s, pieces[1])));
    int index = urto_pairs_find(s, pieces[0], pieces[1]);
    return index == NONE ? 1 : contact_at(s, index)->bounciness;
}

static sweep_rules rules_for(const scene *s, const int pieces[2], float from, bool was_forecast) {
    const piece *a = piece_at(s, pieces[0]), *b = piece_at(s, pieces[1]);
    const piece_state *state_a = piece_state_at(s, pieces[0]),
                      *state_b = piece_state_at(s, pieces[1]);
    const tolerances *tolerance = &s->tolerance;
    bool on_scenery = is_against_scenery(s, pieces);
    float thickness = min_float(state_a->thickness, state_b->thickness);
    float bounciness = likely_bounciness(s, pieces);

    sweep_rules rules = {
        .from = from,
        .until = scene_dt(s),
        .precision = tolerance->precision,
        .sure_speed = bounce_speed(s, bounciness),
        .creep_speed = tolerance->creep_speed / 2,
    };
    rules.graze = graze_depth(s, pieces);
    /* In a pile, contacts give a little anyway, and it is no use to be more exact than they are. */
    bool is_exact = on_scenery || (was_forecast && !graph_is_in_a_pile(&s->links, a->body) &&
                                   !graph_is_in_a_pile(&s->links, b->body));
    rules.depth = is_exact ? rules.graze : SINK_SHARE * thickness;
    /* The solver takes up neither a hard landing nor any approach to a corner of the scenery. */
    if (is_exact)
        rules.sure_speed = min_float(rules.sure_speed, tolerance->landing_speed);
    rules.corner_depth = on_scenery ? 0 : rules.depth;
    rules.hopeless_depth = on_scenery ? FLT_MAX : SINK_SHARE * thickness;
    return rules;
}

/* A cheap refusal: they hardly move against each other. */
static bool too_slow_to_matter(const scene *s, const int pieces[2], const path routes[2],
                               const sweep_rules *rules) {
    float left = rules->until - rules->from;
    vec2 velocity = vec2_sub(routes[1].velocity, routes[0].velocity);
    vec2 acceleration = vec2_sub(routes[1].acceleration, routes[0].acceleration);
    float fastest = vec2_length(velocity) + vec2_length(acceleration) * left +
                    fabsf(routes[0].spin) * piece_at(s, pieces[0])->reach +
                    fabsf(routes[1].spin) * piece_at(s, pieces[1])->reach;
    return fastest <= rules->sure_speed &&
           (fastest <= rules->creep_speed || fastest * left <= rules->corner_depth);
}

/* How far a piece reaches along `direction` at `time`, at most, from where it began the step. */
static float furthest_along(const scene *s, int piece_index, path route, float time,
                            vec2 direction) {
    const piece *self = piece_at(s, piece_index);
    const piece_state *began = piece_state_at(s, piece_index);
    const body_state *owner = state_at(s, self->body);
    path now = path_at(route, time);
    vec2 local = vec2_unrotate(direction, began->frame.axis),
         moved = vec2_sub(now.center, owner->start_center);
    return vec2_dot(direction, vec2_add(began->frame.origin, moved)) +
           began->half.x * fabsf(local.x) + began->half.y * fabsf(local.y) + began->radius +
           fabsf(now.angle - state_start_angle(owner)) * self->reach;
}

/* Another, for pairs that count only when deep: along one of their axes they never overlap that
 * much. Both ends of the span are enough to look at, but for the sag of a parabola. */
static bool stays_shallow(const scene *s, const int pieces[2], const path routes[2],
                          const sweep_rules *rules) {
    if (rules->sure_speed < FLT_MAX)
        return false;
    float left = rules->until - rules->from;
    float allowed =
        rules->depth -
        vec2_length(vec2_sub(routes[0].acceleration, routes[1].acceleration)) * left * left / 8;
    vec2 apart = vec2_sub(piece_state_at(s, pieces[1])->frame.origin,
                          piece_state_at(s, pieces[0])->frame.origin);
    for (int i = 0; i < 4; i++) {
        vec2 axis = piece_state_at(s, pieces[i / 2])->frame.axis;
        axis = i % 2 ? vec2_perpendicular(axis) : axis;
        axis = vec2_dot(axis, apart) < 0 ? vec2_negate(axis) : axis;
        bool is_shallow = true;
        for (int end = 1; end >= 0 && is_shallow; end--) {
            float time = end ? rules->until : rules->from;
            is_shallow = furthest_along(s, pieces[0], routes[0], time, axis) +
                             furthest_along(s, pieces[1], routes[1], time, vec2_negate(axis)) <
                         allowed;
        }
        if (is_shallow)
            return true;
    }
    return false;
}

static void add_hit(continuous_pass *pass, scene *s, pending_hit found) {
    if (!RESERVE_MORE(s->allocator, pass->hits, 1) || !RESERVE_MORE(s->allocator, pass->queue, 1) ||
        !urto_flights_reserve(&pass->log, s, 2)) {
        s->starved = true;
        return;
    }
    for (int side = 0; side < 2; side++) {
        int body_index = piece_at(s, found.pieces[side])->body;
        found.legs[side] = found.next_ends[side] = NONE;
        if (!graph_is_dynamic(&s->links, body_index))
            continue;
        flight *journey = urto_flights_open(&pass->log, s, body_index);
        found.legs[side] = journey->last_leg;
        found.next_ends[side] = journey->first_hit;
        journey->first_hit = end_of(pass->hits.count, side);
    }
    enqueue(&pass->queue, make_key(float_bits(found.hit.time), pass->hits.count));
    PUSH(pass->hits, found);
}

/* Also gives the hit the scenery's own face, if that fits as well. */
static seam_kind seam_at_hit(const scene *s, const moving_convex *a, const moving_convex *b,
                             pending_hit *found) {
    const transform frames[2] = {urto_moving_frame(a, found->hit.time),
                                 urto_moving_frame(b, found->hit.time)};
    if (!is_against_scenery(s, found->pieces))
        return urto_seam_at(s, found->pieces, frames, &found->hit.touch);
    manifold favored = urto_collide_favoring(&a->shape, frames[0], &b->shape, frames[1],
                                             scenery_favor(s, found->pieces));
    if (!found->hit.touch.at_corner && favored.face_of_b != found->hit.touch.face_of_b &&
        favored.width > 0 && vec2_dot(favored.normal, found->hit.touch.normal) > 0.999f)
        found->hit.touch = favored;
    return urto_seam_at(s, found->pieces, frames, &found->hit.touch);
}

void urto_hits_sweep_pair(continuous_pass *pass, scene *s, int first_piece, int second_piece,
                          bool was_forecast) {
    if (!urto_clumps_can_meet(pass, s, piece_at(s, first_piece)->body,
                              piece_at(s, second_piece)->body))
        return;
    pending_hit found = {.pieces = {first_piece, second_piece}};
    path routes[2];
    float from = 0;
    for (int side = 0; side < 2; side++) {
        routes[side] = urto_flights_path(&pass->log, s, piece_at(s, found.pieces[side])->body);
        from = max_float(from, routes[side].start);
    }
    sweep_rules rules = rules_for(s, found.pieces, from, was_forecast);
    if (too_slow_to_matter(s, found.pieces,
                           (path[]){path_at(routes[0], from), path_at(routes[1], from)}, &rules) ||
        stays_shallow(s, found.pieces, routes, &rules))
        return;

    moving_convex a = urto_moving_piece(s, first_piece, routes[0]),
                  b = urto_moving_piece(s, second_piece, routes[1]);
    pass->sweep_count++;
    sweep_outcome outcome = urto_sweep_solids(&a, &b, &rules, &found.hit);

    bool has_seams =
        is_against_scenery(s, found.pieces) ||
        ((piece_at(s, first_piece)->traits | piece_at(s, second_piece)->traits) & PIECE_ABUTS);
    seam_kind seam = outcome == SWEEP_HIT && has_seams ? seam_at_hit(s, &a, &b, &found) : SEAM_NONE;
    if (seam == SEAM_OPEN)
        return;
    if (seam == SEAM_GUARDED) {
        rules.from = found.hit.time;
        rules.depth = max_float(rules.depth, BURIED_GRAZES * rules.graze);
        rules.only_when_sunk = true;
        outcome = urto_sweep_solids(&a, &b, &rules, &found.hit);
    }
    found.is_unsure = outcome == SWEEP_UNSURE;
    if (outcome != SWEEP_MISS)
        add_hit(pass, s, found);
}

static void sweep_piece(continuous_pass *pass, scene *s, int index, path route, bool scenery_only) {
    moving_convex mover = urto_moving_piece(s, index, route);
    bounds box = bounds_grown(urto_swept_bounds(&mover, scene_dt(s)), s->tolerance.precision);
    s->starved |= !urto_flights_find_neighbors(&pass->log, s, box, scenery_only);
    for (int i = 0; i < pass->log.neighbors.count; i++) {
        const piece *other = piece_at(s, key_low(pass->log.neighbors.items[i]));
        prefetch(collider_at(s, other->collider));
        prefetch(&state_at(s, other->body)->center);
        prefetch(&state_at(s, other->body)->start_center);
    }
    for (int i = 0; i < pass->log.neighbors.count; i++) {
        int other = key_low(pass->log.neighbors.items[i]);
        if (urto_filter_rules(s, piece_at(s, index)->collider, piece_at(s, other)->collider) &
            PAIR_PUSHES)
            urto_hits_sweep_pair(pass, s, index, other, false);
    }
}

void urto_hits_sweep_body(continuous_pass *pass, scene *s, int body_index, bool scenery_only) {
    path route = urto_flights_path(&pass->log, s, body_index);
    FOR_COLLIDERS_OF(s, body_index, collider_index)
        FOR_PIECES_OF(s, collider_index, index)
            if (!collider_at(s, collider_index)->is_trigger && piece_in_play(s, index))
                sweep_piece(pass, s, index, route, scenery_only);
}

bool urto_hits_still_stands(const continuous_pass *pass, const scene *s, const pending_hit *hit) {
    for (int side = 0; side < 2; side++)
        if (hit->legs[side] != NONE &&
            hit->legs[side] !=
                flight_of(&pass->log, piece_at(s, hit->pieces[side])->body)->last_leg)
            return false;
    return !hit->is_spent;
}

int urto_hits_next(continuous_pass *pass, const scene *s) {
    while (pass->queue.count > 0) {
        int index = key_low(dequeue(&pass->queue));
        if (urto_hits_still_stands(pass, s, &pass->hits.items[index]))
            return index;
    }
    return NONE;
}

static uint64_t colliders_of(const scene *s, const pending_hit *hit) {
    return unordered_key(piece_at(s, hit->pieces[0])->collider,
                         piece_at(s, hit->pieces[1])->collider);
}

bool urto_hits_ration(continuous_pass *pass, const scene *s, int hit_index, float *most_impulse) {
    pending_hit *hit = &pass->hits.items[hit_index];
    for (int i = 0; i < pass->hits.count; i++)
        if (pass->hits.items[i].was_limited &&
            colliders_of(s, &pass->hits.items[i]) == colliders_of(s, hit))
            return false;
    hit->was_limited = true;
    int index = urto_pairs_find(s, hit->pieces[0], hit->pieces[1]);
    if (index != NONE)
        *most_impulse -=
            s->links.reports.items[index].impulse[0] + s->links.reports.items[index].impulse[1];
    return *most_impulse > 0;
}

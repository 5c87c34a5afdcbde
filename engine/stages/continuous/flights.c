#include "engine/stages/continuous/flights.h"

#include "colliders/broad/search.h"
#include "engine/base/compiler.h"
#include "engine/base/sort.h"
#include "engine/scene/pieces.h"

bool urto_flights_reset(flight_log *log, const scene *s) {
    for (int i = 0; i < log->flights.count; i++)
        log->flight_of_body.items[log->flights.items[i].body] = NONE;
    log->flights.count = log->legs.count = 0;
    urto_tree_clear(&log->detours);
    return urto_array_cover(s->allocator, &log->flight_of_body, s->bodies.count) &&
           urto_tree_reserve(s->allocator, &log->detours, s->body_piece_count, s->pieces.count);
}

void urto_flights_release(flight_log *log, const urto_allocator *allocator) {
    RELEASE(allocator, log->flights);
    RELEASE(allocator, log->legs);
    RELEASE(allocator, log->flight_of_body);
    RELEASE(allocator, log->neighbors);
    urto_tree_release(allocator, &log->detours);
}

bool urto_flights_reserve(flight_log *log, const scene *s, int count) {
    return RESERVE_MORE(s->allocator, log->flights, count) &&
           RESERVE_MORE(s->allocator, log->legs, 2 * count);
}

/* A body that was pushed along the way is taken to have gone straight. */
static trajectory solved_path(const scene *s, int body_index) {
    const body_state *state = state_at(s, body_index);
    float rate = 1 / scene_dt(s);
    trajectory route = {.center = state->start_center,
                        .angle = state_start_angle(state),
                        .spin = state->turned * rate};
    if (state->flew_freely > 0) {
        route.velocity = state->start_velocity;
        route.acceleration = vec2_scale(vec2_sub(state->velocity, state->start_velocity), rate);
    } else {
        route.velocity = vec2_scale(vec2_sub(state->center, state->start_center), rate);
    }
    return route;
}

trajectory urto_flights_path(const flight_log *log, const scene *s, int body_index) {
    const flight *journey = flight_of(log, body_index);
    return journey ? log->legs.items[journey->last_leg].route : solved_path(s, body_index);
}

flight *urto_flights_open(flight_log *log, const scene *s, int body_index) {
    if (log->flight_of_body.items[body_index] == NONE) {
        const body_state *state = state_at(s, body_index);
        log->flight_of_body.items[body_index] = log->flights.count;
        PUSH(log->flights, ((flight){body_index, log->legs.count, log->legs.count, NONE,
                                     .clump.leader = NONE, .turns = state->turns}));
        PUSH(log->legs, ((leg){solved_path(s, body_index), NONE}));
    }
    return flight_of(log, body_index);
}

void urto_flights_turn(flight_log *log, scene *s, flight *journey, trajectory route) {
    if (!journey->is_detoured)
        urto_flights_mark_detour(log, s, journey);
    log->legs.items[journey->last_leg].next = log->legs.count;
    journey->last_leg = log->legs.count;
    journey->first_hit = NONE;
    PUSH(log->legs, ((leg){route, NONE}));

    body_state *state = edit_state(s, journey->body);
    trajectory end = path_at(route, scene_dt(s));
    state->center = end.center;
    state->turned = end.angle - log->legs.items[journey->first_leg].route.angle;
    if (end.angle != state->angle)
        state_set_angle(state, unwind_angle((wound_angle){end.angle, journey->turns}));
    state->still_time = 0;
    urto_flights_mark_detour(log, s, journey);
}

moving_convex urto_moving_piece(const scene *s, int piece_index, trajectory route) {
    const piece *self = piece_at(s, piece_index);
    return (moving_convex){piece_shape(s, piece_index), self->local, self->reach, route};
}

void urto_flights_mark_detour(flight_log *log, const scene *s, flight *journey) {
    journey->is_detoured = true;
    FOR_COLLIDERS_OF(s, journey->body, collider_index) {
        FOR_PIECES_OF(s, collider_index, index) {
            if (!piece_in_play(s, index))
                continue;
            moving_convex mover =
                urto_moving_piece(s, index, log->legs.items[journey->last_leg].route);
            bounds box = urto_swept_bounds(&mover, scene_dt(s));
            if (tree_has(&log->detours, index))
                urto_tree_move(&log->detours, index,
                               bounds_union(box, place_bounds(&log->detours,
                                                              log->detours.places.items[index])));
            else
                urto_tree_insert(&log->detours, index, box);
        }
    }
}

typedef struct neighbor_search {
    key_array *neighbors;
    const scene *s;
    bool scenery_only;
} neighbor_search;

/* What does not fit is still counted. */
static void note_neighbor(void *context, int piece_index) {
    neighbor_search *search = context;
    key_array *neighbors = search->neighbors;
    if (search->scenery_only && !is_scenery(search->s, piece_index))
        return;
    prefetch(piece_at(search->s, piece_index));
    prefetch(piece_state_at(search->s, piece_index));
    if (neighbors->count++ < neighbors->capacity)
        neighbors->items[neighbors->count - 1] = (uint64_t)piece_index;
}

/* Returns the room that it needs, half of which is for the sort. With less, it lists none. */
static int list_neighbors(const flight_log *log, const scene *s, bounds box, bool scenery_only,
                          key_array *neighbors) {
    const search_kernels *kernels = urto_search_kernels(s->simd);
    neighbor_search search = {neighbors, s, scenery_only};
    neighbors->count = 0;
    kernels->query(&s->resting_tree, box, note_neighbor, &search);
    if (!scenery_only || s->links.kinematic_count > 0) {
        kernels->query(&s->awake_tree, box, note_neighbor, &search);
        kernels->query(&log->detours, box, note_neighbor, &search);
    }
    int room = 2 * neighbors->count;
    if (room > neighbors->capacity)
        neighbors->count = 0;
    if (neighbors->count < 2)
        return room;

    urto_sort_keys(neighbors->items, neighbors->items + neighbors->count, neighbors->count, 0);
    int distinct = 1;
    for (int i = 1; i < neighbors->count; i++)
        if (neighbors->items[i] != neighbors->items[distinct - 1])
            neighbors->items[distinct++] = neighbors->items[i];
    neighbors->count = distinct;
    return room;
}

bool urto_flights_list_neighbors(const flight_log *log, const scene *s, bounds box,
                                 bool scenery_only, key_array *neighbors) {
    return list_neighbors(log, s, box, scenery_only, neighbors) <= neighbors->capacity;
}

bool urto_flights_find_neighbors(flight_log *log, const scene *s, bounds box, bool scenery_only) {
    int room = list_neighbors(log, s, box, scenery_only, &log->neighbors);
    return room <= log->neighbors.capacity ||
           (RESERVE(s->allocator, log->neighbors, room) &&
            urto_flights_list_neighbors(log, s, box, scenery_only, &log->neighbors));
}

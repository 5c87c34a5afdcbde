/* Keeping impacts in order of time. */
#include "engine/base/sort.h"
#include "engine/scene/pairs.h"
#include "engine/stages/continuous/pass.h"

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

void urto_hits_add(continuous_pass *pass, scene *s, pending_hit found) {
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

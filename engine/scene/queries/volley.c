#include "engine/scene/queries/volley.h"

#include "engine/scene/queries/inside.h"
#include "engine/scene/queries/results.h"

static bool is_solid(const scene *s, int piece_index) {
    return !collider_at(s, piece_at(s, piece_index)->collider)->is_trigger;
}

static bool contains_body(const scene *s, int collider_index, int body_index) {
    FOR_PIECES_IN(s, ((piece_group){body_index, NONE}), index) {
        visitor v = urto_piece_visitor(s, index);
        if (is_solid(s, index) && urto_collider_contains(s, collider_index, &v))
            return true;
    }
    return false;
}

static urto_hit first_hit_on(const cast *q, int body_index, int collider_index) {
    piece_hit best = {.piece = NONE};
    if (body_index == NONE) {
        best = urto_cast_closest(q, collider_index);
        return describe_cast_hit(q, &best);
    }
    urto_hit described = {0};
    if (q->inside == SKIP_CONTAINER && contains_body(q->s, collider_index, body_index))
        return described;
    cast of_piece = *q;
    FOR_PIECES_IN(q->s, ((piece_group){body_index, NONE}), index) {
        if (!is_solid(q->s, index))
            continue;
        of_piece.v = urto_piece_visitor(q->s, index);
        piece_hit hit = urto_cast_closest(&of_piece, collider_index);
        if (hit.piece != NONE && urto_hit_precedes(q->s, &hit, &best)) {
            best = hit;
            described = describe_cast_hit(&of_piece, &hit);
        }
    }
    return described;
}

typedef struct volley {
    const cast *q;
    int body;
    shortlist hits;
    roll seen;
} volley;

static bool is_nearer(const void *first, const void *second) {
    const urto_hit *a = first, *b = second;
    return a->distance != b->distance ? a->distance < b->distance : a->collider.id < b->collider.id;
}

/* Where pieces may meet in more ways than one, the collider is cast at again by itself. */
static void list_hit(void *context, const piece_hit *hit) {
    volley *all = context;
    const scene *s = all->q->s;
    int collider_index = piece_at(s, hit->piece)->collider;
    urto_hit first = {0};
    if (all->body == NONE && is_only_piece(s, hit->piece)) {
        if (all->seen.round == 0)
            first = describe_cast_hit(all->q, hit);
    } else if (urto_roll_wants(&all->seen, collider_index)) {
        urto_roll_count(&all->seen, collider_index);
        first = first_hit_on(all->q, all->body, collider_index);
    }
    if (first.collider.id != 0)
        urto_shortlist_offer(&all->hits, &first);
}

static void cast_pieces(volley *all) {
    cast of_piece = *all->q;
    FOR_PIECES_IN(of_piece.s, ((piece_group){all->body, NONE}), index) {
        of_piece.v = urto_piece_visitor(of_piece.s, index);
        if (is_solid(of_piece.s, index))
            urto_cast_each(&of_piece, list_hit, all);
    }
}

static bool is_of_another_body(const void *context, int piece_index) {
    const volley *all = context;
    return piece_at(all->q->s, piece_index)->body != all->body;
}

int urto_cast_all(const cast *q, int body_index, urto_hit *hits, int capacity) {
    volley all;
    cast narrowed = *q;
    narrowed.filter.accepts = is_of_another_body;
    narrowed.filter.context = &all;
    all.q = &narrowed;
    all.body = body_index;
    all.hits = (shortlist){hits, sizeof *hits, capacity, is_nearer, 0};
    for (roll_begin(&all.seen); urto_roll_next_round(&all.seen);) {
        if (body_index == NONE)
            urto_cast_each(q, list_hit, &all);
        else
            cast_pieces(&all);
    }
    return urto_shortlist_finish(&all.hits);
}

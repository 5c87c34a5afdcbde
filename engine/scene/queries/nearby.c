#include "engine/scene/queries/nearby.h"

#include "engine/scene/queries/results.h"

typedef struct overlap_list {
    const scene *s;
    const sieve *filter;
    const visitor *v;
    shortlist found;
    roll seen;
} overlap_list;

static void list_if_overlapping(void *context, int index) {
    overlap_list *list = context;
    const scene *s = list->s;
    int collider_index = piece_at(s, index)->collider;
    bool is_alone = is_only_piece(s, index);
    if (!sieve_passes(list->filter, s, index) ||
        !(is_alone ? list->seen.round == 0 : urto_roll_wants(&list->seen, collider_index)))
        return;
    piece_visit at;
    urto_visit_piece(&at, s, index, list->v);
    if (-urto_difference_separation(&at.d).gap < least_depth(&at, list->v, s->tolerance.precision))
        return;
    if (!is_alone)
        urto_roll_count(&list->seen, collider_index);
    urto_collider handle = collider_handle(s, collider_index);
    urto_shortlist_offer(&list->found, &handle);
}

int urto_find_overlaps(const scene *s, const sieve *filter, const visitor *v,
                       urto_collider *colliders, int capacity) {
    overlap_list list;
    list.s = s;
    list.filter = filter;
    list.v = v;
    list.found = urto_collider_shortlist(colliders, capacity);
    for (roll_begin(&list.seen); urto_roll_next_round(&list.seen);)
        urto_visit_box(s, visitor_bounds(v), list_if_overlapping, &list);
    return urto_shortlist_finish(&list.found);
}

typedef struct nearest_search {
    const scene *s;
    const sieve *filter; /* or NULL */
    visitor v;
    float floor; /* distances under this count as this */
    piece_hit best;
    int own_piece, best_own_piece; /* when the visitor is one */
} nearest_search;

static void keep_if_nearest(void *context, int index, float *limit) {
    nearest_search *search = context;
    if (search->filter && !sieve_passes(search->filter, search->s, index))
        return;
    piece_hit hit = urto_nearest_on_piece(search->s, index, &search->v);
    hit.distance = max_float(hit.distance, search->floor);
    if (hit.distance > *limit || !urto_hit_precedes(search->s, &hit, &search->best))
        return;
    search->best = hit;
    search->best_own_piece = search->own_piece;
    *limit = max_float(hit.distance, 0);
}

static float search_from(nearest_search *search, int only_collider, float limit) {
    ordered_search around = {visitor_bounds(&search->v), .limit = limit, .visit = keep_if_nearest,
                             .context = search};
    urto_search_around(search->s, only_collider, &around);
    return around.limit;
}

/* Further than any two things in a world, and yet nearer than an unused slot of a tree. */
static float capped(float reach) { return min_float(reach, FAR_APART); }

piece_hit urto_find_nearest(const scene *s, const sieve *filter, int only_collider, vec2 point,
                            float reach) {
    nearest_search search = {s, filter, point_visitor(point), 0, .best.piece = NONE};
    search_from(&search, only_collider, capped(reach));
    if (search.best.piece == NONE)
        return search.best;
    piece_visit at;
    urto_visit_piece(&at, s, search.best.piece, &search.v);
    /* On a seam, the point may be outside each piece by a hair. */
    if (search.best.distance <= at.d.slack)
        search.best = (piece_hit){search.best.piece, 0, point, {0, 0}};
    return search.best;
}

bool urto_find_nearest_pair(const scene *s, const int colliders[2], piece_hit hits[2]) {
    const piece_group groups[2] = {group_of_collider(s, colliders[0]),
                                   group_of_collider(s, colliders[1])};
    int own = !urto_group_is_smaller(s, groups[0], groups[1]);
    nearest_search search = {s, .floor = -FLT_MAX, .best.piece = NONE};
    float limit = capped(FLT_MAX);
    FOR_PIECES_IN(s, groups[own], index) {
        search.v = urto_piece_visitor(s, index);
        search.own_piece = index;
        limit = search_from(&search, colliders[!own], limit);
    }
    piece_hit far = search.best;
    hits[!own] = far;
    hits[own] =
        (piece_hit){search.best_own_piece, far.distance,
                    vec2_add_scaled(far.point, far.normal, far.distance), vec2_negate(far.normal)};
    return far.piece != NONE;
}

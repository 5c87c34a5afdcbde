#include "engine/scene/queries/sieve.h"

#include "engine/scene/pieces.h"

/* A collider with more pieces than this is searched through the trees, not down its list. */
enum {
    MOST_LISTED_PIECES = 8
};

static int first_in_play(const scene *s, int collider_index) {
    int first = collider_at(s, collider_index)->first_piece;
    return first != NONE && piece_in_play(s, first) ? first : NONE;
}

int urto_group_next(const scene *s, piece_group group, int piece_index) {
    if (piece_index != NONE && piece_at(s, piece_index)->next != NONE)
        return piece_at(s, piece_index)->next;
    if (group.collider != NONE)
        return piece_index == NONE ? first_in_play(s, group.collider) : NONE;
    int owner = piece_index == NONE ? body_at(s, group.body)->first_collider
                                    : collider_at(s, piece_at(s, piece_index)->collider)->next;
    for (; owner != NONE; owner = collider_at(s, owner)->next)
        if (first_in_play(s, owner) != NONE)
            return first_in_play(s, owner);
    return NONE;
}

bool urto_group_is_smaller(const scene *s, piece_group a, piece_group b) {
    int in_b = NONE;
    FOR_PIECES_IN(s, a, in_a) {
        in_b = urto_group_next(s, b, in_b);
        if (in_b == NONE)
            return false;
    }
    return true;
}

typedef void walk_fn(const tree *boxes, ordered_search *search);

static void walk_trees(const scene *s, walk_fn *walk, ordered_search *search) {
    search->records[0] = (const char *)s->pieces.items;
    search->records[1] = (const char *)s->piece_states.items;
    walk(&s->resting_tree, search);
    walk(&s->awake_tree, search);
}

typedef struct narrowed_search {
    const scene *s;
    int collider;
    const ordered_search *wide;
} narrowed_search;

static void visit_if_own(void *context, int index, float *limit) {
    const narrowed_search *search = context;
    if (piece_at(search->s, index)->collider == search->collider)
        search->wide->visit(search->wide->context, index, limit);
}

static void walk_collider(const scene *s, int collider_index, walk_fn *walk,
                          ordered_search *search) {
    if (collider_at(s, collider_index)->piece_count <= MOST_LISTED_PIECES) {
        FOR_PIECES_IN(s, group_of_collider(s, collider_index), index)
            if (search->limit >= 0)
                search->visit(search->context, index, &search->limit);
        return;
    }
    narrowed_search context = {s, collider_index, search};
    ordered_search narrow = *search;
    narrow.visit = visit_if_own;
    narrow.context = &context;
    walk_trees(s, walk, &narrow);
    search->limit = narrow.limit;
}

static void search_with(const scene *s, int only_collider, walk_fn *walk, ordered_search *search) {
    if (only_collider == NONE)
        walk_trees(s, walk, search);
    else
        walk_collider(s, only_collider, walk, search);
}

void urto_search_along(const scene *s, int only_collider, ordered_search *search) {
    search_with(s, only_collider, urto_ordered_kernels(s->simd)->along, search);
}

void urto_search_around(const scene *s, int only_collider, ordered_search *search) {
    search_with(s, only_collider, urto_ordered_kernels(s->simd)->around, search);
}

void urto_visit_box(const scene *s, bounds box, item_fn *visit, void *context) {
    urto_search_kernels(s->simd)->query(&s->resting_tree, box, visit, context);
    urto_search_kernels(s->simd)->query(&s->awake_tree, box, visit, context);
}

#include "engine/scene/queries/inside.h"

#include "engine/base/compiler.h"
#include "engine/scene/surfaces.h"

enum {
    NUDGES = 16,
    EVERY_NUDGE = (1 << NUDGES) - 1
};

/* Evenly round the compass, the axes first. */
static vec2 nudge(const scene *s, int index) {
    const vec2 turns[NUDGES / 4] = {
        {1, 0}, {0.70710678f, 0.70710678f}, {0.92387953f, 0.38268343f}, {0.38268343f, 0.92387953f}};
    const vec2 axes[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    return vec2_scale(vec2_rotate(axes[index % 4], turns[index / 4]), s->tolerance.contact);
}

typedef struct nudge_search {
    const scene *s;
    const sieve *filter; /* or NULL */
    const visitor *v;
    unsigned blocked; /* the nudges that leave it in some piece */
    bool overlaps, is_sunk;
} nudge_search;

static void try_nudges(void *context, int index, float *limit) {
    nudge_search *search = context;
    const scene *s = search->s;
    if (urto_is_one_way(s, index) || (search->filter && !sieve_passes(search->filter, s, index)))
        return;
    piece_visit at;
    urto_visit_piece(&at, s, index, search->v);
    float gap = urto_difference_separation(&at.d).gap;
    search->overlaps |= gap <= at.d.slack;
    search->is_sunk |= gap < -s->tolerance.precision - at.d.slack;
    if (gap < -s->tolerance.contact) {
        search->blocked = EVERY_NUDGE;
        *limit = -1;
    }
    vec2 origin = at.d.visitor_frame.origin;
    bool has_seams = search->filter || !is_only_piece(s, index);
    for (int i = 0; i < NUDGES && has_seams && is_thin(s, search->v) && gap <= s->tolerance.contact;
         i++) {
        if (search->blocked >> i & 1)
            continue;
        at.d.visitor_frame.origin = vec2_add(origin, vec2_unrotate(nudge(s, i), at.frame.axis));
        search->blocked |= (unsigned)(urto_difference_separation(&at.d).gap <= at.d.slack) << i;
    }
}

bool urto_collider_contains(const scene *s, int collider_index, const visitor *v) {
    nudge_search search = {s, .v = v};
    search_box(s, collider_index, visitor_bounds(v), try_nudges, &search);
    return search.overlaps && search.blocked == EVERY_NUDGE;
}

bool urto_is_sunk_in(const scene *s, int collider_index, const visitor *v) {
    nudge_search search = {s, .v = v, .blocked = EVERY_NUDGE};
    search_box(s, collider_index, visitor_bounds(v), try_nudges, &search);
    return search.is_sunk;
}

bool urto_nudge_clear(const scene *s, const sieve *filter, visitor *v) {
    nudge_search search = {s, filter, .v = v};
    search_box(s, NONE, visitor_bounds(v), try_nudges, &search);
    unsigned open = ~search.blocked & EVERY_NUDGE;
    if (open)
        v->frame.origin = vec2_add(v->frame.origin, nudge(s, lowest_bit(open)));
    return open;
}

#include "engine/scene/queries/faces.h"

#include "engine/scene/surfaces.h"

typedef struct face_search {
    const cast_start *start;
    const piece_visit *at;
    bool is_flat;  /* the visitor can be on either side of it, but not in it */
    bool is_sided; /* only some faces count, and the visitor may be just through them */
    bool own_only; /* as in a seam_test */
    bool is_hidden;
    float most_depth;
    vec2 direction;
    separation best;
} face_search;

static bool faces_right_way(const face_search *search, vec2 normal) {
    const cast_start *start = search->start;
    const scene *s = start->q->s;
    if (urto_is_one_way(s, search->at->piece))
        return urto_one_way_faces(s, search->at->piece, search->at->frame.axis, normal);
    return !search->is_sided ||
           vec2_dot(normal, vec2_sub(piece_state_at(s, start->carrier)->frame.origin,
                                     start->v.frame.origin)) > 0;
}

/* At a corner, leaving by either face is leaving. Right on an edge, either side blocks. */
static bool is_better(const face_search *search, separation face) {
    float lead = face.gap - search->best.gap;
    float easier = vec2_dot(vec2_sub(face.normal, search->best.normal), search->direction);
    if (search->is_flat)
        return lead > 0 || (lead == 0 && easier < 0);
    return lead > search->at->d.slack || (lead >= -search->at->d.slack && easier > 0);
}

static void try_face(face_search *search, separation face, bool may_be_corner) {
    const cast *q = search->start->q;
    if (face.gap < -search->most_depth || !is_better(search, face))
        return;
    piece_hit hit = urto_visit_hit(search->at, 0, face.normal, (vec2){0, 0});
    if (!faces_right_way(search, hit.normal))
        return;

    if (!search->is_flat &&
        ((may_be_corner &&
          urto_is_hidden(q->s, (seam_test){&q->filter, search->own_only, true}, &hit)) ||
         urto_is_hidden(q->s, (seam_test){&q->filter, search->own_only, false}, &hit)))
        search->is_hidden = true;
    else
        search->best = face;
}

static bool try_faces(face_search *search, separation apart) {
    const difference *d = &search->at->d;
    if (d->radius > 0)
        try_face(search, apart, true);
    FOR_EDGES_OF(d, edge)
        if (!search->is_flat || !vec2_equal(edge.from, edge.to))
            try_face(search,
                     (separation){-vec2_dot(edge.normal, edge.from) - d->radius, edge.normal},
                     false);
    return search->best.gap > -FLT_MAX;
}

bool urto_find_open_face(const cast *q, const piece_visit *at, separation apart, float most_depth,
                         separation *face) {
    cast_start start;
    start_begin(&start, q);
    face_search search = {&start, at, .most_depth = most_depth, .best.gap = -FLT_MAX};
    bool is_found = try_faces(&search, apart);
    *face = search.best;
    return is_found;
}

touch_kind urto_find_touched_face(const cast_start *start, const piece_visit *at, separation apart,
                                  separation *face) {
    const scene *s = start->q->s;
    face_search search = {start, at, .most_depth = s->tolerance.contact,
                          .direction = vec2_unrotate(start->q->direction, at->frame.axis),
                          .best.gap = -FLT_MAX};
    search.is_flat = start->v.thickness == 0 && is_flat(&at->d.target);
    search.is_sided = urto_is_one_way(s, at->piece) || (search.is_flat && start->carrier != NONE);
    if (apart.gap > (search.is_sided ? s->tolerance.contact : s->tolerance.touch) + at->d.slack)
        return NOT_TOUCHING;
    if (!try_faces(&search, apart) && search.is_hidden) {
        search.own_only = true;
        try_faces(&search, apart);
    }
    *face = search.best;
    if (face->gap == -FLT_MAX)
        return search.is_hidden ? TOUCHING_SEAMS : NOT_TOUCHING;
    if (face->gap > s->tolerance.touch + at->d.slack)
        return NOT_TOUCHING;
    return search.own_only ? TOUCHING_HIDDEN_FACE : TOUCHING_OPEN_FACE;
}

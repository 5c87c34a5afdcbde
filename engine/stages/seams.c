#include "engine/stages/seams.h"

#include "engine/scene/filter.h"
#include "engine/scene/pieces.h"
#include "engine/scene/surfaces.h"

/* The piece that is asking, placed against the probed one as their piece_states would have it. */
typedef struct visit {
    int piece;
    transform frame;
    float graze;
} visit;

static bool stands_on(const scene *s, const visit *visitor, int platform) {
    convex surface = piece_shape(s, platform), shape = piece_shape(s, visitor->piece);
    transform frame = piece_state_at(s, platform)->frame;
    manifold touch =
        urto_collide_favoring(&surface, frame, &shape, visitor->frame, -visitor->graze);
    return manifold_gap(&touch) > -s->tolerance.lookahead &&
           urto_one_way_faces(s, platform, frame.axis, touch.normal);
}

static bool keep_pace(const scene *s, int first, int second) {
    const piece_state *a = piece_state_at(s, first), *b = piece_state_at(s, second);
    return piece_at(s, first)->body == piece_at(s, second)->body ||
           (vec2_length(vec2_sub(a->travel, b->travel)) < s->tolerance.precision &&
            a->turn == b->turn);
}

static bool is_fellow(const probe *p, int other) {
    const scene *s = p->s;
    const visit *visitor = p->context;
    int collider_index = piece_at(s, other)->collider;
    if (collider_index != piece_at(s, p->piece)->collider &&
        !(is_scenery(s, p->piece) && is_scenery(s, other) && keep_pace(s, p->piece, other) &&
          (urto_filter_rules(s, collider_index, piece_at(s, visitor->piece)->collider) &
           PAIR_PUSHES) &&
          /* What a filter may switch off hides nothing. */
          !(s->settings.contact_filter && collider_at(s, collider_index)->filter_contacts)))
        return false;
    return !urto_is_one_way(s, other) || stands_on(s, visitor, other);
}

static bool side_is_covered(const scene *s, const int pieces[2], const transform frames[2],
                            const manifold *touch, int side) {
    const piece *self = piece_at(s, pieces[side]);
    if (self->kind == CONVEX_CIRCLE ||
        !(is_scenery(s, pieces[side]) || (self->traits & PIECE_ABUTS)))
        return false;

    transform stored = piece_state_at(s, pieces[side])->frame;
    bool has_moved = !vec2_equal(frames[side].origin, stored.origin) ||
                     !vec2_equal(frames[side].axis, stored.axis);
    transform since = has_moved
                          ? transform_compose(stored, transform_relative(frames[side], IDENTITY))
                          : IDENTITY;
    visit visitor = {pieces[!side], transform_compose(since, frames[!side]),
                     graze_depth(s, pieces)};
    probe p = {s, pieces[side], .is_fellow = is_fellow, .context = &visitor};
    p.normal = vec2_rotate(side ? vec2_negate(touch->normal) : touch->normal, since.axis);
    bool is_corner = touch->at_corner || touch->face_of_b != side;
    float gap = manifold_gap(touch);
    for (int i = 0; i < 2; i++) {
        if (touch->separation[i] > gap + (is_corner ? 0 : s->tolerance.lookahead))
            continue;
        p.point = transform_point(since, vec2_add_scaled(manifold_point(touch, i), touch->normal,
                                                         side ? touch->separation[i] : 0));
        if (!(is_corner ? urto_corner_is_covered(&p) : urto_face_is_covered(&p, visitor.graze)))
            return false;
    }
    return true;
}

/* NONE if neither is. The one whose face gives the normal is asked first. */
static int covered_side(const scene *s, const int pieces[2], const transform frames[2],
                        const manifold *touch) {
    int first = touch->face_of_b;
    return side_is_covered(s, pieces, frames, touch, first)    ? first
           : side_is_covered(s, pieces, frames, touch, !first) ? !first
                                                               : NONE;
}

static bool is_buried(const scene *s, const int pieces[2], const manifold *touch) {
    return manifold_gap(touch) < -BURIED_GRAZES * graze_depth(s, pieces);
}

bool urto_is_seam(const scene *s, const int pieces[2], const transform frames[2],
                  const manifold *touch) {
    return !is_buried(s, pieces, touch) && covered_side(s, pieces, frames, touch) != NONE;
}

bool urto_seams_review(const scene *s, int pair_index, bool at_corner, bool face_of_b) {
    const int *pieces = pair_at(s, pair_index)->pieces;
    const transform frames[2] = {piece_state_at(s, pieces[0])->frame,
                                 piece_state_at(s, pieces[1])->frame};
    contact *found = contact_at(s, pair_index);
    manifold touch = {found->normal,          found->point,
                      found->width,           {found->separation[0], found->separation[1]},
                      .at_corner = at_corner, .face_of_b = face_of_b};
    int side = covered_side(s, pieces, frames, &touch);
    if (side == NONE)
        return false;
    if (!is_buried(s, pieces, &touch) || urto_is_one_way(s, pieces[side]))
        return true;
    /* A corner that is sunk behind an open face is rightly pushed by that face. */
    if (!at_corner && face_of_b != side && !is_scenery(s, pieces[side]))
        return false;
    visit visitor = {pieces[!side], frames[!side], graze_depth(s, pieces)};
    urto_lead_out(&(probe){s, pieces[side], .is_fellow = is_fellow, .context = &visitor},
                  pieces[!side], side, found);
    return false;
}

#include "engine/stages/seams.h"

#include "engine/scene/filter.h"
#include "engine/scene/pairs.h"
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

/* A touch as one of its two pieces sees it, carried to where that piece's state has it. */
typedef struct viewpoint {
    int side;
    bool is_corner;
    transform since;
    visit visitor;
    probe solid; /* points to `visitor` */
} viewpoint;

static void look_from(viewpoint *view, const scene *s, const int pieces[2],
                      const transform frames[2], const manifold *touch, int side) {
    transform stored = piece_state_at(s, pieces[side])->frame;
    bool has_moved = !vec2_equal(frames[side].origin, stored.origin) ||
                     !vec2_equal(frames[side].axis, stored.axis);
    transform since = has_moved
                          ? transform_compose(stored, transform_relative(frames[side], IDENTITY))
                          : IDENTITY;
    *view = (viewpoint){
        side, touch->at_corner || touch->face_of_b != side, since,
        .visitor = {pieces[!side], transform_compose(since, frames[!side]), graze_depth(s, pieces)},
        .solid = {s, pieces[side], .is_fellow = is_fellow, .context = &view->visitor}};
    view->solid.normal = vec2_rotate(side ? vec2_negate(touch->normal) : touch->normal, since.axis);
}

static bool is_covered(const viewpoint *view, const manifold *touch) {
    probe p = view->solid;
    for (int i = 0; i < 2; i++) {
        if (touch->separation[i] >
            manifold_gap(touch) + (view->is_corner ? 0 : p.s->tolerance.lookahead))
            continue;
        p.point =
            transform_point(view->since, vec2_add_scaled(manifold_point(touch, i), touch->normal,
                                                         view->side ? touch->separation[i] : 0));
        if (!(view->is_corner ? urto_corner_is_covered(&p)
                              : urto_face_is_covered(&p, view->visitor.graze)))
            return false;
    }
    return true;
}

/* The piece whose face gives the normal is asked first. */
static bool find_cover(viewpoint *view, const scene *s, const int pieces[2],
                       const transform frames[2], const manifold *touch) {
    for (int turn = 0; turn < 2; turn++) {
        int side = turn != touch->face_of_b;
        const piece *self = piece_at(s, pieces[side]);
        if (self->kind == CONVEX_CIRCLE ||
            !(is_scenery(s, pieces[side]) || (self->traits & PIECE_ABUTS)))
            continue;
        look_from(view, s, pieces, frames, touch, side);
        if (is_covered(view, touch))
            return true;
    }
    return false;
}

/* What is covered is passed over while it is only grazed. Deeper in, it must lead out. */
static bool can_be_ignored(const viewpoint *view, const manifold *touch) {
    return manifold_gap(touch) >= -BURIED_GRAZES * view->visitor.graze ||
           urto_is_one_way(view->solid.s, view->solid.piece);
}

static bool is_being_led_out(const scene *s, int visitor, int solid) {
    FOR_PAIR_ENDS_OF(s, visitor, end) {
        const contact *touch = contact_at(s, end_thing(end));
        int other = far_piece(s, end);
        if ((touch->flags & PAIR_SOLVING) && touch->separation[0] < -s->tolerance.lookahead &&
            (piece_at(s, other)->collider == piece_at(s, solid)->collider ||
             (is_scenery(s, other) && is_scenery(s, solid))))
            return true;
    }
    return false;
}

seam_kind urto_seam_at(const scene *s, const int pieces[2], const transform frames[2],
                       const manifold *touch) {
    viewpoint view;
    if (!find_cover(&view, s, pieces, frames, touch))
        return SEAM_NONE;
    if (is_being_led_out(s, view.visitor.piece, view.solid.piece))
        return SEAM_OPEN;
    return can_be_ignored(&view, touch) ? SEAM_GUARDED : SEAM_NONE;
}

bool urto_seams_review(const scene *s, int pair_index, bool at_corner, bool face_of_b) {
    const int *pieces = pair_at(s, pair_index)->pieces;
    const transform frames[2] = {piece_state_at(s, pieces[0])->frame,
                                 piece_state_at(s, pieces[1])->frame};
    contact *found = contact_at(s, pair_index);
    manifold touch = {found->normal,          found->point,
                      found->width,           {found->separation[0], found->separation[1]},
                      .at_corner = at_corner, .face_of_b = face_of_b};
    viewpoint view;
    if (!find_cover(&view, s, pieces, frames, &touch))
        return false;
    if (can_be_ignored(&view, &touch))
        return true;
    urto_lead_out(&view.solid, view.visitor.piece, view.side, view.is_corner, found);
    return false;
}

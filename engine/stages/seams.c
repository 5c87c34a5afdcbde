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
    bool is_tip; /* the normal is not that of one of its faces */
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

/* A face must be covered wherever it is near. A corner need be only at its deepest, unless it is
 * the end of a face that lies flat against the other piece. */
static bool is_covered(const viewpoint *view, const manifold *touch) {
    probe p = view->solid;

    if (piece_at(p.s, p.piece)->kind == CONVEX_CIRCLE)
        return false;
    float near = p.s->tolerance.lookahead;
    if (view->is_tip)
        near = touch->width > near && !is_scenery(p.s, p.piece)
                   ? BURIED_GRAZES * view->visitor.graze
                   : 0;
    for (int i = 0; i < 2; i++) {
        if (touch->separation[i] > manifold_gap(touch) + near)
            continue;
        p.point = transform_point(view->since, manifold_point_on(touch, i, view->side));
        if (!(view->is_tip ? urto_corner_is_covered(&p)
                           : urto_face_is_covered(&p, view->visitor.graze)))
            return false;
    }
    return true;
}

/* Scenery is asked first, and else the larger body: that is the one to be led out of. */
static int first_side(const scene *s, const int pieces[2]) {
    if (is_scenery(s, pieces[0]) || is_scenery(s, pieces[1]))
        return !is_scenery(s, pieces[0]);
    int a = piece_at(s, pieces[0])->body, b = piece_at(s, pieces[1])->body;
    return state_at(s, a)->reach == state_at(s, b)->reach
               ? b < a
               : state_at(s, b)->reach > state_at(s, a)->reach;
}

static bool find_cover(viewpoint *view, const scene *s, const int pieces[2],
                       const transform frames[2], const manifold *touch) {
    int first = first_side(s, pieces);
    for (int turn = 0; turn < 2; turn++) {
        int side = turn != first;
        if (!is_scenery(s, pieces[side]) && !(piece_at(s, pieces[side])->traits & PIECE_ABUTS))
            continue;
        look_from(view, s, pieces, frames, touch, side);
        if (is_covered(view, touch))
            return true;
    }
    return false;
}

static bool is_buried(const viewpoint *view, const manifold *touch) {
    return manifold_gap(touch) < -BURIED_GRAZES * view->visitor.graze;
}

/* What is covered is passed over while it is only grazed. But the neighbour that covers a moving
 * outline's tip may be touching nothing, so such a tip is trusted sooner. And a moving outline
 * keeps any contact that bears a load: letting go of a spike in a notch shakes a pile for ever. */
static bool can_be_ignored(const viewpoint *view, const manifold *touch, bool bears_a_load) {
    const scene *s = view->solid.s;
    bool is_pressed =
        manifold_gap(touch) < -min_float(view->visitor.graze, s->tolerance.corner_graze);
    if ((bears_a_load || (is_pressed && view->is_tip)) && !is_scenery(s, view->solid.piece) &&
        !urto_solid_holds(&view->solid, view->visitor.frame.origin))
        return false;
    return !is_buried(view, touch) || urto_is_one_way(s, view->solid.piece);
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
    return can_be_ignored(&view, touch, false) ? SEAM_GUARDED : SEAM_NONE;
}

bool urto_seams_review(const scene *s, int pair_index, bool at_corner, bool face_of_b) {
    const int *pieces = pair_at(s, pair_index)->pieces;
    const transform frames[2] = {piece_state_at(s, pieces[0])->frame,
                                 piece_state_at(s, pieces[1])->frame};
    contact *found = &s->links.contacts.marked_items[pair_index];
    manifold touch = {found->normal,          found->point,
                      found->width,           {found->separation[0], found->separation[1]},
                      .at_corner = at_corner, .face_of_b = face_of_b};
    viewpoint view;
    if (!find_cover(&view, s, pieces, frames, &touch))
        return false;
    if (can_be_ignored(&view, &touch, found->force[0] + found->force[1] > 0))
        return true;
    if (is_buried(&view, &touch))
        urto_lead_out(&view.solid, view.visitor.piece, view.side, view.is_tip, found);
    return false;
}

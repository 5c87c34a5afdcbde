/* The way out for a buried body. Every piece that it overlaps looks for the open face that is
 * nearest to its centre, so they all agree, and none of their seams can trap it. */

#include "engine/scene/surfaces.h"
#include "engine/stages/seams.h"

enum {
    MOST_WIDENINGS = 8,
    MOST_PIECES_SEARCHED = 256,
};

typedef struct exit_search {
    const probe *solid;
    vec2 center;
    int piece_count;
    float distance; /* of the best so far, or as far as the search goes */
    probe best;     /* its piece is NONE until one is found */
} exit_search;

/* The point of a segment nearest to `point`, but `margin` from its ends if there is room. */
static vec2 nearest_inside(vec2 start, vec2 end, vec2 point, float margin) {
    vec2 direction = urto_vec2_normalize(vec2_sub(end, start));
    float length = urto_vec2_distance(start, end);
    margin = min_float(margin, length / 2);
    return vec2_add_scaled(
        start, direction,
        clamp_float(vec2_dot(vec2_sub(point, start), direction), margin, length - margin));
}

/* False for a face with no length. */
static bool place_on_face(probe *face, const convex *outlined, int index, vec2 center) {
    transform frame = piece_state_at(face->s, face->piece)->frame;
    vec2 start = outlined->corners[index].vertex,
         end = outlined->corners[(index + 1) % outlined->count].vertex;
    face->normal = vec2_rotate(outlined->corners[index].normal, frame.axis);
    vec2 foot = nearest_inside(transform_point(frame, start), transform_point(frame, end), center,
                               face->s->tolerance.lookahead);
    face->point = vec2_add_scaled(foot, face->normal, outlined->radius);
    return !vec2_equal(start, end);
}

static bool is_of_the_solid(const exit_search *search, int index) {
    return index == search->solid->piece || (!urto_is_one_way(search->solid->s, index) &&
                                             search->solid->is_fellow(search->solid, index));
}

static void count_piece(void *context, int index) {
    exit_search *search = context;
    search->piece_count +=
        search->piece_count <= MOST_PIECES_SEARCHED && is_of_the_solid(search, index);
}

static void try_faces(void *context, int index) {
    exit_search *search = context;
    if (!is_of_the_solid(search, index))
        return;
    probe face = *search->solid;
    face.piece = index;
    box_outline outline;
    convex shape = piece_shape(face.s, index), outlined = urto_convex_outlined(&shape, &outline);
    for (int i = 0; i < outlined.count; i++) {
        if (!place_on_face(&face, &outlined, i, search->center))
            continue;
        /* Of the two faces of an edge, the one that the centre is in front of. */
        vec2 arm = vec2_sub(search->center, face.point);
        float distance =
            vec2_length(arm) + (vec2_dot(arm, face.normal) < 0 ? face.s->tolerance.precision : 0);
        bool is_nearer = distance < search->distance ||
                         (distance == search->distance && index < search->best.piece);
        if (is_nearer && !urto_point_is_covered(&face)) {
            search->distance = distance;
            search->best = face;
        }
    }
}

/* From too deep inside to find the air. */
static probe way_up(const probe *solid, vec2 center) {
    probe face = *solid;
    vec2 gravity = solid->s->settings.gravity;
    face.normal = vec2_is_zero(gravity) ? (vec2){0, 1} : urto_vec2_normalize(vec2_negate(gravity));
    face.point = vec2_add_scaled(center, face.normal,
                                 urto_piece_height(solid->s, solid->piece, center, face.normal));
    return face;
}

static probe nearest_exit(const probe *solid, int visitor, vec2 center) {
    const piece_state *state = piece_state_at(solid->s, visitor);
    exit_search search = {solid, center, .best.piece = NONE};
    float reach =
        min_float(vec2_length(state->half) + state->radius, solid->s->settings.units_per_meter) +
        solid->s->tolerance.lookahead;
    for (int round = 0; round < MOST_WIDENINGS; round++) {
        bounds box = bounds_around(center, (vec2){reach, reach});
        search.piece_count = 0;
        urto_visit_beside(solid, box, count_piece, &search);
        if (round > 0 && search.piece_count > MOST_PIECES_SEARCHED)
            break;
        search.distance = reach;
        urto_visit_beside(solid, box, try_faces, &search);
        if (search.best.piece != NONE)
            return search.best;
        reach *= 3;
    }
    return way_up(solid, search.center);
}

/* The point whose nearest way out is taken. The pieces of one body should agree on it too. */
static vec2 point_to_free(const probe *solid, int visitor) {
    const scene *s = solid->s;
    vec2 center = state_at(s, piece_at(s, visitor)->body)->center;
    return !is_scenery(s, visitor) && urto_solid_holds(solid, center)
               ? center
               : piece_state_at(s, visitor)->frame.origin;
}

void urto_lead_out(const probe *solid, int visitor, int side, bool is_tip, contact *touch) {
    vec2 center = point_to_free(solid, visitor);
    bool is_inside = urto_solid_holds(solid, center);
    /* Outlines in a pile hook into each other, and their plain contacts part them best. */
    bool is_simple =
        !is_scenery(solid->s, visitor) && !(piece_at(solid->s, visitor)->traits & PIECE_ABUTS);
    if (!is_inside && !is_simple && !is_scenery(solid->s, solid->piece))
        return;
    probe face = nearest_exit(solid, visitor, center);
    vec2 inward = vec2_negate(face.normal);
    /* A spike that has sunk into a face does better to push on that face. */
    if (is_tip && !is_inside && vec2_dot(solid->normal, vec2_sub(center, face.point)) > 0)
        return;
    float separation = -urto_piece_height(solid->s, visitor, face.point, inward);
    float height = vec2_dot(face.normal, vec2_sub(center, face.point));
    touch->normal = side ? inward : face.normal;
    touch->point = vec2_add_scaled(center, face.normal, (side ? separation : 0) - height);
    touch->separation[0] = separation;
    touch->separation[1] = FAR_APART;
    touch->width = touch->force[0] = touch->force[1] = touch->friction_force = 0;
}

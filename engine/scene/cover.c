#include "engine/scene/cover.h"

#include "colliders/contact/manifold.h"
#include "engine/scene/pieces.h"

float urto_distance_to_piece(const scene *s, int piece_index, vec2 point) {
    convex shape = piece_shape(s, piece_index);
    manifold m = collide(&shape, piece_state_at(s, piece_index)->frame,
                         &(convex){.kind = CONVEX_CIRCLE}, (transform){point, {1, 0}});
    return manifold_gap(&m);
}

float urto_piece_height(const scene *s, int piece_index, vec2 point, vec2 direction) {
    convex shape = piece_shape(s, piece_index);
    transform frame = piece_state_at(s, piece_index)->frame;
    return vec2_dot(direction, vec2_sub(frame.origin, point)) + shape.radius +
           urto_convex_support(&shape, vec2_unrotate(direction, frame.axis));
}

typedef struct cover_search {
    const probe *p;
    bool is_corner, is_covered;
} cover_search;

static void try_neighbor(void *context, int other) {
    cover_search *search = context;
    const probe *p = search->p;
    const tolerances *tolerance = &p->s->tolerance;
    if (search->is_covered || other == p->piece || !p->is_fellow(p, other))
        return;
    if (search->is_corner) {
        float rounding = FLT_EPSILON * (fabsf(p->point.x) + fabsf(p->point.y));
        search->is_covered =
            urto_piece_height(p->s, other, p->point, p->normal) > tolerance->precision + rounding &&
            urto_distance_to_piece(p->s, other, p->point) < 2 * tolerance->touch;
    } else {
        search->is_covered =
            urto_distance_to_piece(p->s, other,
                                   vec2_add_scaled(p->point, p->normal, 2 * tolerance->touch)) <
            tolerance->touch;
    }
}

void urto_visit_beside(const probe *p, bounds box, item_fn *visit, void *context) {
    const search_kernels *kernels = urto_search_kernels(p->s->simd);
    kernels->query(&p->s->resting_tree, box, visit, context);
    /* What stands still abuts nothing that moves. */
    if (!graph_is_fixed(&p->s->links, piece_at(p->s, p->piece)->body))
        kernels->query(&p->s->awake_tree, box, visit, context);
}

static bool is_covered(const probe *p, bool is_corner) {
    cover_search search = {p, is_corner, false};
    urto_visit_beside(p, (bounds){p->point, p->point}, try_neighbor, &search);
    return search.is_covered;
}

bool urto_point_is_covered(const probe *p) { return is_covered(p, false); }
bool urto_corner_is_covered(const probe *p) { return is_covered(p, true); }

/* At its ends an exposed face may touch a neighbour, and a covered one may reach the air. */
bool urto_face_is_covered(const probe *p, float reach) {
    bool is_on_face = false;
    for (int side = -1; side <= 1; side += 2) {
        probe beside = *p;
        vec2 aside = vec2_scale(vec2_perpendicular(p->normal), (float)side * reach);
        beside.point = vec2_add(p->point, aside);
        if (urto_distance_to_piece(p->s, p->piece, vec2_add(beside.point, aside)) > reach / 8)
            continue;
        if (!urto_point_is_covered(&beside))
            return false;
        is_on_face = true;
    }
    return is_on_face || urto_corner_is_covered(p);
}

bool urto_solid_holds(const probe *p, vec2 point) {
    probe inside = *p;
    inside.point = point;
    return urto_distance_to_piece(p->s, p->piece, point) < 0 || urto_point_is_covered(&inside);
}

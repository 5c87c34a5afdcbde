#include "engine/stages/seams.h"

#include "colliders/broad/search.h"
#include "engine/scene/filter.h"
#include "engine/scene/pieces.h"

/* A place on the scenery's surface, where its piece_state now has it. */
typedef struct probe {
    const scene *s;
    int scenery, visitor;
    vec2 point, normal;
    bool is_corner;
    bool is_covered;
} probe;

static float distance_to(const scene *s, int piece_index, vec2 point) {
    convex shape = piece_shape(s, piece_index);
    manifold m = collide(&shape, piece_state_at(s, piece_index)->frame,
                         &(convex){.kind = CONVEX_CIRCLE}, (transform){point, {1, 0}});
    return manifold_gap(&m);
}

static float height_above(const probe *p, int piece_index) {
    convex shape = piece_shape(p->s, piece_index);
    transform frame = piece_state_at(p->s, piece_index)->frame;
    return vec2_dot(p->normal, vec2_sub(frame.origin, p->point)) + shape.radius +
           urto_convex_support(&shape, vec2_unrotate(p->normal, frame.axis));
}

static bool is_fellow_scenery(const probe *p, int other) {
    const piece_state *first = piece_state_at(p->s, p->scenery),
                      *second = piece_state_at(p->s, other);
    if (other == p->scenery || second->thickness < FAR_APART)
        return false;
    bool keeps_pace =
        piece_at(p->s, other)->body == piece_at(p->s, p->scenery)->body ||
        (vec2_length(vec2_sub(first->travel, second->travel)) < p->s->tolerance.precision &&
         first->turn == second->turn);
    return keeps_pace && (urto_filter_rules(p->s, piece_at(p->s, other)->collider,
                                            piece_at(p->s, p->visitor)->collider) &
                          PAIR_PUSHES);
}

/* A face is covered where a neighbour lies just outside it. A corner is covered, for this normal,
 * where a neighbour that meets it goes on further along the normal. */
static void try_neighbor(void *context, int other) {
    probe *p = context;
    const tolerances *tolerance = &p->s->tolerance;
    if (p->is_covered || !is_fellow_scenery(p, other))
        return;
    if (p->is_corner) {
        float rounding = FLT_EPSILON * (fabsf(p->point.x) + fabsf(p->point.y));
        p->is_covered = height_above(p, other) > tolerance->precision / 4 + rounding &&
                        distance_to(p->s, other, p->point) < 2 * tolerance->touch;
    } else {
        p->is_covered =
            distance_to(p->s, other, vec2_add_scaled(p->point, p->normal, 2 * tolerance->touch)) <
            tolerance->touch;
    }
}

static bool is_covered(probe p) {
    const search_kernels *kernels = urto_search_kernels(p.s->simd);
    bounds box = {p.point, p.point};
    kernels->query(&p.s->resting_tree, box, try_neighbor, &p);
    /* Moving scenery abuts only what moves with it. */
    if (!p.is_covered &&
        p.s->links.nodes.items[piece_at(p.s, p.scenery)->body].role == ROLE_KINEMATIC)
        kernels->query(&p.s->awake_tree, box, try_neighbor, &p);
    return p.is_covered;
}

/* It looks a little to each side, and keeps clear of the face's ends: there an exposed face may
 * touch a neighbour, and a covered one may reach the air. */
static bool face_is_covered(probe p, float reach) {
    bool is_on_face = false;
    for (int side = -1; side <= 1; side += 2) {
        probe beside = p;
        vec2 aside = vec2_scale(vec2_perpendicular(p.normal), (float)side * reach);
        beside.point = vec2_add(p.point, aside);
        if (distance_to(p.s, p.scenery, vec2_add(beside.point, aside)) > reach / 8)
            continue;
        if (!is_covered(beside))
            return false;
        is_on_face = true;
    }
    p.is_corner = true;
    return is_on_face || is_covered(p);
}

static bool touch_is_covered(const scene *s, const int pieces[2], const transform frames[2],
                             const manifold *touch) {
    int side = graph_is_dynamic(&s->links, piece_at(s, pieces[0])->body);
    float gap = manifold_gap(touch), graze = graze_depth(s, pieces);
    if (piece_at(s, pieces[side])->kind == CONVEX_CIRCLE)
        return false;

    transform since = transform_compose(piece_state_at(s, pieces[side])->frame,
                                        transform_relative(frames[side], IDENTITY));
    bool has_moved =
        !vec2_equal(frames[side].origin, piece_state_at(s, pieces[side])->frame.origin) ||
        !vec2_equal(frames[side].axis, piece_state_at(s, pieces[side])->frame.axis);
    since = has_moved ? since : IDENTITY;
    probe p = {s, pieces[side], pieces[!side],
               .is_corner = touch->at_corner || touch->face_of_b != side};
    p.normal = vec2_rotate(side ? vec2_negate(touch->normal) : touch->normal, since.axis);
    for (int i = 0; i < 2; i++) {
        if (touch->separation[i] > gap + (p.is_corner ? 0 : s->tolerance.lookahead))
            continue;
        p.point = transform_point(
            since, vec2_add_scaled(manifold_point(touch, i), touch->normal, side ? gap : 0));
        if (!(p.is_corner ? is_covered(p) : face_is_covered(p, graze)))
            return false;
    }
    return true;
}

static bool is_buried(const scene *s, const int pieces[2], const manifold *touch) {
    return manifold_gap(touch) < -BURIED_GRAZES * graze_depth(s, pieces);
}

bool urto_is_seam(const scene *s, const int pieces[2], const transform frames[2],
                  const manifold *touch) {
    return !is_buried(s, pieces, touch) && touch_is_covered(s, pieces, frames, touch);
}

/* The point of a segment nearest to `point`, but `margin` from its ends if there is room. */
static vec2 nearest_inside(vec2 start, vec2 end, vec2 point, float margin) {
    vec2 direction = urto_vec2_normalize(vec2_sub(end, start));
    float length = urto_vec2_distance(start, end);
    margin = min_float(margin, length / 2);
    return vec2_add_scaled(
        start, direction,
        clamp_float(vec2_dot(vec2_sub(point, start), direction), margin, length - margin));
}

/* The nearest face that is open to the air; from deep inside the scenery, the way up. */
static void lead_out(const scene *s, const int pieces[2], contact *touch) {
    int side = graph_is_dynamic(&s->links, piece_at(s, pieces[0])->body);
    box_outline outline;
    convex shape = piece_shape(s, pieces[side]), scenery = urto_convex_outlined(&shape, &outline);
    transform frame = piece_state_at(s, pieces[side])->frame;
    vec2 center = piece_state_at(s, pieces[!side])->frame.origin,
         down = urto_vec2_normalize(s->settings.gravity);
    float best = -FLT_MAX;
    for (int i = 0; i < scenery.count; i++) {
        vec2 normal = vec2_rotate(scenery.corners[i].normal, frame.axis);
        vec2 foot =
            nearest_inside(transform_point(frame, scenery.corners[i].vertex),
                           transform_point(frame, scenery.corners[(i + 1) % scenery.count].vertex),
                           center, s->tolerance.lookahead);
        probe face = {
            s,      pieces[side],      pieces[!side], vec2_add_scaled(foot, normal, scenery.radius),
            normal, .is_corner = false};
        probe inward = face;
        inward.normal = vec2_negate(normal);
        float separation = -height_above(&inward, pieces[!side]);
        float score = is_covered(face) ? -FAR_APART * (2 + vec2_dot(normal, down)) : separation;
        if (score <= best)
            continue;
        best = score;
        float height = vec2_dot(normal, vec2_sub(center, face.point));
        touch->normal = side ? inward.normal : normal;
        touch->point = vec2_add_scaled(center, normal, (side ? separation : 0) - height);
        touch->separation[0] = separation;
    }
    touch->separation[1] = FAR_APART;
    touch->width = touch->force[0] = touch->force[1] = touch->friction_force = 0;
}

bool urto_seams_review(const scene *s, int pair_index, bool at_corner, bool face_of_b) {
    const int *pieces = pair_at(s, pair_index)->pieces;
    const transform frames[2] = {piece_state_at(s, pieces[0])->frame,
                                 piece_state_at(s, pieces[1])->frame};
    contact *found = contact_at(s, pair_index);
    manifold touch = {found->normal,          found->point,
                      found->width,           {found->separation[0], found->separation[1]},
                      .at_corner = at_corner, .face_of_b = face_of_b};
    if (!touch_is_covered(s, pieces, frames, &touch))
        return false;
    if (!is_buried(s, pieces, &touch))
        return true;
    lead_out(s, pieces, found);
    return false;
}

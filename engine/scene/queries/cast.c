#include "engine/scene/queries/cast.h"

#include "colliders/casts/arrival.h"
#include "colliders/casts/glance.h"
#include "engine/scene/pieces.h"
#include "engine/scene/queries/start.h"
#include "engine/scene/surfaces.h"

/* In slacks: a seam at a corner counts as this much further, so that the real face there wins. */
#define SEAM_DELAY 4.0f
/* And a hit on an edge is this far from its ends, to be on the near side of the next edge too. */
#define END_CLEARANCE 6.0f

typedef struct cast_walk {
    cast_start start;
    bool is_ray;
    bool must_study; /* it met something at the start, which it had hoped was in the open */
    bool stops_at_first;
    float slack; /* of the start */
    piece_hit best;
    piece_hit_fn *found; /* or NULL to keep the best */
    void *context;
} cast_walk;

/* ---- One piece, with care ---- */

static float depth_behind(const piece_visit *at, vec2 world_normal) {
    return urto_difference_depth(&at->d, vec2_unrotate(world_normal, at->frame.axis));
}

static bool passes_by(const cast *q, const piece_visit *at) {
    vec2 left = vec2_perpendicular(q->direction);
    return min_float(depth_behind(at, left), depth_behind(at, vec2_negate(left))) <
           least_depth(at, &q->v, q->graze);
}

/* `kind` is PLANE_ALONG or PLANE_AWAY. */
static bool is_behind_plane(const cast_start *start, const piece_visit *at, int kind) {
    const cast *q = start->q;
    for (int i = kind; start->touches && i < kind + 2; i++)
        if (start->planes[i].piece != NONE &&
            depth_behind(at, start->planes[i].normal) <=
                start->planes[i].depth + q->s->tolerance.precision + at->d.slack)
            return true;
    return false;
}

/* What would bring the visitor, that far on, out from behind the planes that it started behind. */
static vec2 lift_at(const cast_start *start, float distance) {
    vec2 lift = {0, 0};
    for (int i = 0; start->touches && i < PLANE_KINDS; i++) {
        const start_plane *plane = &start->planes[i];
        if (plane->piece != NONE &&
            plane->depth > distance * vec2_dot(plane->normal, start->q->direction))
            lift = vec2_add_scaled(lift, plane->normal, max_float(plane->depth, 0));
    }
    return lift;
}

static piece_hit hit_at(const cast *q, const piece_visit *at, float distance, vec2 normal) {
    return urto_visit_hit(at, max_float(distance, 0), normal,
                          vec2_scale(vec2_unrotate(q->direction, at->frame.axis), distance));
}

static bool holds_from(const scene *s, const piece_hit *hit) {
    return !urto_is_one_way(s, hit->piece) ||
           urto_one_way_faces(s, hit->piece, piece_state_at(s, hit->piece)->frame.axis,
                              hit->normal);
}

/* A corner is shared by several faces, of this piece and others, and only some are real. */
static bool choose_face(const cast *q, const piece_visit *at, const arrival *found,
                        piece_hit *hit) {
    bool holds = false;
    for (int i = 0; i < found->normal_count; i++) {
        piece_hit on_face = hit_at(q, at, found->distance, found->normals[i]);
        if (!holds_from(q->s, &on_face))
            continue;
        bool is_hidden = found->at_corner && is_on_seam(q->s, &q->filter, &on_face);
        on_face.distance += is_hidden ? SEAM_DELAY * at->d.slack : 0;
        if (!holds || !is_hidden)
            *hit = on_face;
        holds = true;
        if (!is_hidden)
            break;
    }
    return holds;
}

/* The next cast may start from this hit, and must know which side of an edge it is on. Of two
 * edges that end there, the one that leans towards the ray hides the other. */
static void mind_flat_piece(const cast *q, const piece_visit *at, const arrival *found,
                            piece_hit *hit) {
    if (q->v.thickness > 0 || !is_flat(&at->d.target))
        return;
    vec2 along = vec2_perpendicular(hit->normal);
    float place = vec2_dot(vec2_sub(hit->point, at->frame.origin), along);
    float room = max_float(largest_coordinate(at->d.target.half) - END_CLEARANCE * at->d.slack, 0);
    hit->point = vec2_add_scaled(hit->point, along, clamp_float(place, -room, room) - place);
    hit->point = vec2_add_scaled(hit->point, hit->normal, at->d.slack / 2);
    hit->distance = max_float(hit->distance + found->lean * at->d.slack, 0);
}

static bool travel_to(const cast_start *start, piece_visit *at, float limit, piece_hit *hit) {
    const cast *q = start->q;
    vec2 direction = vec2_unrotate(q->direction, at->frame.axis);
    arrival found;
    if (!urto_first_arrival(&at->d, direction, &found) || found.distance < -at->d.slack ||
        found.distance > limit + at->d.slack)
        return false;
    /* Sunk in a floor, it meets a ramp by the seam under the ramp's foot. */
    vec2 lift = lift_at(start, found.distance);
    if (!vec2_is_zero(lift)) {
        *hit = hit_at(q, at, found.distance, found.normals[0]);
        if (is_on_seam(q->s, &q->filter, hit) || !holds_from(q->s, hit)) {
            vec2 *origin = &at->d.visitor_frame.origin;
            *origin = vec2_add(*origin, vec2_unrotate(lift, at->frame.axis));
            if (!urto_first_arrival(&at->d, direction, &found) ||
                found.distance > q->length + at->d.slack)
                return false;
        }
    }
    if (!choose_face(q, at, &found, hit))
        return false;
    mind_flat_piece(q, at, &found, hit);
    hit->distance = min_float(hit->distance, q->length);
    return true;
}

static bool hit_container(const cast *q, int index, piece_hit *hit) {
    *hit = (piece_hit){index, 0, q->v.frame.origin, vec2_negate(q->direction)};
    return q->inside == HIT_CONTAINER;
}

static bool meet_with_care(cast_walk *walk, int index, float limit, piece_hit *hit) {
    cast_start *start = &walk->start;
    const cast *q = start->q;
    const scene *s = q->s;
    piece_visit at;
    urto_visit_piece(&at, s, index, &start->v);
    separation apart = urto_difference_separation(&at.d);
    if (!start->is_studied && apart.gap <= s->tolerance.contact + at.d.slack) {
        walk->must_study = apart.gap >= -s->tolerance.contact || !is_only_piece(s, index) ||
                           urto_is_one_way(s, index);
        return !walk->must_study && hit_container(q, index, hit);
    }
    if (urto_start_is_inside(start, index))
        return apart.gap <= at.d.slack && hit_container(q, index, hit);
    if (passes_by(q, &at) || is_behind_plane(start, &at, PLANE_ALONG))
        return false;

    vec2 normal;
    start_verdict verdict = urto_start_judge(start, &at, apart, &normal);
    if (verdict == START_APART)
        return q->length > 0 && !is_behind_plane(start, &at, PLANE_AWAY) &&
               travel_to(start, &at, limit, hit);
    if (verdict == START_BLOCKED)
        *hit = hit_at(q, &at, 0, normal);
    return verdict == START_BLOCKED;
}

/* ---- The walk ---- */

static glance glance_at_piece(const cast_walk *walk, int index, float limit, piece_hit *hit) {
    const cast *q = walk->start.q;
    const piece_state *state = piece_state_at(q->s, index);
    transform frame = state->frame;
    glancing_ray ray = {
        .from = vec2_unrotate(vec2_sub(walk->start.v.frame.origin, frame.origin), frame.axis),
        .direction = vec2_unrotate(q->direction, frame.axis)};
    float slack =
        walk->slack + SLACK_SHARE * (largest_coordinate(ray.from) + state->half.x + state->half.y);
    ray.margin = q->s->tolerance.contact + 2 * slack;
    if (misses_box(&ray, state->half, state->radius))
        return PLAIN_MISS;
    convex shape = piece_shape(q->s, index);
    glance seen = glance_at(&ray, &shape);
    if (seen != PLAIN_HIT)
        return seen;
    if (fabsf(ray.distance - q->length) <= ray.margin)
        return UNCLEAR;
    if (ray.distance > limit)
        return PLAIN_MISS;
    if (is_flat(&shape))
        ray.point = vec2_add_scaled(ray.point, ray.normal, slack / 2);
    *hit = (piece_hit){index, ray.distance, transform_point(frame, ray.point),
                       vec2_rotate(ray.normal, frame.axis)};
    return PLAIN_HIT;
}

static bool start_has_a_say(cast_start *start, int index) {
    for (int i = 0; i < PLANE_KINDS; i++)
        if (start->planes[i].piece != NONE)
            return true;
    return !is_only_piece(start->q->s, index) && urto_start_is_inside(start, index);
}

static bool meet(cast_walk *walk, int index, float limit, piece_hit *hit) {
    const cast *q = walk->start.q;
    glance seen = walk->is_ray ? glance_at_piece(walk, index, limit, hit) : UNCLEAR;
    if (seen == PLAIN_MISS || !sieve_passes(&q->filter, q->s, index))
        return false;
    if (seen == UNCLEAR || (walk->start.touches && start_has_a_say(&walk->start, index)))
        return meet_with_care(walk, index, limit, hit);
    return holds_from(q->s, hit);
}

static void try_piece(void *context, int index, float *limit) {
    cast_walk *walk = context;
    piece_hit hit;
    if (!meet(walk, index, *limit, &hit)) {
        *limit = walk->must_study ? -1 : *limit;
    } else if (walk->found) {
        walk->found(walk->context, &hit);
    } else if (urto_hit_precedes(walk->start.q->s, &hit, &walk->best)) {
        walk->best = hit;
        *limit = walk->stops_at_first ? -1 : hit.distance;
    }
}

static void begin_walk(cast_walk *walk, const cast *q) {
    start_begin(&walk->start, q);
    walk->is_ray = q->v.shape.kind == CONVEX_CIRCLE && q->v.shape.radius == 0;
    walk->stops_at_first = false;
    walk->slack = visitor_slack(&q->v);
    walk->found = NULL;
}

static void run(cast_walk *walk, int only_collider) {
    const cast *q = walk->start.q;
    ordered_search search = {
        visitor_bounds(&walk->start.v), q->direction, q->length, try_piece, walk, {NULL, NULL}};
    walk->must_study = false;
    walk->best.piece = NONE;
    walk->best.distance = 0;
    urto_search_along(q->s, only_collider, &search);
}

/* A walk for the closest hit passes all that is at the start, so a ray need not look there first.
 */
piece_hit urto_cast_closest(const cast *q, int only_collider) {
    cast_walk walk;
    begin_walk(&walk, q);
    walk.must_study = !walk.is_ray || only_collider != NONE;
    if (!walk.must_study)
        run(&walk, NONE);
    if (walk.must_study) {
        urto_start_study(&walk.start);
        run(&walk, only_collider);
    }
    return walk.best;
}

bool urto_cast_any(const cast *q) {
    cast_walk walk;
    begin_walk(&walk, q);
    walk.stops_at_first = true;
    urto_start_study(&walk.start);
    run(&walk, NONE);
    return walk.best.piece != NONE;
}

void urto_cast_each(const cast *q, piece_hit_fn *found, void *context) {
    cast_walk walk;
    begin_walk(&walk, q);
    walk.found = found;
    walk.context = context;
    urto_start_study(&walk.start);
    run(&walk, NONE);
}

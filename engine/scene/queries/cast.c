#include "engine/scene/queries/cast.h"

#include "colliders/casts/arrival.h"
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
    float margin; /* past this from any end or corner, a ray needs no care */
    piece_hit best;
    piece_hit_fn *found; /* or NULL to keep the best */
    void *context;
} cast_walk;

/* ---- With care ---- */

static float depth_behind(const encounter *e, vec2 world_normal) {
    return urto_difference_depth(&e->d, vec2_unrotate(world_normal, e->frame.axis));
}

static bool passes_by(const cast *q, const encounter *e) {
    vec2 left = vec2_perpendicular(q->direction);
    return min_float(depth_behind(e, left), depth_behind(e, vec2_negate(left))) <
           least_depth(e, &q->v, q->graze);
}

/* `kind` is PLANE_ALONG or PLANE_AWAY. */
static bool is_behind_plane(const cast_start *start, const encounter *e, int kind) {
    const cast *q = start->q;
    for (int i = kind; start->touches && i < kind + 2; i++)
        if (start->planes[i].piece != NONE &&
            depth_behind(e, start->planes[i].normal) <=
                start->planes[i].depth + q->s->tolerance.precision + e->d.slack)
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

static piece_hit hit_at(const cast *q, const encounter *e, float distance, vec2 normal) {
    return urto_encounter_hit(e, max_float(distance, 0), normal,
                              vec2_scale(vec2_unrotate(q->direction, e->frame.axis), distance));
}

static bool holds_from(const scene *s, const piece_hit *hit) {
    return !urto_is_one_way(s, hit->piece) ||
           urto_one_way_faces(s, hit->piece, piece_state_at(s, hit->piece)->frame.axis,
                              hit->normal);
}

/* A corner is shared by several faces, of this piece and others, and only some are real. */
static bool choose_face(const cast *q, const encounter *e, const arrival *found, piece_hit *hit) {
    bool holds = false;
    for (int i = 0; i < found->normal_count; i++) {
        piece_hit on_face = hit_at(q, e, found->distance, found->normals[i]);
        if (!holds_from(q->s, &on_face))
            continue;
        bool is_hidden = found->at_corner && is_on_seam(q->s, &q->filter, &on_face);
        on_face.distance += is_hidden ? SEAM_DELAY * e->d.slack : 0;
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
static void mind_flat_piece(const cast *q, const encounter *e, const arrival *found,
                            piece_hit *hit) {
    if (e->d.radius > 0 || q->v.thickness > 0 ||
        min_float(e->d.target.half.x, e->d.target.half.y) > 0)
        return;
    vec2 along = vec2_perpendicular(hit->normal);
    float place = vec2_dot(vec2_sub(hit->point, e->frame.origin), along);
    float room = max_float(largest_coordinate(e->d.target.half) - END_CLEARANCE * e->d.slack, 0);
    hit->point = vec2_add_scaled(hit->point, along, clamp_float(place, -room, room) - place);
    hit->point = vec2_add_scaled(hit->point, hit->normal, e->d.slack / 2);
    hit->distance = max_float(hit->distance + found->lean * e->d.slack, 0);
}

static bool travel_to(const cast_start *start, encounter *e, float limit, piece_hit *hit) {
    const cast *q = start->q;
    vec2 direction = vec2_unrotate(q->direction, e->frame.axis);
    arrival found;
    if (!urto_first_arrival(&e->d, direction, &found) || found.distance < -e->d.slack ||
        found.distance > limit + e->d.slack)
        return false;
    /* Sunk in a floor, it meets a ramp by the seam under the ramp's foot. */
    vec2 lift = lift_at(start, found.distance);
    if (!vec2_is_zero(lift)) {
        *hit = hit_at(q, e, found.distance, found.normals[0]);
        if (is_on_seam(q->s, &q->filter, hit) || !holds_from(q->s, hit)) {
            vec2 *origin = &e->d.visitor_frame.origin;
            *origin = vec2_add(*origin, vec2_unrotate(lift, e->frame.axis));
            if (!urto_first_arrival(&e->d, direction, &found) ||
                found.distance > q->length + e->d.slack)
                return false;
        }
    }
    if (!choose_face(q, e, &found, hit))
        return false;
    mind_flat_piece(q, e, &found, hit);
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
    encounter e;
    urto_encounter_init(&e, s, index, &start->v);
    separation apart = urto_difference_separation(&e.d);
    if (!start->is_studied && apart.gap <= s->tolerance.contact + e.d.slack) {
        walk->must_study = apart.gap >= -s->tolerance.contact || !is_only_piece(s, index) ||
                           urto_is_one_way(s, index);
        return !walk->must_study && hit_container(q, index, hit);
    }
    if (urto_start_is_inside(start, index))
        return apart.gap <= e.d.slack && hit_container(q, index, hit);
    if (passes_by(q, &e) || is_behind_plane(start, &e, PLANE_ALONG))
        return false;

    vec2 normal;
    start_verdict verdict = urto_start_judge(start, &e, apart, &normal);
    if (verdict == START_APART)
        return q->length > 0 && !is_behind_plane(start, &e, PLANE_AWAY) &&
               travel_to(start, &e, limit, hit);
    if (verdict == START_BLOCKED)
        *hit = hit_at(q, &e, 0, normal);
    return verdict == START_BLOCKED;
}

/* ---- At a glance: most rays plainly miss a piece, or hit the middle of a box's face. ---- */

typedef enum glance {
    PLAIN_MISS,
    PLAIN_HIT,
    UNCLEAR,
} glance;

/* For the face of a box that is across x. Sets the place along it. */
static bool plainly_crosses(vec2 from, vec2 direction, vec2 half, float margin, float *distance,
                            float *place) {
    float gap = fabsf(from.x) - half.x, closing = from.x > 0 ? -direction.x : direction.x;
    if (gap <= margin || closing <= 0)
        return false;
    *distance = gap / closing;
    *place = from.y + *distance * direction.y;
    return (half.y - fabsf(*place)) * closing > margin;
}

static vec2 swapped(vec2 v) { return (vec2){v.y, v.x}; }

static glance glance_at(const cast_walk *walk, int index, piece_hit *hit) {
    const cast *q = walk->start.q;
    const piece_state *state = piece_state_at(q->s, index);
    transform frame = state->frame;
    vec2 half = state->half, direction = vec2_unrotate(q->direction, frame.axis);
    vec2 from = vec2_unrotate(vec2_sub(walk->start.v.frame.origin, frame.origin), frame.axis);
    vec2 slant = {fabsf(direction.x), fabsf(direction.y)};
    float margin = walk->margin + SLACK_SHARE * (largest_coordinate(from) + half.x + half.y);
    if (fabsf(vec2_cross(direction, from)) >
            vec2_dot(swapped(slant), half) + state->radius + margin ||
        vec2_dot(direction, from) > vec2_dot(slant, half) + state->radius + margin)
        return PLAIN_MISS;
    if (walk->start.touches || state->radius > 0 || min_float(half.x, half.y) == 0 ||
        piece_at(q->s, index)->kind != CONVEX_BOX)
        return UNCLEAR;

    vec2 normal = {0, 0}, point;
    if (plainly_crosses(from, direction, half, margin, &hit->distance, &point.y)) {
        normal.x = from.x > 0 ? 1.0f : -1.0f;
        point.x = normal.x * half.x;
    } else if (plainly_crosses(swapped(from), swapped(direction), swapped(half), margin,
                               &hit->distance, &point.x)) {
        normal.y = from.y > 0 ? 1.0f : -1.0f;
        point.y = normal.y * half.y;
    } else {
        return UNCLEAR;
    }
    *hit = (piece_hit){index, hit->distance, transform_point(frame, point),
                       vec2_rotate(normal, frame.axis)};
    return fabsf(hit->distance - q->length) > margin ? PLAIN_HIT : UNCLEAR;
}

/* ---- The walk ---- */

static bool meet(cast_walk *walk, int index, float limit, piece_hit *hit) {
    const cast *q = walk->start.q;
    glance seen = walk->is_ray ? glance_at(walk, index, hit) : UNCLEAR;
    if (seen == PLAIN_MISS || (seen == PLAIN_HIT && hit->distance > limit) ||
        !sieve_passes(&q->filter, q->s, index))
        return false;
    return seen == PLAIN_HIT ? holds_from(q->s, hit) : meet_with_care(walk, index, limit, hit);
}

static void visit_piece(void *context, int index, float *limit) {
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
    walk->margin = q->s->tolerance.contact + 2 * visitor_slack(&q->v);
    walk->found = NULL;
}

static void run(cast_walk *walk, int only_collider) {
    const cast *q = walk->start.q;
    ordered_search search = {
        visitor_bounds(&walk->start.v), q->direction, q->length, visit_piece, walk, {NULL, NULL}};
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

#include "engine/scene/queries/piece_cast.h"

#include "colliders/casts/arrival.h"

/* In slacks: a seam at a corner counts as this much further, so that the real face there wins. */
#define SEAM_DELAY 4.0f
/* And a ray's hit is about this far from the ends of a face. */
#define END_CLEARANCE 6.0f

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

/* Moves a ray's hit off the ends of its face, so that the part is that face's. The next ray may
 * start from there, and must also know which side of an edge it is on. Of two edges that end at
 * one point, the one that leans towards the ray hides the other. */
static void settle_point(const cast *q, const piece_visit *at, const arrival *found,
                         piece_hit *hit) {
    bool is_edge = is_flat(&at->d.target);
    if (q->v.thickness > 0 || !(is_edge || found->at_corner))
        return;
    vec2 normal = vec2_unrotate(hit->normal, at->frame.axis);
    vec2 shift = vec2_scale(vec2_unrotate(q->direction, at->frame.axis), found->distance);
    vec2 aside = vec2_scale(vec2_perpendicular(normal), 2 * END_CLEARANCE * at->d.slack);
    vec2 point =
        urto_vec2_lerp(urto_difference_point(&at->d, normal, vec2_add(shift, aside)),
                       urto_difference_point(&at->d, normal, vec2_sub(shift, aside)), 0.5f);
    hit->point =
        transform_point(at->frame, vec2_add_scaled(point, normal, is_edge ? at->d.slack / 2 : 0));
    if (is_edge)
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
    settle_point(q, at, &found, hit);
    hit->distance = min_float(hit->distance, q->length);
    return true;
}

bool urto_meet_piece(const cast_start *start, piece_visit *at, separation apart, float limit,
                     piece_hit *hit) {
    const cast *q = start->q;
    /* A ray that starts in a hollow corner may pass by the very piece whose face it goes into. */
    bool may_pass =
        q->v.thickness > 0 || is_flat(&at->d.target) || urto_is_one_way(q->s, at->piece);
    if ((may_pass && passes_by(q, at)) || is_behind_plane(start, at, PLANE_ALONG))
        return false;

    vec2 normal;
    start_verdict verdict = urto_start_judge(start, at, apart, &normal);
    if (verdict == START_APART)
        return q->length > 0 && !is_behind_plane(start, at, PLANE_AWAY) &&
               travel_to(start, at, limit, hit);
    if (verdict == START_BLOCKED)
        *hit = hit_at(q, at, 0, normal);
    return verdict == START_BLOCKED;
}

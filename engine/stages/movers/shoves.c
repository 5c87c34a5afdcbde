#include "engine/stages/movers/shoves.h"

#include "engine/scene/cover.h"
#include "engine/scene/pairs.h"
#include "engine/scene/queries/faces.h"
#include "engine/scene/surfaces.h"
#include "engine/stages/movers/slides.h"

enum {
    MOST_ESCAPES = 12,
    /* When buried, it looks up to 2 to this power times its thickness away. */
    SEARCH_DOUBLINGS = 8,
};

static leeway through_loose(int body_index) { return (leeway){true, false, body_index, NONE}; }

/* Straight up from walkable ground, or standing on a slope would creep downhill. */
static vec2 way_by(const trip *t, vec2 normal, float depth) {
    return is_walkable(t, normal) ? vec2_scale(t->up, depth / upness(t, normal))
                                  : vec2_scale(normal, depth);
}

/* ---- Bodies that moved ---- */

/* Seen from the pusher, it is the mover that travels. So nothing is too fast or too thin. */
static void be_pushed_by(trip *t, int own, int index) {
    const scene *s = t->s;
    int body_index = piece_at(s, index)->body;
    vec2 start = state_at(s, t->self->body)->start_center;
    feeler f, now;
    urto_feeler_init(&now, t, own, t->center, NO_LEEWAY);
    urto_feeler_init(&f, t, own, start, NO_LEEWAY);
    transform *frame = &f.q.v.frame;
    frame->origin = vec2_add(frame->origin, urto_shift_with(s, body_index, frame->origin));
    frame->axis = vec2_rotate(frame->axis, urto_axis_of(state_at(s, body_index)->turned));
    cast_aim(&f.q, vec2_sub(now.q.v.frame.origin, frame->origin));
    piece_hit hit = urto_cast_closest(&f.q, piece_at(s, index)->collider);
    if (hit.piece == NONE)
        return;
    piece_visit at;
    urto_visit_piece(&at, s, hit.piece, &now.q.v);
    float depth = urto_difference_depth(&at.d, vec2_unrotate(hit.normal, at.frame.axis));
    if (depth > 0)
        urto_be_moved(t, way_by(t, hit.normal, depth), through_loose(body_index));
}

static bool is_pusher(const trip *t, int pair_end) {
    const scene *s = t->s;
    int body_index = piece_at(s, far_piece(s, pair_end))->body;
    const body_state *state = state_at(s, body_index);
    return s->links.nodes.items[body_index].role == ROLE_KINEMATIC &&
           body_index != t->ground_body && !mover_of(s, body_index) &&
           !(contact_at(s, end_thing(pair_end))->flags & PAIR_TRIGGER) &&
           (state->turned != 0 || !vec2_equal(state->center, state->start_center));
}

vec2 urto_belt_velocity(const scene *s, const piece_hit *place) {
    return vec2_scale(vec2_perpendicular(place->normal), -urto_surface_speed(s, place->piece));
}

void urto_take_shoves(trip *t) {
    if (t->ground_body != NONE) {
        vec2 shift = urto_shift_with(t->s, t->ground_body, t->self->state.ground.point);
        t->carried = vec2_scale(shift, 1 / scene_dt(t->s));
        urto_be_moved(t, shift, through_loose(t->ground_body));
    }
    /* Its pairs still hold all that was forecast to come by. */
    FOR_SOLID_PIECES_OF(t, own)
        FOR_PAIR_ENDS_OF(t->s, own, end)
            if (is_pusher(t, end))
                be_pushed_by(t, own, far_piece(t->s, end));
}

/* ---- Overlaps ---- */

typedef struct overlap_survey {
    const feeler *f;
    float depth;       /* the greatest, in anything firm */
    piece_hit way;     /* the shortest way out of one piece: its normal and distance */
    piece_hit far_way; /* and the longest */
    bool is_buried;    /* the middle of one of its pieces is in something static */
} overlap_survey;

/* Only the platform that it stands on can have come up into it, by turning under its feet. */
static float deepest_hold(const feeler *f, int index) {
    const trip *t = f->t;
    const scene *s = t->s;
    if (!urto_is_one_way(s, index))
        return FAR_APART;
    int body_index = piece_at(s, index)->body;
    float turn = body_index == t->ground_body ? fabsf(state_at(s, body_index)->turned) : 0;
    float size = 2 * (vec2_length(f->q.v.shape.half) + f->q.v.shape.radius);
    return turn == 0 ? 0 : s->tolerance.contact + turn * size;
}

static void survey_overlap(void *context, int index) {
    overlap_survey *survey = context;
    const cast *q = &survey->f->q;
    const trip *t = survey->f->t;
    int body_index = piece_at(q->s, index)->body;
    float most = deepest_hold(survey->f, index);
    if (most == 0 || (graph_is_dynamic(&q->s->links, body_index) && body_index != t->ground_body) ||
        !sieve_passes(&q->filter, q->s, index))
        return;
    piece_visit at;
    urto_visit_piece(&at, q->s, index, &q->v);
    separation apart = urto_difference_separation(&at.d), face;
    if (apart.gap >= -q->s->tolerance.precision - at.d.slack)
        return;
    if (!urto_is_one_way(q->s, index) && !is_moving_character(q->s, body_index))
        survey->depth = max_float(survey->depth, -apart.gap - at.d.slack);
    survey->is_buried |= graph_is_fixed(&q->s->links, body_index) &&
                         urto_distance_to_piece(q->s, index, q->v.frame.origin) <= at.d.slack;
    if (!urto_find_open_face(q, &at, apart, most, &face))
        return;
    piece_hit way = {index, -face.gap, .normal = vec2_rotate(face.normal, at.frame.axis)};
    if (urto_hit_precedes(q->s, &way, &survey->way))
        survey->way = way;
    if (survey->far_way.piece == NONE || urto_hit_precedes(q->s, &survey->far_way, &way))
        survey->far_way = way;
}

static overlap_survey survey_at(const trip *t, vec2 center) {
    feeler f;
    overlap_survey survey = {&f, .way.piece = NONE, .far_way.piece = NONE};
    FOR_SOLID_PIECES_OF(t, own) {
        urto_feeler_init(&f, t, own, center, NO_LEEWAY);
        urto_visit_box(t->s, visitor_bounds(&f.q.v), survey_overlap, &survey);
    }
    survey.f = NULL;
    return survey;
}

/* No face near it is open, so it tries places further and further off, upward ones first. */
static bool dig_out(trip *t) {
    const vec2 ways[] = {{0, 1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {0, -1}, {1, -1}, {-1, -1}};
    float reach = piece_at(t->s, urto_next_solid_piece(t, NONE))->thickness;
    for (int round = 0; round < SEARCH_DOUBLINGS; round++) {
        reach *= 2;
        for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
            vec2 place = vec2_add_scaled(t->center, vec2_rotate(ways[i], t->across), reach);
            if (survey_at(t, place).depth > 0)
                continue;
            t->center = place;
            return true;
        }
    }
    return false;
}

/* False if it cannot stir. */
static bool take_way(trip *t, const piece_hit *way) {
    vec2 before = t->center;
    urto_be_moved(t, way_by(t, way->normal, way->distance),
                  (leeway){true, false, NONE, way->piece});
    return urto_vec2_distance(before, t->center) >= t->s->tolerance.precision / 2;
}

bool urto_get_clear(trip *t) {
    overlap_survey found = survey_at(t, t->center);
    for (int i = 0; i < MOST_ESCAPES && found.way.piece != NONE; i++) {
        /* What it is deepest in may block the way out of a wall that it only grazes. */
        if (!take_way(t, &found.way) &&
            (found.far_way.piece == found.way.piece || !take_way(t, &found.far_way)))
            break;
        found = survey_at(t, t->center);
    }
    return found.depth <= t->s->tolerance.contact || (found.is_buried && dig_out(t));
}

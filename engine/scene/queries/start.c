#include "engine/scene/queries/start.h"

#include "engine/base/compiler.h"
#include "engine/scene/surfaces.h"

/* A cast that closes on a surface less steeply than this may be running along it. */
#define ALONG_SLOPE 1e-3f

static bool is_thin(const scene *s, const visitor *v) {
    return v->thickness <= s->tolerance.contact;
}

/* ---- Inside or not ---- */

enum {
    NUDGES = 8,
    EVERY_NUDGE = (1 << NUDGES) - 1
};

static vec2 nudge(const scene *s, int index) {
    const float slant = 0.70710678f;
    const vec2 ways[NUDGES] = {{0, 1},         {0, -1},         {1, 0},          {-1, 0},
                               {slant, slant}, {-slant, slant}, {slant, -slant}, {-slant, -slant}};
    return vec2_scale(ways[index], s->tolerance.contact);
}

typedef struct nudge_search {
    const scene *s;
    const sieve *filter; /* or NULL */
    const visitor *v;
    unsigned blocked; /* the nudges that leave it in some piece */
    bool overlaps;
} nudge_search;

/* A thick visitor that is inside at all is deep in some piece. A thin one may be on a seam. */
static void try_nudges(void *context, int index, float *limit) {
    nudge_search *search = context;
    const scene *s = search->s;
    if (urto_is_one_way(s, index) || (search->filter && !sieve_passes(search->filter, s, index)))
        return;
    piece_visit at;
    urto_visit_piece(&at, s, index, search->v);
    float gap = urto_difference_separation(&at.d).gap;
    search->overlaps |= gap <= at.d.slack;
    if (gap < -s->tolerance.contact) {
        search->blocked = EVERY_NUDGE;
        *limit = -1;
    }
    vec2 origin = at.d.visitor_frame.origin;
    for (int i = 0; i < NUDGES && is_thin(s, search->v) && gap <= s->tolerance.contact; i++) {
        if (search->blocked >> i & 1)
            continue;
        at.d.visitor_frame.origin = vec2_add(origin, vec2_unrotate(nudge(s, i), at.frame.axis));
        search->blocked |= (unsigned)(urto_difference_separation(&at.d).gap <= at.d.slack) << i;
    }
}

bool urto_collider_contains(const scene *s, int collider_index, const visitor *v) {
    nudge_search search = {s, .v = v};
    search_box(s, collider_index, visitor_bounds(v), try_nudges, &search);
    return search.overlaps && search.blocked == EVERY_NUDGE;
}

bool urto_start_is_inside(cast_start *start, int piece_index) {
    const cast *q = start->q;
    int collider_index = piece_at(q->s, piece_index)->collider,
        place = collider_index % KNOWN_COLLIDERS;
    if (!start->touches || q->inside == HOLD_IN_CONTAINER)
        return false;
    if (start->known[place].collider != collider_index) {
        start->known[place].collider = collider_index;
        start->known[place].contains = urto_collider_contains(q->s, collider_index, &q->v);
    }
    return start->known[place].contains;
}

/* ---- The face that it touches ---- */

typedef struct face_search {
    const cast_start *start;
    const piece_visit *at;
    bool is_flat;  /* the visitor can be on either side of it, but not in it */
    bool is_sided; /* only some faces count, and the visitor may be just through them */
    bool own_only; /* as for urto_probe_of */
    bool is_hidden;
    float most_depth;
    vec2 direction;
    separation best;
} face_search;

static bool faces_right_way(const face_search *search, vec2 normal) {
    const cast_start *start = search->start;
    const scene *s = start->q->s;
    if (urto_is_one_way(s, search->at->piece))
        return urto_one_way_faces(s, search->at->piece, search->at->frame.axis, normal);
    return !search->is_sided ||
           vec2_dot(normal, vec2_sub(piece_state_at(s, start->carrier)->frame.origin,
                                     start->v.frame.origin)) > 0;
}

/* At a corner, leaving by either face is leaving. Right on an edge, either side blocks. */
static bool is_better(const face_search *search, separation face) {
    float lead = face.gap - search->best.gap;
    float easier = vec2_dot(vec2_sub(face.normal, search->best.normal), search->direction);
    if (search->is_flat)
        return lead > 0 || (lead == 0 && easier < 0);
    return lead > search->at->d.slack || (lead >= -search->at->d.slack && easier > 0);
}

static void try_face(face_search *search, separation face, bool may_be_corner) {
    const cast *q = search->start->q;
    if (face.gap < -search->most_depth || !is_better(search, face))
        return;
    piece_hit hit = urto_visit_hit(search->at, 0, face.normal, (vec2){0, 0});
    if (!faces_right_way(search, hit.normal))
        return;
    probe p = urto_probe_of(q->s, &q->filter, &hit, search->own_only);
    if (!search->is_flat && ((may_be_corner && urto_corner_is_covered(&p)) ||
                             urto_face_is_covered(&p, q->s->tolerance.contact)))
        search->is_hidden = true;
    else
        search->best = face;
}

static bool try_faces(face_search *search, separation apart) {
    const difference *d = &search->at->d;
    if (d->radius > 0)
        try_face(search, apart, true);
    FOR_EDGES_OF(d, edge)
        if (!search->is_flat || !vec2_equal(edge.from, edge.to))
            try_face(search,
                     (separation){-vec2_dot(edge.normal, edge.from) - d->radius, edge.normal},
                     false);
    return search->best.gap > -FLT_MAX;
}

bool urto_find_open_face(const cast *q, const piece_visit *at, separation apart, float most_depth,
                         separation *face) {
    cast_start start;
    start_begin(&start, q);
    face_search search = {&start, at, .most_depth = most_depth, .best.gap = -FLT_MAX};
    bool is_found = try_faces(&search, apart);
    *face = search.best;
    return is_found;
}

typedef enum touch_kind {
    NOT_TOUCHING,
    TOUCHING_SEAMS,       /* of its own collider, and nothing else */
    TOUCHING_HIDDEN_FACE, /* which another collider covers */
    TOUCHING_OPEN_FACE,
} touch_kind;

static touch_kind find_face(const cast_start *start, const piece_visit *at, separation apart,
                            separation *face) {
    const scene *s = start->q->s;
    face_search search = {start, at, .most_depth = s->tolerance.contact,
                          .direction = vec2_unrotate(start->q->direction, at->frame.axis),
                          .best.gap = -FLT_MAX};
    search.is_flat = start->v.thickness == 0 && is_flat(&at->d.target);
    search.is_sided = urto_is_one_way(s, at->piece) || (search.is_flat && start->carrier != NONE);
    if (apart.gap > (search.is_sided ? s->tolerance.contact : s->tolerance.touch) + at->d.slack)
        return NOT_TOUCHING;
    if (!try_faces(&search, apart) && search.is_hidden) {
        search.own_only = true;
        try_faces(&search, apart);
    }
    *face = search.best;
    if (face->gap == -FLT_MAX)
        return search.is_hidden ? TOUCHING_SEAMS : NOT_TOUCHING;
    if (face->gap > s->tolerance.touch + at->d.slack)
        return NOT_TOUCHING;
    return search.own_only ? TOUCHING_HIDDEN_FACE : TOUCHING_OPEN_FACE;
}

static float slope_into(const cast *q, const piece_visit *at, vec2 normal) {
    return -vec2_dot(vec2_rotate(normal, at->frame.axis), q->direction);
}

/* It may sink only half of the way to being inside, so that no run of casts gets it there. */
static bool goes_into(const cast *q, const piece_visit *at, separation face) {
    float slope = slope_into(q, at, face.normal);
    return q->length > 0 &&
           (slope > ALONG_SLOPE ||
            slope * q->length > (q->s->tolerance.contact + face.gap) / 2 + at->d.slack);
}

start_verdict urto_start_judge(const cast_start *start, const piece_visit *at, separation apart,
                               vec2 *normal) {
    const cast *q = start->q;
    if (!start->touches)
        return START_APART;
    separation face;
    touch_kind kind = find_face(start, at, apart, &face);
    if (kind < TOUCHING_HIDDEN_FACE && apart.gap > at->d.slack)
        return START_APART;
    if (kind == NOT_TOUCHING && !urto_is_one_way(q->s, at->piece))
        face = apart;
    else if (kind < TOUCHING_HIDDEN_FACE)
        return START_FREE;
    *normal = face.normal;
    if (!goes_into(q, at, face))
        return START_FREE;
    return face.gap > at->d.slack ? START_APART : START_BLOCKED;
}

/* ---- Studying it ---- */

typedef struct start_survey {
    cast_start *start;
    bool has_open_face, has_hidden_face;
} start_survey;

static void keep_plane(cast_start *start, const piece_visit *at, separation face) {
    const cast *q = start->q;
    float slope = slope_into(q, at, face.normal);
    start_plane plane = {at->piece, vec2_rotate(face.normal, at->frame.axis),
                         -face.gap + at->d.slack};
    int is_left = vec2_cross(q->direction, plane.normal) < 0;
    bool is_along = slope >= -ALONG_SLOPE;
    if (is_along) {
        plane.normal = vec2_scale(vec2_perpendicular(q->direction), is_left ? -1.0f : 1.0f);
        plane.depth += max_float(slope, 0) * q->length;
    }
    start_plane *kept = &start->planes[(is_along ? PLANE_ALONG : PLANE_AWAY) + is_left];
    if (kept->piece == NONE || plane.depth > kept->depth ||
        (plane.depth == kept->depth && plane.piece < kept->piece))
        *kept = plane;
}

static void begin_touching(cast_start *start) {
    start->touches = true;
    for (int i = 0; i < PLANE_KINDS; i++)
        start->planes[i].piece = NONE;
    for (int i = 0; i < KNOWN_COLLIDERS; i++)
        start->known[i].collider = NONE;
}

/* A foot that is sunk through an edge is still on its body's side of it. */
static void look_for_carrier(void *context, int index, float *limit) {
    (void)limit;
    cast_start *start = context;
    const scene *s = start->q->s;
    const piece *self = piece_at(s, index);
    if (s->links.nodes.items[self->body].role == ROLE_FIXED ||
        collider_at(s, self->collider)->is_trigger ||
        (start->carrier != NONE && start->carrier < index))
        return;
    if (urto_piece_visitor(s, index).thickness > s->tolerance.contact &&
        urto_nearest_on_piece(s, index, &start->v).distance <= s->tolerance.touch)
        start->carrier = index;
}

static void survey_piece(void *context, int index, float *limit) {
    (void)limit;
    start_survey *survey = context;
    cast_start *start = survey->start;
    const cast *q = start->q;
    if (!sieve_passes(&q->filter, q->s, index))
        return;
    piece_visit at;
    urto_visit_piece(&at, q->s, index, &start->v);
    separation apart = urto_difference_separation(&at.d), face;
    if (apart.gap > q->s->tolerance.contact + at.d.slack)
        return;
    if (!start->touches) {
        begin_touching(start);
        if (start->v.thickness == 0)
            search_box(q->s, NONE, visitor_bounds(&start->v), look_for_carrier, start);
    }
    if (urto_start_is_inside(start, index))
        return;
    touch_kind kind = find_face(start, &at, apart, &face);
    survey->has_open_face |= kind == TOUCHING_OPEN_FACE && apart.gap <= at.d.slack;
    survey->has_hidden_face |=
        (kind == TOUCHING_SEAMS || kind == TOUCHING_HIDDEN_FACE) && apart.gap <= at.d.slack;
    if (kind >= TOUCHING_HIDDEN_FACE && !goes_into(q, &at, face))
        keep_plane(start, &at, face);
}

static int firmness(const scene *s, const start_plane *plane) {
    body_role role = s->links.nodes.items[piece_at(s, plane->piece)->body].role;
    return role == ROLE_FIXED ? 3 : role == ROLE_KINEMATIC ? 2 : 1;
}

/* Sunk in a floor, it would pass under a wall. Between two surfaces it keeps to the firmer one, and
 * between two alike to neither, or it would slip down every seam. */
static void lift_onto_surface(cast_start *start) {
    start_plane *along = &start->planes[PLANE_ALONG];
    if (along[0].piece != NONE && along[1].piece != NONE) {
        int lead = firmness(start->q->s, &along[0]) - firmness(start->q->s, &along[1]);
        along[0].piece = lead > 0 ? along[0].piece : NONE;
        along[1].piece = lead < 0 ? along[1].piece : NONE;
    }
    for (int side = 0; side < 2; side++) {
        if (along[side].piece == NONE || along[side].depth <= 0)
            continue;
        start->v.frame.origin =
            vec2_add_scaled(start->v.frame.origin, along[side].normal, along[side].depth);
        along[side].depth = 0;
    }
}

/* Sunk into both walls of a hollow corner, it is in a piece that has no open face there. */
static bool leave_wedge(cast_start *start) {
    const scene *s = start->q->s;
    nudge_search search = {s, &start->q->filter, .v = &start->v};
    search_box(s, NONE, visitor_bounds(&start->v), try_nudges, &search);
    unsigned open = ~search.blocked & EVERY_NUDGE;
    if (open)
        start->v.frame.origin = vec2_add(start->v.frame.origin, nudge(s, lowest_bit(open)));
    return open;
}

void urto_start_study(cast_start *start) {
    const scene *s = start->q->s;
    start_survey survey = {start, false, false};
    start->is_studied = true;
    start->carrier = NONE;
    search_box(s, NONE, visitor_bounds(&start->v), survey_piece, &survey);
    if (!start->touches || !is_thin(s, &start->v))
        return;
    if (survey.has_hidden_face && !survey.has_open_face && leave_wedge(start))
        begin_touching(start);
    else
        lift_onto_surface(start);
}

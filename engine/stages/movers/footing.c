#include "engine/stages/movers/footing.h"

/* A normal that is less upward than this is of a wall that it only brushes. */
#define LEAST_EDGE_UPNESS 0.01f
/* Surfaces that face it alike to one part in this many are equals, and the nearer counts. */
#define FACING_GRADES 256.0f

float urto_foot_height(const trip *t, vec2 center) {
    float lowest = FLT_MAX;
    FOR_SOLID_PIECES_OF(t, own) {
        feeler f;
        urto_feeler_init(&f, t, own, center, NO_LEEWAY);
        const visitor *v = &f.q.v;
        float reach =
            urto_convex_support(&v->shape, vec2_unrotate(vec2_negate(t->up), v->frame.axis));
        lowest = min_float(lowest, upness(t, v->frame.origin) - reach - v->shape.radius);
    }
    return lowest;
}

/* Looks down just past the edge, and then as far in as a bevel of that slope could go. */
static bool find_ledge(const trip *t, vec2 center, const bump *landing, piece_hit *ledge) {
    const piece_hit *edge = &landing->hit;
    float margin = t->s->tolerance.contact, lean = vec2_dot(edge->normal, t->across);
    float rise = urto_foot_height(t, center) + highest_step(t) - upness(t, edge->point);
    if (rise < 0 || t->self->def.step_height == 0)
        return false;
    vec2 inward = vec2_scale(t->across, lean > 0 ? -1.0f : 1.0f);
    const float reaches[2] = {margin, margin + rise * upness(t, edge->normal) / fabsf(lean)};
    feeler f;
    urto_feeler_init(&f, t, landing->own, center, NO_LEEWAY);
    f.q.inside = HIT_CONTAINER;
    cast_aim(&f.q, vec2_scale(t->up, -rise - 2 * margin));
    for (int i = 0; i < 2; i++) {
        f.q.v = point_visitor(
            vec2_add_scaled(vec2_add_scaled(edge->point, t->up, rise), inward, reaches[i]));
        *ledge = urto_cast_closest(&f.q, NONE);
        if (ledge->piece != NONE && ledge->distance > 0 && is_walkable(t, ledge->normal))
            return true;
    }
    return false;
}

bool urto_find_footing(const trip *t, vec2 center, const bump *landing, piece_hit *ground) {
    *ground = landing->hit;
    return is_bump(landing) && (is_walkable(t, landing->hit.normal) ||
                                (upness(t, landing->hit.normal) > LEAST_EDGE_UPNESS &&
                                 find_ledge(t, center, landing, ground)));
}

typedef bool normal_test(const trip *t, vec2 normal);

typedef struct touch_survey {
    const feeler *f;
    normal_test *counts;
    bump best;
    float grade;
} touch_survey;

static void keep_squarest(void *context, const piece_hit *hit) {
    touch_survey *survey = context;
    const cast *q = &survey->f->q;
    float grade = floorf(0.5f - FACING_GRADES * vec2_dot(hit->normal, q->direction));
    piece_hit ranked = *hit;
    ranked.distance = fabsf(vec2_cross(q->direction, vec2_sub(hit->point, q->v.frame.origin)));
    if (!survey->counts(survey->f->t, hit->normal) || grade < survey->grade ||
        (grade == survey->grade && !urto_hit_precedes(q->s, &ranked, &survey->best.hit)))
        return;
    survey->best = (bump){ranked, survey->f->own, {0, 0}};
    survey->grade = grade;
}

/* Of all that it touches on one side, what faces it most squarely. */
static bump feel(const trip *t, vec2 direction, normal_test *counts) {
    feeler f;
    touch_survey survey = {&f, counts, .best.hit.piece = NONE};
    FOR_SOLID_PIECES_OF(t, own) {
        urto_feeler_init(&f, t, own, t->center, NO_LEEWAY);
        f.q.direction = direction;
        f.q.length = 2 * (t->s->tolerance.touch + visitor_slack(&f.q.v));
        urto_cast_each(&f.q, keep_squarest, &survey);
    }
    survey.best.hit.distance = 0;
    return survey.best;
}

static bool faces_up(const trip *t, vec2 normal) { return upness(t, normal) > LEAST_EDGE_UPNESS; }

static bool is_wall(const trip *t, vec2 normal) {
    return !is_walkable(t, normal) && !is_ceiling(t, normal);
}

/* Between two steep slopes it can slide no further, so it stands, and can jump out. */
static bool is_wedged(const trip *t, vec2 normal) {
    vec2 downhill = urto_vec2_normalize(clipped(vec2_negate(t->up), normal));
    bump stop =
        urto_trip_cast(t, t->center, vec2_scale(downhill, 2 * t->s->tolerance.contact), NO_LEEWAY);
    return is_bump(&stop) && vec2_dot(stop.hit.normal, t->across) * vec2_dot(normal, t->across) < 0;
}

piece_hit urto_find_ground(const trip *t) {
    bump under = feel(t, vec2_negate(t->up), faces_up);
    piece_hit ground;
    if (urto_find_footing(t, t->center, &under, &ground))
        under.hit.normal = ground.normal;
    else if (is_bump(&under) && is_wedged(t, under.hit.normal))
        under.hit.normal = t->up;
    else
        under.hit.piece = NONE;
    return under.hit;
}

piece_hit urto_find_wall(const trip *t) {
    vec2 ahead = vec2_scale(t->across, vec2_dot(t->self->wanted, t->across) < 0 ? -1.0f : 1.0f);
    const vec2 sides[4] = {ahead, vec2_negate(ahead), t->up, vec2_negate(t->up)};
    bump found = {.hit.piece = NONE};
    for (int i = 0; i < (t->has_up ? 2 : 4) && !is_bump(&found); i++) {
        found = feel(t, sides[i], is_wall);
        piece_hit ledge;
        if (t->has_up && urto_find_footing(t, t->center, &found, &ledge))
            found.hit.piece = NONE;
    }
    return found.hit;
}

piece_hit urto_find_ceiling(const trip *t) { return feel(t, t->up, is_ceiling).hit; }

#include "engine/stages/movers/trip.h"

#include "engine/scene/filter.h"
#include "engine/scene/pieces.h"
#include "engine/stages/screening/screen.h"

int urto_next_solid_piece(const trip *t, int piece_index) {
    do
        piece_index = urto_group_next(t->s, (piece_group){t->self->body, NONE}, piece_index);
    while (piece_index != NONE &&
           collider_at(t->s, piece_at(t->s, piece_index)->collider)->is_trigger);
    return piece_index;
}

static visitor visitor_at(const trip *t, int own_piece, vec2 center) {
    visitor v = urto_piece_visitor(t->s, own_piece);
    v.frame = transform_compose((transform){center, state_at(t->s, t->self->body)->axis},
                                piece_at(t->s, own_piece)->local);
    return v;
}

static bool is_deep_in(const scene *s, int index, const visitor *v) {
    return urto_nearest_on_piece(s, index, v).distance < -s->tolerance.contact;
}

static bool has_leeway(const feeler *f, int index) {
    const scene *s = f->q.s;
    int body_index = piece_at(s, index)->body;
    return body_index == f->passes.body ||
           (f->passes.platforms && urto_can_drop_through(s, index)) ||
           (f->passes.loose && body_index != f->t->ground_body &&
            (graph_is_dynamic(&s->links, body_index) || is_moving_character(s, body_index))) ||
           (f->passes.leaving != NONE && urto_move_alike(s, f->passes.leaving, index) &&
            is_deep_in(s, index, &f->q.v));
}

/* A platform does not catch the head of one whose legs are still in it. */
static bool is_partly_through(const feeler *f, int index) {
    FOR_SOLID_PIECES_OF(f->t, own) {
        if (own == f->own)
            continue;
        visitor v = visitor_at(f->t, own, f->center);
        if (is_deep_in(f->q.s, index, &v))
            return true;
    }
    return false;
}

static bool filter_allows(const feeler *f, int index) {
    const int pieces[2] = {index, f->own};
    if (!f->q.s->settings.contact_filter || !pieces_are_filtered(f->q.s, pieces))
        return true;
    visitor other = urto_piece_visitor(f->q.s, index), own = visitor_at(f->t, f->own, f->center);
    const transform frames[2] = {other.frame, own.frame};
    manifold touch = collide(&other.shape, other.frame, &own.shape, own.frame);
    vec2 closing =
        vec2_sub(urto_mean_velocity_at(f->q.s, piece_at(f->q.s, index)->body, touch.point),
                 vec2_add(f->t->velocity, f->t->carried));
    surface_mix mix = urto_mix_surfaces(f->q.s, pieces);
    return urto_ask_filter(
        f->t->s, &(encounter){pieces, frames, &touch, vec2_dot(closing, touch.normal)}, &mix);
}

static bool is_obstacle(const void *context, int index) {
    const feeler *f = context;
    const scene *s = f->q.s;
    return urto_filter_rules(s, piece_at(s, f->own)->collider, piece_at(s, index)->collider) &&
           !has_leeway(f, index) && !(urto_is_one_way(s, index) && is_partly_through(f, index)) &&
           filter_allows(f, index);
}

void urto_feeler_init(feeler *f, const trip *t, int own_piece, vec2 center, leeway passes) {
    *f = (feeler){.q = {t->s,
                        {UINT64_MAX, false, t->self->body, .accepts = is_obstacle, .context = f},
                        HOLD_IN_CONTAINER,
                        visitor_at(t, own_piece, center),
                        .direction = {1, 0},
                        .graze = t->s->tolerance.touch},
                  .t = t,
                  .passes = passes,
                  .own = own_piece,
                  .center = center};
}

bump urto_trip_cast(const trip *t, vec2 center, vec2 travel, leeway passes) {
    bump first = {.hit.piece = NONE, .own = NONE, .shift = travel};
    if (vec2_is_zero(travel))
        return first;
    FOR_SOLID_PIECES_OF(t, own) {
        feeler f;
        urto_feeler_init(&f, t, own, center, passes);
        cast_aim(&f.q, travel);
        piece_hit hit = urto_cast_closest(&f.q, NONE);
        if (hit.piece != NONE && urto_hit_precedes(t->s, &hit, &first.hit))
            first = (bump){hit, own, vec2_scale(f.q.direction, hit.distance)};
    }
    return first;
}

vec2 urto_shift_with(const scene *s, int body_index, vec2 point) {
    const body_state *state = state_at(s, body_index);
    vec2 arm = vec2_sub(point, state->start_center);
    vec2 swing = vec2_sub(vec2_rotate(arm, urto_axis_of(state->turned)), arm);
    return vec2_add(vec2_sub(state->center, state->start_center), swing);
}

vec2 urto_mean_velocity_at(const scene *s, int body_index, vec2 point) {
    const body_state *state = state_at(s, body_index);
    vec2 arm = vec2_sub(point, state->center);
    vec2 swing = vec2_sub(arm, vec2_unrotate(arm, urto_axis_of(state->turned)));
    return vec2_scale(vec2_add(vec2_sub(state->center, state->start_center), swing),
                      1 / scene_dt(s));
}

/* What a mover meets on its way, which the final poses cannot tell of. A strike's time is first the
 * distance travelled, and is made a time once the whole way is known. */
#include "engine/base/sort.h"
#include "engine/scene/filter.h"
#include "engine/scene/listeners.h"
#include "engine/scene/pairs.h"
#include "engine/stages/movers/trip.h"

static bool is_news(const scene *s, int own, int other) {
    int index = urto_pairs_find(s, own, other);
    return pieces_are_followed(s, own, other) &&
           (index == NONE || !(contact_at(s, index)->flags & PAIR_TOUCHING));
}

static void note(const trip *t, int own, const piece_hit *hit, float ahead, vec2 direction,
                 bool is_trigger) {
    scene *s = t->s;
    vec2 closing = vec2_sub(vec2_add(t->velocity, t->carried),
                            urto_mean_velocity_at(s, piece_at(s, hit->piece)->body, hit->point));
    strike moment = {
        .touch = {.pieces = {hit->piece, own}, .normal = hit->normal, .point_count = 1},
        .time = t->travelled + ahead,
        .speed = -vec2_dot(closing, hit->normal),
        .is_trigger = is_trigger,
        .was_swept = true,
    };
    moment.touch.points[0].point = hit->point;
    moment.touch.points[0].relative_velocity = closing;
    const transform frames[2] = {
        piece_state_at(s, hit->piece)->frame,
        transform_compose((transform){vec2_add_scaled(t->center, direction, ahead),
                                      state_at(s, t->self->body)->axis},
                          piece_at(s, own)->local)};
    urto_name_parts(s, frames, &moment.touch);
    urto_strikes_add(t->strikes, s, &moment);
}

void urto_trip_strike(trip *t, const bump *b) {
    if (is_news(t->s, b->own, b->hit.piece))
        note(t, b->own, &b->hit, 0, (vec2){0, 0}, false);
}

static bool is_new_trigger(const void *context, int index) {
    const feeler *f = context;
    const scene *s = f->q.s;
    return (urto_filter_rules(s, piece_at(s, f->own)->collider, piece_at(s, index)->collider) &
            PAIR_TRIGGER) &&
           is_news(s, f->own, index);
}

/* Stopping against a wall is not entering a trigger that is flush with it. */
static void note_trigger(void *context, const piece_hit *hit) {
    const feeler *f = context;
    float depth = (hit->distance - f->q.length) * vec2_dot(hit->normal, f->q.direction);
    if (depth > f->q.graze)
        note(f->t, f->own, hit, hit->distance, f->q.direction, true);
}

static void sweep_triggers(const trip *t, vec2 shift) {
    FOR_PIECES_IN(t->s, ((piece_group){t->self->body, NONE}), own) {
        feeler f;
        urto_feeler_init(&f, t, own, t->center, NO_LEEWAY);
        f.q.filter.triggers = true;
        f.q.filter.accepts = is_new_trigger;
        f.q.inside = SKIP_CONTAINER;
        cast_aim(&f.q, shift);
        urto_cast_each(&f.q, note_trigger, &f);
    }
}

void urto_trip_advance(trip *t, vec2 shift) {
    if (vec2_is_zero(shift))
        return;
    if (anyone_listens(t->s))
        sweep_triggers(t, shift);
    t->center = vec2_add(t->center, shift);
    t->travelled += vec2_length(shift);
}

/* Their order so far is that of the trees, which must not show in the events. */
static bool comes_after(const strike *a, const strike *b) {
    if (a->time != b->time)
        return a->time > b->time;
    return make_key((uint32_t)a->touch.pieces[0], a->touch.pieces[1]) >
           make_key((uint32_t)b->touch.pieces[0], b->touch.pieces[1]);
}

void urto_trip_time_strikes(const trip *t, int first, float intended) {
    strike *strikes = t->strikes->items;
    float dt = scene_dt(t->s), pace = dt / max_float(max_float(t->travelled, intended), TINY);
    for (int i = first; i < t->strikes->count; i++) {
        strike moment = strikes[i];
        moment.time = min_float(moment.time * pace, dt);
        int place = i;
        for (; place > first && comes_after(&strikes[place - 1], &moment); place--)
            strikes[place] = strikes[place - 1];
        strikes[place] = moment;
    }
}

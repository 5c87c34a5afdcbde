/* A one-way piece takes hold of a body only when all of that body is on its solid side, and then
 * holds on for as long as it pushes from that side. */
#include "engine/scene/pairs.h"
#include "engine/scene/pieces.h"
#include "engine/scene/sleep.h"
#include "engine/stages/screening/screen.h"

/* In seconds. */
#define DROP_PATIENCE 0.5

static bool is_dropping(const scene *s, int body_index) {
    return s->clock.steps < body_at(s, body_index)->drop_deadline;
}

/* Every state that the body's pairs with one-way pieces are in. */
static int platform_states(const scene *s, int body_index) {
    int states = 0;
    FOR_COLLIDERS_OF(s, body_index, collider_index)
        FOR_PIECES_OF(s, collider_index, index)
            FOR_PAIR_ENDS_OF(s, index, end)
                if ((contact_at(s, end_thing(end))->flags & PAIR_SCREENED) &&
                    urto_is_one_way(s, far_piece(s, end)))
                    states |= contact_at(s, end_thing(end))->flags;
    return states;
}

/* Whether another piece of the visitor's body is in the platform, or has yet to come up through it.
 */
static bool sibling_is_behind(const scene *s, const encounter *moment, int side) {
    int platform = moment->pieces[side], visitor = moment->pieces[!side];
    convex surface = piece_shape(s, platform);
    transform frame = moment->frames[side];
    vec2 up = vec2_rotate(source_at(s, platform)->solid_side, frame.axis);
    FOR_COLLIDERS_OF(s, piece_at(s, visitor)->body, collider_index) {
        FOR_PIECES_OF(s, collider_index, index) {
            if (index == visitor || collider_at(s, collider_index)->is_trigger ||
                !piece_in_play(s, index))
                continue;
            convex shape = piece_shape(s, index);
            transform place = transform_compose(
                moment->frames[!side], transform_relative(piece_state_at(s, visitor)->frame,
                                                          piece_state_at(s, index)->frame));
            if (urto_passing_gap(&surface, frame, &shape, place, up) > -s->tolerance.contact)
                continue;
            manifold touch = collide(&surface, frame, &shape, place);
            if (manifold_gap(&touch) < -s->tolerance.lookahead || vec2_dot(touch.normal, up) < 0)
                return true;
        }
    }
    return false;
}

static passage passage_through(const scene *s, const encounter *moment, int side, int flags) {
    int platform = moment->pieces[side], body_index = piece_at(s, moment->pieces[!side])->body;
    const tolerances *tolerance = &s->tolerance;
    float gap = manifold_gap(moment->touch);
    bool is_level = fabsf(gap) < tolerance->lookahead;
    if (is_level && is_dropping(s, body_index) && urto_can_drop_through(s, platform) &&
        ((flags | platform_states(s, body_index)) & PAIR_DROPPED))
        return PASSAGE_DROPPED;

    vec2 normal = side ? vec2_negate(moment->touch->normal) : moment->touch->normal;
    if (!urto_one_way_faces(s, platform, moment->frames[side].axis, normal))
        return PASSAGE_FREE;
    if (flags & (PAIR_TOUCHING | PAIR_SOLVING))
        return PASSAGE_HELD;
    if (gap < tolerance->contact && -moment->approach_speed > tolerance->parting_speed)
        return PASSAGE_FREE;
    /* A load may have pressed it deeper into the platform that it is coming from. */
    if (gap < -tolerance->contact &&
        !(is_level && (platform_states(s, body_index) & PAIR_TOUCHING)))
        return PASSAGE_FREE;
    return body_index != GROUND && sibling_is_behind(s, moment, side) ? PASSAGE_FREE : PASSAGE_HELD;
}

passage urto_one_way_passage(const scene *s, const encounter *moment, int flags) {
    passage verdict = PASSAGE_HELD;
    for (int side = 0; side < 2 && verdict == PASSAGE_HELD; side++)
        if (urto_is_one_way(s, moment->pieces[side]))
            verdict = passage_through(s, moment, side, flags);
    return verdict;
}

void urto_drop_through(scene *s, int body_index) {
    urto_wake(s, body_index);
    body_at(s, body_index)->drop_deadline =
        s->clock.steps + 1 + (uint64_t)(DROP_PATIENCE / s->settings.fixed_dt);
    FOR_COLLIDERS_OF(s, body_index, collider_index) {
        FOR_PIECES_OF(s, collider_index, index) {
            FOR_PAIR_ENDS_OF(s, index, end) {
                contact *touch = contact_at(s, end_thing(end));
                if (!(touch->flags & PAIR_SCREENED) || !(touch->flags & PAIR_TOUCHING) ||
                    !urto_can_drop_through(s, far_piece(s, end)))
                    continue;
                /* The next step lets go, so that the events of this one stand. */
                touch->flags |= PAIR_DROPPED;
                urto_pieces_mark_one(s, index, 0);
            }
        }
    }
}

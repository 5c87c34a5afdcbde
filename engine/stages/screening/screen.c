#include "engine/stages/screening/screen.h"

#include "engine/scene/pairs.h"
#include "engine/stages/continuous/pass.h"

static float approach_speed_of(const scene *s, const contact *touch, vec2 point) {
    const body_state *a = state_at(s, touch->bodies[0]), *b = state_at(s, touch->bodies[1]);
    return vec2_dot(touch->normal,
                    vec2_sub(velocity_at(a->velocity, a->spin, vec2_sub(point, a->center)),
                             velocity_at(b->velocity, b->spin, vec2_sub(point, b->center))));
}

/* Turned away as they lie now, they may yet meet at another face within the step. */
static int state_when_refused(int state, float gap) {
    return gap > 0 && (state & (PAIR_SOLVING | PAIR_SWEPT)) ? PAIR_SWEPT : 0;
}

int urto_screen_pair(scene *s, int pair_index, int state) {
    const contact *found = contact_at(s, pair_index);
    if (state == 0 && !(found->flags & PAIR_DROPPED))
        return 0;
    const int *pieces = pair_at(s, pair_index)->pieces;
    const transform frames[2] = {piece_state_at(s, pieces[0])->frame,
                                 piece_state_at(s, pieces[1])->frame};
    manifold touch = {found->normal, found->point, found->width,
                      .separation = {found->separation[0], found->separation[1]}};
    encounter moment = {
        pieces, frames, &touch,
        approach_speed_of(s, found, manifold_point(&touch, manifold_nearer(&touch)))};

    passage verdict = urto_one_way_passage(s, &moment, found->flags);
    if (verdict == PASSAGE_DROPPED)
        return PAIR_DROPPED;
    surface_mix mix = urto_mix_surfaces(s, pieces);
    if (verdict == PASSAGE_FREE || !urto_ask_filter(s, &moment, &mix))
        return state_when_refused(state, manifold_gap(&touch));

    /* The narrow phase went by the bounciness that it knew. */
    bool now_bounces =
        found->bounciness == 0 && moment.approach_speed > bounce_speed(s, mix.bounciness);
    urto_pairs_set_mix(s, pair_index, mix);
    return now_bounces && (state & PAIR_SOLVING) ? (state & PAIR_TOUCHING) | PAIR_SWEPT : state;
}

bool urto_screen_touch(scene *s, const encounter *moment, surface_mix *mix) {

    int index = urto_pairs_find(s, moment->pieces[0], moment->pieces[1]);
    return urto_one_way_passage(s, moment, index == NONE ? 0 : contact_at(s, index)->flags) ==
               PASSAGE_HELD &&
           urto_ask_filter(s, moment, mix);
}

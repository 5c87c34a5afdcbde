/* An edit must not end a touch or drop a load just because the piece under it was replaced. */
#include "colliders/broad/search.h"
#include "colliders/contact/manifold.h"
#include "engine/scene/pairs.h"
#include "engine/scene/pieces.h"
#include "engine/scene/shapes/reshape.h"

typedef struct successor_search {
    const scene *s;
    int collider, visitor;
    vec2 normal; /* of the old contact, towards the visitor */
    int best;
    float best_score;
} successor_search;

static void consider(void *context, int index) {
    successor_search *search = context;
    const scene *s = search->s;
    if (piece_at(s, index)->collider != search->collider ||
        urto_pairs_find(s, index, search->visitor) != NONE)
        return;
    convex own = piece_shape(s, index), other = piece_shape(s, search->visitor);
    manifold touch = collide(&own, piece_state_at(s, index)->frame, &other,
                             piece_state_at(s, search->visitor)->frame);
    float gap = manifold_gap(&touch);
    float score =
        max_float(gap, 0) - vec2_dot(touch.normal, search->normal) * s->tolerance.lookahead;
    if (gap < s->tolerance.contact &&
        (score < search->best_score || (score == search->best_score && index < search->best))) {
        search->best = index;
        search->best_score = score;
    }
}

/* The same contact as its second body sees it, whose points come in the other order. */
static void turn_round(contact *touch, contact_report *report) {
    if (touch->separation[1] < FAR_APART) {
        touch->point =
            vec2_add_scaled(touch->point, vec2_perpendicular(touch->normal), touch->width);
        float *pairs[] = {touch->separation, touch->force, report->impulse};
        for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
            float first = pairs[i][0];
            pairs[i][0] = pairs[i][1];
            pairs[i][1] = first;
        }
    }
    touch->point = vec2_add_scaled(touch->point, touch->normal, touch->separation[0]);
    touch->normal = vec2_negate(touch->normal);
    touch->rolling_torque = -touch->rolling_torque;
}

static void hand_over_pair(scene *s, int piece_index, int end) {
    contact old = *contact_at(s, end_thing(end));
    bool was_heard = pair_at(s, end_thing(end))->meeting != NONE;
    contact_report report = s->links.reports.items[end_thing(end)];
    successor_search search = {s,
                               piece_at(s, piece_index)->collider,
                               far_piece(s, end),
                               end_side(end) ? vec2_negate(old.normal) : old.normal,
                               NONE,
                               FLT_MAX};
    if (old.flags & (PAIR_TOUCHING | PAIR_DROPPED)) {
        const tree *home = home_tree(s, piece_at(s, piece_index)->body);
        urto_search_kernels(s->simd)->query(home, piece_state_at(s, search.visitor)->box, consider,
                                            &search);
    }
    urto_pairs_remove(s, end_thing(end));
    int index = search.best == NONE ? NONE : urto_pairs_add(s, search.best, search.visitor);
    /* A change of rules that the next step has yet to see ends the touch anyway. */
    if (index == NONE || ((contact_at(s, index)->flags ^ old.flags) & (PAIR_TRIGGER | PAIR_PUSHES)))
        return;

    contact *touch = edit_contact(s, index);
    if (touch->bodies[0] != old.bodies[0])
        turn_round(&old, &report);
    contact rules = *touch;
    *touch = old;
    /* No meeting may begin outside a step. */
    touch->flags = rules.flags | (was_heard ? 0 : old.flags & PAIR_TOUCHING);
    touch->bodies[0] = rules.bodies[0];
    touch->bodies[1] = rules.bodies[1];
    touch->friction = rules.friction;
    touch->bounciness = rules.bounciness;
    urto_pairs_set_state(s, index, old.flags & (PAIR_TOUCHING | PAIR_SOLVING | PAIR_DROPPED), 0);
    *EDIT(s->links.reports, index) = report;
}

void urto_hand_over(scene *s, int piece_index) {
    while (piece_at(s, piece_index)->pairs.first != NONE)
        hand_over_pair(s, piece_index, piece_at(s, piece_index)->pairs.first);
}

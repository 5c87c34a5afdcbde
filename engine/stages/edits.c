#include "engine/stages/edits.h"

#include "dynamics/solver/tiers.h"
#include "engine/scene/effectors/effectors.h"
#include "engine/scene/elevations/elevations.h"
#include "engine/scene/pairs.h"
#include "engine/scene/pieces.h"
#include "engine/scene/sleep.h"

static void take_in_layers(scene *s) {
    for (int index = 0; s->layers.changed && index < s->colliders.count; index++)
        if (is_live(collider_at(s, index)->generation) &&
            s->layers.changed >> collider_at(s, index)->layer & 1)
            urto_pieces_mark(s, index, EDIT_BOUNDS | EDIT_RULES);
    s->layers.changed = 0;
}

static void take_in_velocities(scene *s) {
    const int_array *nudged = &s->nudged.members;
    for (int i = 0; i < nudged->count; i++) {
        int index = nudged->items[i];
        const body_state *state = state_at(s, index);
        if (body_at(s, index)->type == URTO_KINEMATIC &&
            (!vec2_is_zero(state->velocity) || state->spin != 0))
            FOR_COLLIDERS_OF(s, index, collider_index)
                urto_wake_around(s, collider_index);
    }
    urto_pieces_forecast(s, nudged->items, nudged->count);
    set_clear(&s->nudged);
}

/* The game may have changed what its filter says since the pairs were measured. */
static void ask_filter_again(scene *s) {
    for (int i = 0; s->settings.contact_filter && i < s->filtered_pairs.members.count; i++) {
        const pair *filtered = pair_at(s, s->filtered_pairs.members.items[i]);
        if (filtered->awake_place != NONE)
            urto_pieces_mark_one(
                s,
                filtered
                    ->pieces[!graph_is_awake(&s->links, piece_at(s, filtered->pieces[0])->body)],
                0);
    }
}

static void take_in_rules(scene *s) {
    for (int i = 0; i < s->edited.members.count; i++) {
        const piece *edited = piece_at(s, s->edited.members.items[i]);
        for (int end = edited->edits & EDIT_RULES ? edited->pairs.first : NONE, next; end != NONE;
             end = next) {
            next = s->pair_links.items[end].next;
            urto_pairs_review(s, end_thing(end));
        }
    }
}

bool urto_take_in_edits(scene *s, broad_phase *broad, narrow_phase *narrow, team *crew) {
    urto_floors_follow_edits(s);
    take_in_layers(s);
    take_in_velocities(s);
    take_in_rules(s);
    ask_filter_again(s);
    if (!urto_broad_phase_follow_edits(broad, s))
        return false;
    if (s->edited.members.count > 0 && !urto_narrow_phase_follow_edits(narrow, s, crew))
        return false;
    urto_effectors_take_in_edits(s);
    if (s->edited.members.count >= SHORTEST_TOWER) {
        solver_settings settings = scene_solver_settings(s);
        urto_tiers_note_towers(&s->links, &settings);
    }
    for (int i = 0; i < s->edited.members.count; i++)
        edit_piece(s, s->edited.members.items[i])->edits = 0;
    set_clear(&s->edited);
    return true;
}

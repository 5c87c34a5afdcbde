#include "engine/stages/continuous/pass.h"

#include "engine/base/sort.h"

static void sweep_forecast_pairs(continuous_pass *pass, scene *s) {
    for (int i = 0; i < s->swept_pairs.members.count; i++) {
        int index = s->swept_pairs.members.items[i];
        if (contact_at(s, index)->flags & PAIR_PUSHES)
            urto_hits_sweep_pair(pass, s, pair_at(s, index)->pieces[0],
                                 pair_at(s, index)->pieces[1], true);
    }
}

/* In a pile, too little to matter to anything but scenery. */
static bool was_only_jostled(const scene *s, int index) {
    const body_state *state = state_at(s, index);
    float dt = scene_dt(s);
    vec2 drift =
        vec2_sub(state->center, vec2_add_scaled(state->start_center, state->start_velocity, dt));
    float turn = fabsf(state->turned - state->start_spin * dt) + state->turned * state->turned / 2;
    return graph_is_in_a_pile(&s->links, index) &&
           vec2_length(drift) + turn * state->reach < SINK_SHARE * state->thickness;
}

/* Each stray finds those that were marked before it, so none misses another. */
static void sweep_strays(continuous_pass *pass, scene *s, const key_array *strays) {
    for (int i = 0; i < strays->count; i++) {
        int index = key_low(strays->items[i]);
        if (!urto_flights_reserve(&pass->log, s, 1)) {
            s->starved = true;
            return;
        }
        bool is_jostled = was_only_jostled(s, index);
        if (!is_jostled)
            urto_flights_mark_detour(&pass->log, s, urto_flights_open(&pass->log, s, index));
        urto_hits_sweep_body(pass, s, index, is_jostled);
    }
}

static void resolve(continuous_pass *pass, scene *s, int hit_index, strike_list *strikes) {
    urto_resolve_hit(pass, s, hit_index, strikes);
    for (int side = 0; side < 2 && s->joints.count > 0; side++) {
        const pending_hit *hit = &pass->hits.items[hit_index];
        urto_assemblies_hold(pass, s, piece_at(s, hit->pieces[side])->body, hit->hit.time);
    }
}

void urto_continuous_run(continuous_pass *pass, scene *s, const key_array *strays,
                         strike_list *strikes) {
    pass->hits.count = pass->queue.count = pass->sweep_count = pass->impact_count = 0;
    if (!urto_flights_reset(&pass->log, s)) {
        s->starved = true;
        return;
    }
    sweep_forecast_pairs(pass, s);
    sweep_strays(pass, s, strays);
    for (int hit = urto_hits_next(pass, s); hit != NONE; hit = urto_hits_next(pass, s))
        resolve(pass, s, hit, strikes);
    urto_sweep_overlaps(pass, s, strikes);
}

void urto_continuous_release(continuous_pass *pass, const urto_allocator *allocator) {
    urto_flights_release(&pass->log, allocator);
    RELEASE(allocator, pass->hits);
    RELEASE(allocator, pass->queue);
    RELEASE(allocator, pass->turned);
}

#include "engine/stages/continuous/pass.h"

static void resolve(continuous_pass *pass, scene *s, int hit_index, strike_list *strikes) {
    urto_resolve_hit(pass, s, hit_index, strikes);
    for (int side = 0; side < 2 && s->joints.count > 0; side++) {
        const pending_hit *hit = &pass->hits.items[hit_index];
        urto_assemblies_hold(pass, s, piece_at(s, hit->pieces[side])->body, hit->hit.time);
    }
}

void urto_continuous_run(continuous_pass *pass, scene *s, const key_array *strays,
                         strike_list *strikes, team *crew) {
    pass->hits.count = pass->queue.count = pass->sweep_count = pass->impact_count = 0;
    if (!urto_flights_reset(&pass->log, s)) {
        s->starved = true;
        return;
    }
    urto_sweep_first_legs(pass, s, strays, crew);
    for (int hit = urto_hits_next(pass, s); hit != NONE; hit = urto_hits_next(pass, s))
        resolve(pass, s, hit, strikes);
    urto_sweep_overlaps(pass, s, strikes);
}

void urto_continuous_release(continuous_pass *pass, const urto_allocator *allocator) {
    urto_flights_release(&pass->log, allocator);
    RELEASE(allocator, pass->hits);
    RELEASE(allocator, pass->queue);
    RELEASE(allocator, pass->turned);
    RELEASE(allocator, pass->may_hit);
}

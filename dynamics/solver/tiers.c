#include "dynamics/solver/tiers.h"

#include "engine/base/compiler.h"

#define HIGHEST_TIER (1 << (TIER_COUNT - 1))
/* No contact needs to give less than this share of its bodies' size. */
#define LEAST_GIVE 0.001f

int urto_tier_level(const island *land) {
    int level = lowest_bit((uint64_t)land->tier);
    while (level > 0 && land->body_count > TIER_BUDGET >> level)
        level--;
    return level;
}

/* A column of n bodies buckles unless each contact gives less than about 1 / n^2 of a body's size
 * (Greenhill 1881), and a load of n bodies is taken for such a column. */
static int tier_for(const solver_settings *settings, float load, float size) {
    float column = load / (2 * settings->tolerance.standard_gravity);
    float allowed_give = size * max_float(LEAST_GIVE, 1 / (2 * column * column));
    float frequency = SPRING_RADIANS * (float)settings->substeps / settings->dt;
    float give = load / (frequency * frequency);
    int tier = 1;
    for (; tier < HIGHEST_TIER && give > allowed_give; tier *= 2)
        give /= 4;
    return tier;
}

bool urto_tier_note_load(const graph *links, const solver_settings *settings, int contact_index,
                         float load) {
    const int *bodies = links->contacts.items[contact_index].bodies;
    const body_state *a = &links->states.items[bodies[0]], *b = &links->states.items[bodies[1]];
    island *land = graph_island_of(links, bodies[0]);
    float size =
        2 * max_float(min_float(a->thickness, b->thickness), settings->tolerance.lookahead);
    land->demand = max_int(land->demand, tier_for(settings, load, size));
    if (land->demand <= land->tier)
        return false;
    int level = urto_tier_level(land);
    land->tier = land->demand;
    return urto_tier_level(land) != level;
}

void urto_tier_note_masses(graph *links, const solver_settings *settings, int contact_index) {
    const int *bodies = links->contacts.items[contact_index].bodies;
    vec2 first = links->states.items[bodies[0]].inverse_mass,
         second = links->states.items[bodies[1]].inverse_mass;
    float a = max_float(first.x, first.y), b = max_float(second.x, second.y);
    if (a == 0 || b == 0 || a + b < NOTABLE_LOAD * min_float(a, b))
        return;
    float load = settings->tolerance.standard_gravity * (a + b) / min_float(a, b);
    links->changed |= urto_tier_note_load(links, settings, contact_index, load);
}

void urto_tiers_review(graph *links) {
    for (int i = 0; i < links->awake_islands.members.count; i++) {
        island *land = &links->islands.items[links->awake_islands.members.items[i]];
        /* One step of slack, so that a load on the line does not flip the tier back and forth. */
        if (land->tier > max_int(1, 2 * land->demand)) {
            land->tier /= 2;
            links->changed = true;
        }
        land->demand = 0;
    }
}

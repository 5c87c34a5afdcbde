#include "dynamics/solver/tiers.h"

#include "engine/base/compiler.h"

#define HIGHEST_TIER (1 << (TIER_COUNT - 1))
/* A change of tier sets a stack bobbing. Judged too soon, that would change the tier back. */
enum {
    REVIEWS_BEFORE_LOWERING = 12
};
/* No contact needs to give less than this share of its bodies' size. */
#define LEAST_GIVE 0.0003f
/* Rubble has no shape to keep, and is too many bodies to stiffen for the sake of one contact. */
#define RUBBLE_GIVE 0.1f
/* Faces lie flat within this many radians of each other, and level within about 8 degrees: on a
 * steeper slope, no tower tall enough to buckle would stand. */
#define FLAT_WEDGE 0.01f
#define LEVEL_COSINE 0.99f

int urto_tier_level(const island *land) {
    int level = land->body_count > 1 ? lowest_bit((uint64_t)land->tier) : 0;
    while (level > 0 && land->body_count > TIER_BUDGET >> level)
        level--;
    return level;
}

/* A column of n bodies buckles unless each contact gives less than about 1 / n^2 of a body's size
 * (Greenhill 1881), and leans well before that. A load of n bodies is taken for such a column. */
static float column_give(const solver_settings *settings, float load) {
    float column = load / (2 * settings->tolerance.standard_gravity);
    return max_float(LEAST_GIVE, 1 / (4 * column * column));
}

/* Only level faces can be the storeys of a column. With no gravity, any way may be up. */
static bool is_level(const solver_settings *settings, const contact *touch) {
    bool is_flat = fabsf(touch->separation[1] - touch->separation[0]) < FLAT_WEDGE * touch->width;
    return is_flat && fabsf(vec2_dot(touch->normal, settings->gravity)) >=
                          LEVEL_COSINE * vec2_length(settings->gravity);
}

static int tier_for(const solver_settings *settings, float load, float allowed_give) {
    for (int tier = 1;; tier *= 2) {
        float frequency = spring_radians(tier) * (float)(tier * settings->substeps) / settings->dt;
        if (tier == HIGHEST_TIER || load <= allowed_give * frequency * frequency)
            return tier;
    }
}

/* True if the island must be scheduled anew. */
static bool demand(island *land, int tier) {
    land->demand = max_int(land->demand, tier);
    if (land->demand <= land->tier)
        return false;
    int level = urto_tier_level(land);
    land->tier = land->demand;
    land->reviews = 0;
    return urto_tier_level(land) != level;
}

/* A knock can outlast a step, so a load is believed only if the last look found one too. */
static bool hint(island *land, int tier) {
    land->hinted[1] = max_int(land->hinted[1], tier);
    return demand(land, min_int(tier, land->hinted[0]));
}

void urto_tiers_begin_look(graph *links) {
    for (int i = 0; i < links->awake_islands.members.count; i++) {
        island *land = EDIT(links->islands, links->awake_islands.members.items[i]);
        land->hinted[0] = land->hinted[1];
        land->hinted[1] = 0;
    }
}

static float size_of(const solver_settings *settings, float thickness) {
    return 2 * max_float(thickness, settings->tolerance.lookahead);
}

static int tier_for_contact(const graph *links, const solver_settings *settings, int contact_index,
                            float load) {
    const contact *touch = &links->contacts.items[contact_index];
    const body_state *a = &links->states.items[touch->bodies[0]],
                     *b = &links->states.items[touch->bodies[1]];
    float size = size_of(settings, min_float(a->thickness, b->thickness));
    bool is_rubble = graph_is_in_a_pile(links, touch->bodies[0]) && !is_level(settings, touch);
    return tier_for(settings, load, size * (is_rubble ? RUBBLE_GIVE : column_give(settings, load)));
}

/* For the solver's threads. Every awake island is marked before they start. */
static island *solved_island_of(const graph *links, int body) {
    return &links->islands.marked_items[links->nodes.items[body].island];
}

bool urto_tier_note_load(const graph *links, const solver_settings *settings, int contact_index,
                         float load) {
    return hint(solved_island_of(links, links->contacts.items[contact_index].bodies[0]),
                tier_for_contact(links, settings, contact_index, load));
}

bool urto_tier_note_strain(const graph *links, int joint_index, float strain) {
    int tier = 1;
    while (tier < HIGHEST_TIER && strain > (float)(tier * tier))
        tier *= 2;
    return demand(solved_island_of(links, links->joint_nodes.items[joint_index].body), tier);
}

void urto_tier_note_masses(graph *links, const solver_settings *settings, int contact_index) {
    const int *bodies = links->contacts.items[contact_index].bodies;
    vec2 first = links->states.items[bodies[0]].inverse_mass,
         second = links->states.items[bodies[1]].inverse_mass;
    float a = max_float(first.x, first.y), b = max_float(second.x, second.y);
    if (a == 0 || b == 0 || a + b < NOTABLE_LOAD * min_float(a, b))
        return;
    float load = settings->tolerance.standard_gravity * (a + b) / min_float(a, b);
    links->changed |= demand(graph_edit_island_of(links, bodies[0]),
                             tier_for_contact(links, settings, contact_index, load));
}

/* A tower has about one body to each storey. A broader pile stands without help, and joined
 * bodies, such as a ragdoll or a chain, are no tower. */
static int tier_for_tower(const graph *links, const solver_settings *settings, const island *land) {
    vec2 down = urto_vec2_normalize(settings->gravity);
    float top = FAR_APART, bottom = -FAR_APART, thickness = 0, count = 0;
    for (int body = land->first_body; body != NONE; body = links->nodes.items[body].next) {
        if (links->hubs.items[body].linked_count > 0)
            continue;
        const body_state *state = &links->states.items[body];
        count++;
        top = min_float(top, vec2_dot(state->center, down));
        bottom = max_float(bottom, vec2_dot(state->center, down));
        thickness += state->thickness;
    }
    if (count < SHORTEST_TOWER)
        return 1;
    float size = size_of(settings, thickness / count);
    float storeys = min_float((bottom - top) / size, count);
    float load = 2 * storeys * vec2_length(settings->gravity);
    return 3 * storeys < count ? 1 : tier_for(settings, load, column_give(settings, load) * size);
}

void urto_tiers_note_towers(graph *links, const solver_settings *settings) {
    for (int i = 0; i < links->awake_islands.members.count; i++) {
        island *land = EDIT(links->islands, links->awake_islands.members.items[i]);
        if (land->has_grown && land->body_count >= SHORTEST_TOWER &&
            land->body_count <= TIER_BUDGET / 2)
            links->changed |= demand(land, tier_for_tower(links, settings, land));
        land->has_grown = false;
    }
}

static bool has_joints(const graph *links, const island *land) {
    for (int body = land->first_body; body != NONE; body = links->nodes.items[body].next)
        if (links->hubs.items[body].linked_count > 0)
            return true;
    return false;
}

/* A pile that keeps losing contacts is no stack. It must not keep a tier for long, because it hands
 * that on to all that it touches, and gets it back from them. */
static bool is_churning(const graph *links, const island *land) {
    return land->tier > 1 && land->may_split && graph_is_in_a_pile(links, land->first_body) &&
           !has_joints(links, land);
}

void urto_tiers_review(graph *links) {
    for (int i = 0; i < links->awake_islands.members.count; i++) {
        island *land = EDIT(links->islands, links->awake_islands.members.items[i]);
        land->has_grown = false;
        /* What it could not afford is not handed down to the parts that it splits into. */
        land->tier = 1 << urto_tier_level(land);
        land->demand = min_int(land->demand, land->tier);
        bool churns = is_churning(links, land);
        if (++land->reviews < REVIEWS_BEFORE_LOWERING && !churns)
            continue;
        int enough = max_int(1, churns ? land->demand : 2 * land->demand);
        links->changed |= land->tier > enough;
        land->tier = min_int(land->tier, enough);
        land->demand = land->reviews = 0;
    }
}

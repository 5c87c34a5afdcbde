/* Extra substeps for the few islands that need them. Stiffness grows with the square of
 * the substep rate, so a strained island doubles its substeps until it is stiff enough. */
#ifndef URTO_DYNAMICS_SOLVER_TIERS_H
#define URTO_DYNAMICS_SOLVER_TIERS_H

#include "dynamics/graph/graph.h"
#include "dynamics/solver/settings.h"

enum {
    TIER_COUNT = 6,     /* 1, 2, 4 and so on */
    TIER_BUDGET = 1024, /* the most that an island's tier times its bodies may be */
};

/* No shorter tower needs extra substeps before its load is felt. */
enum {
    SHORTEST_TOWER = 6
};

/* Lesser loads, in gravities on the lighter body, are not worth a look. */
#define NOTABLE_LOAD 6.0f

/* Nor are joints between bodies that are nearer than this in mass, until they bear a load. */
#define NOTABLE_JOINT_MASS_RATIO 16.0f
/* Nor are joints that yield less than this many times as far as they should. */
#define NOTABLE_STRAIN 2.0f
/* In gravities: what a swinging weight may pull with as its chain snaps taut. */
#define SWINGING_LOAD 16.0f

/* The island's tier as a power of two, within the budget. */
int urto_tier_level(const island *land);

/* Before a solve that notes the loads of contacts. */
void urto_tiers_begin_look(graph *links);
/* Notes that a contact between dynamic bodies bears `load`: its force times their summed inverse
 * masses. It writes only to their island, and is true if that must be scheduled anew. */
bool urto_tier_note_load(const graph *links, const solver_settings *settings, int contact_index,
                         float load);
/* Likewise for a joint that, in the first tier, would yield `strain` times as far as it may. */
bool urto_tier_note_strain(const graph *links, int joint_index, float strain);
/* Before any force is known: expects the heavier body of a new contact to rest on the lighter. */
void urto_tier_note_masses(graph *links, const solver_settings *settings, int contact_index);
/* Likewise for a tower that was put in place all at once, which would sag before its load is felt.
 */
void urto_tiers_note_towers(graph *links, const solver_settings *settings);
/* Called every few steps. Lowers the tiers that have long been over twice their islands' needs,
 * and those of churning piles at once. */
void urto_tiers_review(graph *links);

#endif

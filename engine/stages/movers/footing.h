/* What a mover can stand on, and what is around it. */
#ifndef URTO_STAGES_MOVERS_FOOTING_H
#define URTO_STAGES_MOVERS_FOOTING_H

#include "engine/stages/movers/trip.h"

/* It walks over the flaws of any level, even with no step_height. */
static inline float highest_step(const trip *t) {
    return t->self->def.step_height + t->s->tolerance.contact;
}

/* Along up, of the lowest point of its pieces. */
float urto_foot_height(const trip *t, vec2 center);

/* Whether it can stand where it came down on something, at `center`. That is so on walkable ground,
 * and on the steep edge of such ground within a step of its foot. `ground` is the walkable place.
 */
bool urto_find_footing(const trip *t, vec2 center, const bump *landing, piece_hit *ground);

/* Each gives what it touches now, or a miss. Ground has the normal to walk by. */
piece_hit urto_find_ground(const trip *t);
piece_hit urto_find_wall(const trip *t);
piece_hit urto_find_ceiling(const trip *t);

#endif

/* The own move of a mover that has an up: walking, jumping, falling and dropping through. */
#ifndef URTO_STAGES_MOVERS_JUMPS_H
#define URTO_STAGES_MOVERS_JUMPS_H

#include "engine/stages/movers/trip.h"

static inline float gravity_on(const trip *t) {
    return vec2_length(t->s->settings.gravity) * body_at(t->s, t->self->body)->gravity_scale;
}

static inline void leave_ground(mover_record *self) {
    self->state.grounded = false;
    self->state.ground = (urto_hit){0};
    self->state.ground_velocity = self->belt = (vec2){0, 0};
}

/* Returns the ground that it ends on, or a miss. */
piece_hit urto_move_with_up(trip *t);

#endif

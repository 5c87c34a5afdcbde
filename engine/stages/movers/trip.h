/* One mover's way through one step. It keeps no skin: it stops right on surfaces, and relies on
 * casts being free along what they touch. Its body and pieces follow only at the end. */
#ifndef URTO_STAGES_MOVERS_TRIP_H
#define URTO_STAGES_MOVERS_TRIP_H

#include "engine/scene/movers/movers.h"
#include "engine/scene/queries/cast.h"
#include "engine/stages/strikes.h"

/* The most casts in one slide. */
enum {
    MOST_SLIDES = 8
};

typedef struct trip {
    scene *s;
    mover_record *self;
    strike_list *strikes;
    vec2 center; /* where it has got to */
    bool has_up;
    vec2 up, across;    /* unit vectors, even when it has no up */
    float least_upness; /* of the normal of ground */
    int ground_body;    /* that it began on, or NONE */

    vec2 velocity;           /* its own, as far as it is not yet blocked */
    vec2 carried;            /* the velocity that it has from its ground */
    float travelled;         /* along every leg so far */
    float push_left;         /* the force that it has yet to use */
    piece_hit wall, ceiling; /* the last that it ran into */
} trip;

/* What a cast goes through, besides all that the mover never meets. */
typedef struct leeway {
    bool loose;     /* other movers, and dynamic bodies but for its ground */
    bool platforms; /* that can be dropped through */
    int body;       /* or NONE */
    int leaving;    /* a piece, or NONE: it goes through those like it that it is deep in */
} leeway;

#define NO_LEEWAY ((leeway){false, false, NONE, NONE})

/* A cast of one of the mover's pieces. It points to itself, so it cannot be copied. */
typedef struct feeler {
    cast q;
    const trip *t;
    leeway passes;
    int own;
    vec2 center;
} feeler;

/* Sets it at `center`, not yet aimed. */
void urto_feeler_init(feeler *f, const trip *t, int own_piece, vec2 center, leeway passes);

/* NONE comes before the first and after the last. */
int urto_next_solid_piece(const trip *t, int piece_index);

/* NOLINTBEGIN(bugprone-macro-parentheses): `index` is a name being declared. */
#define FOR_SOLID_PIECES_OF(t, index)                                                              \
    for (int index = urto_next_solid_piece(t, NONE); index != NONE;                                \
         index = urto_next_solid_piece(t, index))
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct bump {
    piece_hit hit;
    int own;    /* the mover's piece */
    vec2 shift; /* how far it gets */
} bump;

static inline bool is_bump(const bump *b) { return b->hit.piece != NONE; }

bump urto_trip_cast(const trip *t, vec2 center, vec2 travel, leeway passes);
/* Goes a way that is known to be clear, and notes the triggers on it. */
void urto_trip_advance(trip *t, vec2 shift);
/* Notes a solid that it has just run into, for events. */
void urto_trip_strike(trip *t, const bump *b);
/* Once it is over, for its strikes from `first` on. Unhindered, it would have gone `intended`. */
void urto_trip_time_strikes(const trip *t, int first, float intended);

static inline float upness(const trip *t, vec2 normal) { return vec2_dot(normal, t->up); }
static inline bool is_walkable(const trip *t, vec2 normal) {
    return t->has_up && upness(t, normal) >= t->least_upness;
}
static inline bool is_ceiling(const trip *t, vec2 normal) {
    return is_walkable(t, vec2_negate(normal));
}

/* `v` without any part that goes into a surface. */
static inline vec2 clipped(vec2 v, vec2 normal) {
    return vec2_add_scaled(v, normal, -min_float(vec2_dot(v, normal), 0));
}

/* How far this step took the point of a body that was at `point`. */
vec2 urto_shift_with(const scene *s, int body_index, vec2 point);
/* Over this step, of the point of a body that is now at `point`. */
vec2 urto_mean_velocity_at(const scene *s, int body_index, vec2 point);

#endif

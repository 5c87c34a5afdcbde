/* A world with a hero, described in metres with y up, whatever units the world itself is in. */
#ifndef URTO_TESTS_MOVERS_PLAYGROUND_H
#define URTO_TESTS_MOVERS_PLAYGROUND_H

#include "tests/support/fixture.h"

/* The hero is 1 m wide. A capsule is 1.5 m high, and a box 1 m. */
typedef struct playground {
    urto_world *world;
    urto_vec2 scale; /* from metres with y up to the world's units */
    bool is_capsule;
    float height;
    thing hero;
} playground;

typedef void game_fn(playground *p);
/* For a box and a capsule, in metres and in pixels with y down. */
void play_every_way(game_fn *game);

/* A test whose body is a game_fn. */
#define GAME(name)                                                                                 \
    static void name##_game(playground *p);                                                        \
    TEST(name) { play_every_way(name##_game); }                                                    \
    static void name##_game(playground *p)

urto_vec2 to_world(const playground *p, float x, float y);
urto_vec2 to_meters(const playground *p, urto_vec2 v);
/* A normal as it would be with y up. */
urto_vec2 upright(const playground *p, urto_vec2 normal);

/* With its foot at (x, y). */
thing add_hero(const playground *p, float x, float y);
/* Makes p->hero, and lets it find its footing. */
void spawn(playground *p, float x, float y);
urto_vec2 foot_of(const playground *p, thing hero);
urto_vec2 foot(const playground *p);
urto_mover_state hero_state(const playground *p);
void walk(const playground *p, float x, float y);
/* Takes steps, in each of which the hero must be on the ground. */
void keep_grounded(const playground *p, int steps);

/* From its least corner to its greatest. A static one has no body. */
thing add_block(const playground *p, const char *name, urto_body_type type, float left,
                float bottom, float right, float top);
urto_collider add_ground(const playground *p);
urto_collider add_shape(const playground *p, const urto_vec2 *points, int count, bool is_edge);
/* Rises at `degrees` from (x, 0) for 10 m along x. */
urto_collider add_ramp(const playground *p, float x, float degrees);
/* Rows of 1 m cells from the top down, with the least corner at the origin: # is full, - a one-way
 * tile, and / and \ are slopes. */
urto_collider add_map(const playground *p, const char *const *rows, int row_count);
void drive(const playground *p, thing platform, float x, float y);
void make_one_way(const playground *p, urto_collider collider);

#endif

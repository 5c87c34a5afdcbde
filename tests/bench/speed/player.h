/* Takes one engine through a speed scene, as a game's loop would. */
#ifndef BENCH_PLAYER_H
#define BENCH_PLAYER_H

#include "tests/bench/speed/scene.h"

typedef struct player {
    const speed_scene *scene;
    const engine *physics;
    layout plan;
    layout present; /* the part of the plan that is in the world so far */
    ray *rays;
    void *world;
    int steps;
} player;

/* The world is made apart, by player_start, so that its memory can be told from the scene's. */
player player_create(const speed_scene *scene, const engine *physics);
/* The same, but it takes over a plan in place of building the scene's own. */
player player_with_plan(const speed_scene *scene, const engine *physics, layout plan);
void player_start(player *game, int threads);
void player_destroy(player *game);

/* Returns the RAYS_PER_STEP rays whose hits it wrote, or NULL if the scene has none. */
const ray *play_step(player *game, ray_hit *hits);

/* Its parts, for a caller that steps the world itself: what the game does before a step, and the
 * rays that it casts after one. */
void prepare_step(player *game);
const ray *rays_of_step(const player *game, int step);

#endif

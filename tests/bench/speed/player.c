#include "tests/bench/speed/player.h"

#include <stdlib.h>

/* Rays repeat after this many steps: too many for a processor to learn their branches. */
#define RAY_SETS 50

player player_create(const speed_scene *scene, const engine *physics) {
    layout plan = layout_create();
    scene->build(&plan);
    return player_with_plan(scene, physics, plan);
}

player player_with_plan(const speed_scene *scene, const engine *physics, layout plan) {
    player game = {.scene = scene, .physics = physics, .plan = plan};
    game.present = layout_after(&game.plan, 0);
    if (scene->draw_ray) {
        generator random = {1};
        game.rays = allocate(RAY_SETS * RAYS_PER_STEP, sizeof *game.rays);
        for (int i = 0; i < RAY_SETS * RAYS_PER_STEP; i++) {
            game.rays[i] = scene->draw_ray(&random);
        }
    }
    return game;
}

void player_start(player *game, int threads) {
    game->world = game->physics->create(&game->present, threads);
}

void player_destroy(player *game) {
    game->physics->destroy(game->world);
    free(game->rays);
    layout_destroy(&game->plan);
}

void prepare_step(player *game) {
    int step = game->steps++;
    if (game->present.wave_count < game->plan.wave_count) {
        game->present = layout_after(&game->plan, game->steps);
        game->physics->extend(game->world, &game->present);
    }
    if (game->scene->drive) {
        game->scene->drive(&game->present, game->physics, game->world, step);
    }
}

const ray *rays_of_step(const player *game, int step) {
    return game->rays ? game->rays + (ptrdiff_t)(step % RAY_SETS) * RAYS_PER_STEP : NULL;
}

const ray *play_step(player *game, ray_hit *hits) {
    const ray *rays = rays_of_step(game, game->steps);
    prepare_step(game);
    game->physics->step(game->world);
    if (rays) {
        game->physics->cast_rays(game->world, rays, RAYS_PER_STEP, hits);
    }
    return rays;
}

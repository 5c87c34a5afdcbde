#include "tests/viewer/demo.h"

#include "viewer/scenes/bounce.h"

demo demo_create(void) {
    demo game = {.log = tmpfile()};
    assert_non_null(game.log);
    assert_true(viewer_scene_create(&game.scene, &viewer_bounce_scene, game.log));
    assert_int_equal(urto_world_bodies(game.scene.world, &game.ball, 1), 1);
    assert_int_equal(urto_body_colliders(game.scene.world, game.ball, &game.circle, 1), 1);
    return game;
}

void demo_destroy(demo *game) {
    viewer_scene_destroy(&game->scene);
    fclose(game->log);
}

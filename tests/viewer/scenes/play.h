/* Running a scene as a test, and reading what it shows. */
#ifndef URTO_TESTS_VIEWER_SCENES_PLAY_H
#define URTO_TESTS_VIEWER_SCENES_PLAY_H

#include "tests/support/check.h"
#include "viewer/scenes/kit/kit.h"

/* It must not move once open. */
typedef struct play {
    viewer_scene scene;
    char said[4096]; /* its first lines */
    char status[1024];
} play;

/* `controls` may be NULL. */
void play_open_with(play *game, const viewer_scene_type *type, const float *controls);
/* Opens it, takes some steps, and returns the world. */
urto_world *play_open(play *game, const char *name, int steps);
void play_run(play *game, int steps, const viewer_input *input);
/* Fails if the world has reported anything. */
void play_close(play *game);
/* As the viewer does: it may start the scene again. */
void play_set(play *game, const char *label, float value);

const char *play_status(play *game);
/* The number that follows these words in the status. */
double play_figure(play *game, const char *words);
/* The body that bears this caption, and where it is. */
urto_body play_tagged(const play *game, const char *text);
urto_vec2 play_place(const play *game, const char *text);
urto_collider play_collider_at(const play *game, float x, float y);
/* In the order of urto_world_bodies. */
urto_body play_body(const play *game, int index);

/* One step with the pointer here. */
void play_hover(play *game, float x, float y);
/* A press and a release, which the scene must take. */
void play_stroke(play *game, urto_vec2 from, urto_vec2 to);

#endif

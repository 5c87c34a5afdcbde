/* Short ways to say what many scenes say. A definition may be NULL, for the defaults. */
#ifndef VIEWER_SCENES_KIT_KIT_H
#define VIEWER_SCENES_KIT_KIT_H

#include "viewer/scenes/scene.h"

#define KIT_COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))

/* ---- Things. x and y are a centre. ---- */

urto_collider_def kit_surface(float friction, float bounciness);
urto_collider kit_wall(urto_world *world, float x, float y, float width, float height);
urto_collider kit_zone(urto_world *world, float x, float y, float width, float height);
urto_body kit_body(urto_world *world, urto_body_type type, float x, float y);
urto_body kit_box(urto_world *world, float x, float y, float width, float height,
                  const urto_collider_def *def);
urto_body kit_ball(urto_world *world, float x, float y, float radius, const urto_collider_def *def);
/* A body's first. */
urto_collider kit_collider(const urto_world *world, urto_body body);

/* ---- Words ---- */

void kit_caption(viewer_scene *scene, float x, float y, const char *text);
/* It keeps `above` the body. */
void kit_tag(viewer_scene *scene, urto_body body, float above, const char *text);
void kit_draw_captions(const viewer_scene *scene, viewer_sketch *sketch);

#endif

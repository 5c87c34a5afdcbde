/* A weightless ball flies between two walls and through a trigger, which changes its colour. */
#ifndef VIEWER_SCENES_BOUNCE_H
#define VIEWER_SCENES_BOUNCE_H

#include "viewer/scenes/scene.h"

extern const viewer_scene_type viewer_bounce_scene;

#endif

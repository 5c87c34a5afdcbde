/* A scene: a world, the game logic that goes with it, and how to look at it. Scenes use Urto's
 * public API and no SDL. */
#ifndef VIEWER_SCENES_SCENE_H
#define VIEWER_SCENES_SCENE_H

#include "viewer/camera.h"
#include "viewer/color.h"

#include <stdio.h>

typedef struct viewer_scene_type {
    const char *title;
    viewer_region view;     /* what the camera must show */
    double preview_seconds; /* how long it runs when there is no window */
    size_t state_size;
    /* Fills a default world. `state` starts as zeros; the scene tells `log` what happens. */
    bool (*build)(urto_world *world, void *state, FILE *log);
    viewer_color_fn *color; /* gets the state as its context; may be NULL */
} viewer_scene_type;

typedef struct viewer_scene {
    const viewer_scene_type *type;
    urto_world *world;
    void *state;
} viewer_scene;

/* Returns false, with nothing left to destroy, on failure. */
bool viewer_scene_create(viewer_scene *scene, const viewer_scene_type *type, FILE *log);
void viewer_scene_destroy(viewer_scene *scene);

#endif

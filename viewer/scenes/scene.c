#include "viewer/scenes/scene.h"

#include "urto/world.h"

#include <stdlib.h>

bool viewer_scene_create(viewer_scene *scene, const viewer_scene_type *type, FILE *log) {
    *scene = (viewer_scene){type, urto_world_create(NULL), calloc(1, type->state_size)};
    bool has_state = scene->state || type->state_size == 0;
    if (scene->world && has_state && type->build(scene->world, scene->state, log))
        return true;
    viewer_scene_destroy(scene);
    return false;
}

void viewer_scene_destroy(viewer_scene *scene) {
    urto_world_destroy(scene->world);
    free(scene->state);
    *scene = (viewer_scene){0};
}

#include "viewer/headless.h"

#include "urto/world.h"

bool viewer_run_headless(viewer_scene *scene) {
    while (urto_world_time(scene->world) < scene->type->preview_seconds)
        if (urto_world_step(scene->world) != URTO_OK)
            return false;
    return true;
}

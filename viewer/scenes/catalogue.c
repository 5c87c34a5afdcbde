#include "viewer/scenes/catalogue.h"

#include <string.h>

#define ADDRESS(name) &viewer_##name##_scene,
static const viewer_scene_type *const scenes[] = {VIEWER_SCENES(ADDRESS)};
enum {
    OWN_COUNT = sizeof scenes / sizeof(const viewer_scene_type *)
};

int viewer_scene_count(void) { return OWN_COUNT + viewer_benchmark_count(); }

const viewer_scene_type *viewer_scene_at(int index) {
    if (index < 0 || index >= viewer_scene_count())
        return NULL;
    return index < OWN_COUNT ? scenes[index] : viewer_benchmark_at(index - OWN_COUNT);
}

const viewer_scene_type *viewer_scene_named(const char *name) {
    for (int i = 0; i < viewer_scene_count(); i++)
        if (strcmp(viewer_scene_at(i)->name, name) == 0)
            return viewer_scene_at(i);
    return NULL;
}

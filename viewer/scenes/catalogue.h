/* The scenes that come with the viewer, in the picker's order. */
#ifndef VIEWER_SCENES_CATALOGUE_H
#define VIEWER_SCENES_CATALOGUE_H

#include "viewer/scenes/scene.h"

/* SCENE(x) stands for viewer_x_scene. The first is the default, and a group stays together. */
/* clang-format off */
#define VIEWER_SCENES(SCENE) \
    SCENE(bounce) SCENE(bodies) SCENE(materials) SCENE(motion) SCENE(sleep) SCENE(layers) SCENE(events) SCENE(why) \
    SCENE(shapes) SCENE(tiles) SCENE(surfaces) \
    SCENE(joints) SCENE(bridge) SCENE(ragdoll) SCENE(car) \
    SCENE(platformer) SCENE(effectors) SCENE(explosion) SCENE(fracture) SCENE(overpass) \
    SCENE(rays) SCENE(casts) SCENE(overlaps) \
    SCENE(outlines) SCENE(figures) SCENE(bounds) \
    SCENE(masks) SCENE(tracing) SCENE(terrain) \
    SCENE(volumes) SCENE(meshes) \
    /* Curves and tracks */ \
    SCENE(spline) SCENE(track) \
    SCENE(bullets) SCENE(accuracy) SCENE(replay)
/* clang-format on */

#define VIEWER_DECLARE_SCENE(name) extern const viewer_scene_type viewer_##name##_scene;
VIEWER_SCENES(VIEWER_DECLARE_SCENE)

/* The benchmarks follow those. They are tests, so tests/bench/picker defines these two. */
int viewer_benchmark_count(void);
const viewer_scene_type *viewer_benchmark_at(int index);

#endif

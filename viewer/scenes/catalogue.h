/* The scenes that come with the viewer, in the picker's order. */
#ifndef VIEWER_SCENES_CATALOGUE_H
#define VIEWER_SCENES_CATALOGUE_H

#include "viewer/scenes/scene.h"

/* SCENE(x) stands for viewer_x_scene. The first is the default, and a group stays together. */
/* clang-format off */
#define VIEWER_SCENES(SCENE) \
    /* Basics */ \
    SCENE(bounce) \
    /* Shapes */ \
    /* Joints */ \
    /* Gameplay */ \
    /* Geometry */ \
    /* Curves and tracks */ \
    /* Simulation */ \
    /* The benchmarks follow. */
/* clang-format on */

#define VIEWER_DECLARE_SCENE(name) extern const viewer_scene_type viewer_##name##_scene;
VIEWER_SCENES(VIEWER_DECLARE_SCENE)

#endif

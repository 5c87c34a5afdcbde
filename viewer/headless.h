/* Running a scene with no window. */
#ifndef VIEWER_HEADLESS_H
#define VIEWER_HEADLESS_H

#include "viewer/scenes/scene.h"

/* Steps through the scene's preview as fast as it can. Returns false if a step fails. */
bool viewer_run_headless(viewer_scene *scene);

#endif

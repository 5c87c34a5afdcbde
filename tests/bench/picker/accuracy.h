/* Any case of the accuracy benchmark, as a scene of the viewer. */
#ifndef BENCH_PICKER_ACCURACY_H
#define BENCH_PICKER_ACCURACY_H

#include "viewer/scenes/scene.h"

extern const viewer_scene_type accuracy_picker_scene;

#endif

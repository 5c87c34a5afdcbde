/* A scene's controls, as widgets and as arguments. */
#ifndef VIEWER_PROGRAM_CONTROLS_H
#define VIEWER_PROGRAM_CONTROLS_H

#include "viewer/scenes/scene.h"
#include "viewer/widgets/ui.h"

#include <stdio.h>

int viewer_control_count(const viewer_scene_type *scene);
/* In a row of the current column. True if the user changed it. */
bool viewer_control_widget(viewer_ui *ui, const viewer_control *control, float *value);
/* Sets one of the scene's `controls` from "LABEL=VALUE". False, having written why. */
bool viewer_control_parse(const viewer_scene_type *scene, float *controls, const char *setting,
                          FILE *errors);

#endif

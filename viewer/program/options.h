/* urto-viewer's command line. */
#ifndef VIEWER_PROGRAM_OPTIONS_H
#define VIEWER_PROGRAM_OPTIONS_H

#include "urto/viewer.h"
#include "viewer/scenes/scene.h"

#include <stdio.h>

enum {
    VIEWER_MAX_REPEATS = 16
};

typedef struct viewer_options {
    bool help, version, list, headless;
    const char *file, *screenshot, *save, *svg;
    const viewer_scene_type *scene; /* NULL when there is a file */
    float controls[VIEWER_MAX_CONTROLS];
    int steps; /* -1 if not given */
    int back;

    urto_viewer_def def;
    unsigned show; /* besides what the scene shows */
    bool hide_panels, show_picker, show_help;
    int upper_tab, lower_tab; /* -1 if not given */
    bool edit;
    urto_vec2 picks[2];
    int pick_count;

    const char *settings[VIEWER_MAX_REPEATS]; /* of controls, until the scene is known */
    int setting_count;
} viewer_options;

/* False, having written why to `errors`. */
bool viewer_options_parse(viewer_options *options, int argc, char **argv, FILE *errors);
void viewer_options_usage(FILE *out);

/* Reads exactly `count` finite numbers with `separator` between them. */
bool viewer_numbers_parse(const char *text, char separator, float *numbers, int count);

#endif

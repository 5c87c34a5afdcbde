/* Stands in for the viewer's sketch: it fails on a number that is not finite, and keeps count. */
#ifndef URTO_TESTS_VIEWER_SCENES_TALLY_H
#define URTO_TESTS_VIEWER_SCENES_TALLY_H

#include "tests/viewer/scenes/play.h"

struct viewer_sketch {
    int strokes;
    double area[KIT_GREY + 1]; /* that urto_viewer_sketch_fill covered in each hue */
    double sum;                /* of all coordinates, to tell two pictures apart */
    char labels[2048];         /* a line each */
};

/* Calls all that the viewer calls for a frame. */
viewer_sketch tally_scene(const viewer_scene *scene);

#endif

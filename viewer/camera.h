/* The map from the world, where y points up, to the screen's pixels, where it points down. */
#ifndef VIEWER_CAMERA_H
#define VIEWER_CAMERA_H

#include "urto/math.h"

/* A rectangle of the world. */
typedef struct viewer_region {
    urto_vec2 center, size;
} viewer_region;

typedef struct viewer_camera {
    urto_vec2 center; /* the world point in the middle of the screen */
    urto_vec2 screen_size;
    float pixels_per_unit;
} viewer_camera;

/* The closest camera that shows all of `region` on a screen of this many pixels. */
viewer_camera viewer_camera_fit(viewer_region region, int width, int height);
urto_vec2 viewer_camera_to_screen(const viewer_camera *camera, urto_vec2 world_point);

#endif

/* Colours, and how a scene picks its own for a collider. */
#ifndef VIEWER_COLOR_H
#define VIEWER_COLOR_H

#include "urto/handle.h"

typedef struct viewer_color {
    uint8_t red, green, blue, alpha;
} viewer_color;

/* Returns the colour to draw a collider in; `usual` is what its kind would get. */
typedef viewer_color viewer_color_fn(urto_collider collider, viewer_color usual,
                                     const void *context);

#endif

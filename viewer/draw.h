/* A picture of any world, made from the public API alone. */
#ifndef VIEWER_DRAW_H
#define VIEWER_DRAW_H

#include "viewer/camera.h"
#include "viewer/canvas.h"

/* Draws a grid and every enabled collider at its render pose, triggers translucent and on top.
 * `color` may be NULL. Returns false, with SDL's error set, on failure. */
bool viewer_draw_world(viewer_canvas *canvas, const viewer_camera *camera, const urto_world *world,
                       viewer_color_fn *color, const void *color_context);

#endif

/* Smooth filled shapes, in pixels, sent to an SDL renderer as batches of triangles. */
#ifndef VIEWER_CANVAS_H
#define VIEWER_CANVAS_H

#include "urto/math.h"
#include "viewer/color.h"

#include <SDL.h>

typedef struct viewer_canvas viewer_canvas;

typedef struct viewer_paint {
    viewer_color fill;
    viewer_color rim; /* a thin line just inside the shape's boundary */
} viewer_paint;

/* Returns NULL, with SDL's error set, when out of memory. */
viewer_canvas *viewer_canvas_create(SDL_Renderer *renderer);
void viewer_canvas_destroy(viewer_canvas *canvas);

/* Starts a picture, all of one colour. */
void viewer_canvas_begin(viewer_canvas *canvas, viewer_color background);
/* Covers whole pixels, so that thin lines stay sharp. */
void viewer_canvas_rectangle(viewer_canvas *canvas, SDL_Rect rectangle, viewer_color color);
/* A convex outline in either winding, thickened by `radius`: one point makes a circle, and two a
 * capsule. Repeated and collinear points are accepted. */
void viewer_canvas_convex(viewer_canvas *canvas, const urto_vec2 *points, int count, float radius,
                          viewer_paint paint);
/* Returns false, with SDL's error set, if any part of the picture could not be drawn. */
bool viewer_canvas_end(viewer_canvas *canvas);

#endif

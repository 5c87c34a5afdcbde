/* A sketch that draws on a canvas. */
#ifndef VIEWER_PAINT_SKETCH_CANVAS_H
#define VIEWER_PAINT_SKETCH_CANVAS_H

#include "viewer/paint/canvas.h"
#include "viewer/paint/sketch.h"

/* Fill it in; it owns nothing. It does not clip: set the canvas's clip to `area`. */
struct viewer_sketch {
    viewer_canvas *canvas;
    viewer_rect area;
    urto_vec2 center; /* the place in the world that is in the middle of `area` */
    float zoom;       /* points a world unit */
    bool y_down;
    bool interpolate; /* urto_viewer_sketch_collider uses render poses */
};

urto_vec2 urto_viewer_sketch_to_screen(const viewer_sketch *sketch, urto_vec2 in_world);
urto_vec2 urto_viewer_sketch_to_world(const viewer_sketch *sketch, urto_vec2 on_screen);

/* For urto_world_draw: a drawer that points to `sketch`, and the defaults with its view. */
urto_drawer urto_viewer_sketch_drawer(viewer_sketch *sketch);
urto_draw_def urto_viewer_sketch_draw_def(const viewer_sketch *sketch);

#endif

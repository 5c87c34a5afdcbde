/* What a canvas holds, for the files that draw on it. */
#ifndef VIEWER_PAINT_CANVAS_STATE_H
#define VIEWER_PAINT_CANVAS_STATE_H

#include "viewer/paint/batch.h"
#include "viewer/paint/contour.h"
#include "viewer/paint/font/atlas.h"
#include "viewer/paint/text.h"

struct viewer_canvas {
    float scale;
    viewer_rect clip;
    viewer_box view; /* the clip in pixels, with room for the outline of a shape cut to it */
    viewer_contour contour;
    viewer_atlas atlases[VIEWER_FONT_COUNT]; /* each is made when first needed at a scale */
    viewer_batch batch;
};

/* The pixels that a rectangle in points stands for. */
SDL_FRect urto_viewer_canvas_snap(const viewer_canvas *canvas, viewer_rect rect);

#endif

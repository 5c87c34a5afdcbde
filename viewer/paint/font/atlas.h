/* Every glyph at one size, in one picture. Lengths are in pixels. */
#ifndef VIEWER_PAINT_FONT_ATLAS_H
#define VIEWER_PAINT_FONT_ATLAS_H

#include "viewer/paint/font/glyphs.h"
#include "viewer/paint/font/strokes.h"
#include "viewer/paint/raster.h"

typedef struct viewer_glyph {
    SDL_Rect cell;     /* in the stencil */
    int offset;        /* from the pen to the left of the cell */
    int width;         /* how far it moves the pen, before the gap */
    float left, right; /* the room that it wants beside it */
} viewer_glyph;

/* All zeros is empty. */
typedef struct viewer_atlas {
    viewer_face face;
    int baseline; /* below the top of a cell */
    viewer_stencil stencil;
    viewer_glyph glyphs[VIEWER_GLYPH_COUNT];
} viewer_atlas;

/* Returns false, with SDL's error set, when out of memory. */
bool urto_viewer_atlas_build(viewer_atlas *atlas, viewer_face face);
void urto_viewer_atlas_release(viewer_atlas *atlas);
/* Between two glyphs, by their indices. */
int urto_viewer_atlas_gap(const viewer_atlas *atlas, int before, int after);

#endif

/* Triangles drawn into memory as a graphics card would. SDL's software renderer rounds vertices to
 * whole pixels, which undoes all smoothing, and makes a surface for each blended triangle. */
#ifndef VIEWER_PAINT_RASTER_H
#define VIEWER_PAINT_RASTER_H

#include <SDL.h>

/* How much of each pixel is covered. Its texture is made when a renderer first needs it. */
typedef struct viewer_stencil {
    uint8_t *coverage;
    int width, height;
    SDL_Texture *texture;
} viewer_stencil;

typedef struct viewer_raster {
    uint32_t *pixels; /* SDL_PIXELFORMAT_ARGB8888 */
    int width, height;
} viewer_raster;

/* As SDL_RenderGeometry with blending. `clip` is within the raster, and `stencil` may be NULL. */
void urto_viewer_raster_triangles(const viewer_raster *raster, SDL_Rect clip,
                                  const viewer_stencil *stencil, const SDL_Vertex *vertices,
                                  const int *indices, int index_count);

#endif

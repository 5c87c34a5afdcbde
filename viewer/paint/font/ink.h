/* Draws a glyph's strokes, and finds how much of each pixel they cover. */
#ifndef VIEWER_PAINT_FONT_INK_H
#define VIEWER_PAINT_FONT_INK_H

#include "viewer/paint/font/strokes.h"

/* A pixel is 16 rows of 16 bits, so strokes that overlap count once, to one part in 256. */
enum {
    VIEWER_INK_ROWS = 16
};

typedef struct viewer_ink {
    uint16_t *bits;    /* VIEWER_INK_ROWS for each pixel */
    int width, height; /* in pixels */
    urto_vec2 origin;  /* of the glyph, from the top left */
} viewer_ink;

void urto_viewer_ink_draw(const viewer_ink *ink, const viewer_strokes *glyph, urto_vec2 pen);
/* From 0 to 256. */
int urto_viewer_ink_coverage(const viewer_ink *ink, int x, int y);

#endif

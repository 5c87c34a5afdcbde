/* The font's design: the centre lines of each glyph's strokes, in hundredths of its size. */
#ifndef VIEWER_PAINT_FONT_GLYPHS_H
#define VIEWER_PAINT_FONT_GLYPHS_H

#include <stdint.h>

/* The heights of strokes that lie along the font's guide lines. */
enum {
    VIEWER_DESCENDER = -20,
    VIEWER_X_HEIGHT = 50,
    VIEWER_CAP_HEIGHT = 70,
    VIEWER_ASCENDER = 75,
};

/* Printable ASCII is first, in order, and the box for what is missing is last. */
enum {
    VIEWER_GLYPH_COUNT = 107
};

typedef struct viewer_glyph_design {
    uint32_t code;
    /* How its left and right sides look, which sets the room that they need:
     * '|' straight, 'o' round, 'v' slanting or open, and '.' for punctuation. */
    char sides[3];
    /* M moves and L draws a line, to x y. Q and C are Bezier curves. H and V are quarters of an
     * oval, which set out horizontally or vertically. D is a dot. */
    const char *strokes;
} viewer_glyph_design;

const viewer_glyph_design *urto_viewer_glyph_design_at(int index);
int urto_viewer_glyph_index(uint32_t code);

#endif

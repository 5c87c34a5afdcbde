/* A glyph's strokes at one size, fitted to the pixel grid. Lengths are in pixels, with y up from
 * the baseline and x from the left of the ink. */
#ifndef VIEWER_PAINT_FONT_STROKES_H
#define VIEWER_PAINT_FONT_STROKES_H

#include "urto/math.h"

enum {
    VIEWER_MOST_STROKES = 16
};

typedef struct viewer_face {
    float size;
    urto_vec2 pen; /* the thickness of upright strokes, and of level ones */
    float descent, x_height, cap_height, ascent; /* to the outside of the ink; whole numbers */
} viewer_face;

typedef enum viewer_stroke_kind {
    VIEWER_STROKE_LINE,
    VIEWER_STROKE_CURVE,
    VIEWER_STROKE_DOT,
} viewer_stroke_kind;

typedef struct viewer_stroke {
    viewer_stroke_kind kind;
    urto_vec2 points[4]; /* of a cubic Bezier curve */
} viewer_stroke;

typedef struct viewer_strokes {
    viewer_stroke strokes[VIEWER_MOST_STROKES];
    int count;
    float width; /* of the ink */
} viewer_strokes;

/* `weight` is the thickness of a stem, as a share of the size. */
viewer_face urto_viewer_face_of(float size, float weight);
/* `design` is as in glyphs.h. */
void urto_viewer_strokes_fit(viewer_strokes *glyph, const char *design, const viewer_face *face);

#endif

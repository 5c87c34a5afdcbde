#include "viewer/paint/font/strokes.h"

#include "viewer/paint/font/glyphs.h"

#include <math.h>
#include <stdlib.h>

#define SQUARENESS 0.6f /* of ovals; 0.55 would make ellipses */
#define MOST_KEYS (2 * VIEWER_MOST_STROKES + 5)

viewer_face urto_viewer_face_of(float size, float weight) {
    float stem = fmaxf(roundf(size * weight * 2) / 2, 1);
    float bar = fmaxf(roundf(size * weight * 0.86f * 2) / 2, 1);
    return (viewer_face){size,
                         {stem, bar},
                         .descent = roundf(size * 0.21f),
                         .x_height = roundf(size * 0.54f),
                         .cap_height = roundf(size * 0.72f),
                         .ascent = roundf(size * 0.775f)};
}

static urto_vec2 read_point(const char **text) {
    char *end;
    long x = strtol(*text, &end, 10), y = strtol(end, &end, 10);
    *text = end;
    return (urto_vec2){(float)x, (float)y};
}

static viewer_stroke curve_by(urto_vec2 from, urto_vec2 corner, urto_vec2 to, float pull) {
    return (viewer_stroke){
        VIEWER_STROKE_CURVE,
        {from, urto_vec2_lerp(from, corner, pull), urto_vec2_lerp(to, corner, pull), to}};
}

static viewer_stroke read_stroke(char command, urto_vec2 from, const char **text) {
    urto_vec2 to = read_point(text);
    switch (command) {
    case 'L':
        return (viewer_stroke){VIEWER_STROKE_LINE, {from, to, from, to}};
    case 'H':
        return curve_by(from, (urto_vec2){to.x, from.y}, to, SQUARENESS);
    case 'V':
        return curve_by(from, (urto_vec2){from.x, to.y}, to, SQUARENESS);
    case 'Q':
        return curve_by(from, to, read_point(text), 2.0f / 3);
    case 'C': {
        urto_vec2 second = read_point(text);
        return (viewer_stroke){VIEWER_STROKE_CURVE, {from, to, second, read_point(text)}};
    }
    default:
        return (viewer_stroke){VIEWER_STROKE_DOT, {to, to, to, to}};
    }
}

static void read_strokes(viewer_strokes *glyph, const char *text) {
    urto_vec2 pen = {0, 0};
    glyph->count = 0;
    while (*text && glyph->count < VIEWER_MOST_STROKES) {
        char command = *text++;
        if (command == ' ')
            continue;
        viewer_stroke stroke = read_stroke(command, pen, &text);
        pen = stroke.points[3];
        if (command != 'M')
            glyph->strokes[glyph->count++] = stroke;
    }
}

/* Places along one axis that are pinned to pixels. What is between them is stretched to suit. */
typedef struct keys {
    float design[MOST_KEYS], fitted[MOST_KEYS];
    int count;
} keys;

static void pin(keys *axis, float design, float fitted) {
    for (int i = 0; i < axis->count; i++)
        if (axis->design[i] == design)
            return;
    int at = axis->count++;
    for (; at > 0 && axis->design[at - 1] > design; at--) {
        axis->design[at] = axis->design[at - 1];
        axis->fitted[at] = axis->fitted[at - 1];
    }
    axis->design[at] = design;
    axis->fitted[at] = fitted;
}

static float place(const keys *axis, float design, float scale) {
    int above = 0;
    while (above < axis->count && axis->design[above] < design)
        above++;
    if (above == 0 || above == axis->count) {
        int nearest = above == 0 ? 0 : above - 1;
        return axis->fitted[nearest] + (design - axis->design[nearest]) * scale;
    }
    int below = above - 1;
    float share = (design - axis->design[below]) / (axis->design[above] - axis->design[below]);
    return axis->fitted[below] + (axis->fitted[above] - axis->fitted[below]) * share;
}

/* The guide lines, and then wherever a stroke runs level. */
static keys pin_heights(const viewer_strokes *glyph, const viewer_face *face) {
    float half = face->pen.y / 2;
    keys guides = {0};
    pin(&guides, VIEWER_DESCENDER, half - face->descent);
    pin(&guides, 0, half);
    pin(&guides, VIEWER_X_HEIGHT, face->x_height - half);
    pin(&guides, VIEWER_CAP_HEIGHT, face->cap_height - half);
    pin(&guides, VIEWER_ASCENDER, face->ascent - half);
    keys heights = guides;
    for (int i = 0; i < 2 * glyph->count; i++) {
        const urto_vec2 *end = &glyph->strokes[i / 2].points[i % 2 ? 2 : 0];
        if (end[0].y == end[1].y)
            pin(&heights, end->y, roundf(place(&guides, end->y, face->size / 100) - half) + half);
    }
    return heights;
}

/* Both sides, and wherever a stroke runs upright. It is the gaps between them that are rounded,
 * so that equal gaps stay equal. */
static keys pin_stems(const viewer_strokes *glyph, const viewer_face *face) {
    keys stems = {0};
    float left = INFINITY, right = -INFINITY;
    for (int i = 0; i < 2 * glyph->count; i++) {
        const urto_vec2 *end = &glyph->strokes[i / 2].points[i % 2 ? 2 : 0];
        left = fminf(left, end[i % 2].x);
        right = fmaxf(right, end[i % 2].x);
        if (end[0].x == end[1].x)
            pin(&stems, end->x, 0);
    }
    pin(&stems, left, 0);
    pin(&stems, right, 0);
    float scale = (face->size + 2 * (face->pen.x - face->size / 12)) / 100;
    stems.fitted[0] = face->pen.x / 2;
    for (int i = 1; i < stems.count; i++)
        stems.fitted[i] =
            stems.fitted[i - 1] + roundf((stems.design[i] - stems.design[i - 1]) * scale);
    return stems;
}

void urto_viewer_strokes_fit(viewer_strokes *glyph, const char *design, const viewer_face *face) {
    read_strokes(glyph, design);
    glyph->width = 0;
    if (glyph->count == 0)
        return;
    keys stems = pin_stems(glyph, face), heights = pin_heights(glyph, face);
    float scale = face->size / 100;
    for (int i = 0; i < 4 * glyph->count; i++) {
        urto_vec2 *point = &glyph->strokes[i / 4].points[i % 4];
        *point = (urto_vec2){place(&stems, point->x, scale), place(&heights, point->y, scale)};
    }
    glyph->width = stems.fitted[stems.count - 1] + face->pen.x / 2;
}

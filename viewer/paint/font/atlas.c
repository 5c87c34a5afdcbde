#include "viewer/paint/font/atlas.h"

#include "viewer/paint/font/ink.h"

#include <math.h>
#include <string.h>

#define COLUMNS 12
#define WIDEST_GLYPH 1.1f /* these two are shares of the size */
#define SPACE 0.22f
/* Blending in sRGB thins light strokes on a dark ground, so partial coverage is raised. */
#define GAMMA 0.78f

static float room_beside(char look, float size) {
    switch (look) {
    case '|':
        return 0.074f * size;
    case 'o':
        return 0.052f * size;
    case '.':
        return 0.085f * size;
    default:
        return 0.02f * size;
    }
}

static int whole(float length) { return (int)floorf(length + 0.4f); }

static bool is_digit(uint32_t code) { return code >= '0' && code <= '9'; }

static void copy_ink(viewer_atlas *atlas, SDL_Rect cell, const viewer_ink *ink,
                     const uint8_t *tones) {
    for (int y = 0; y < cell.h; y++)
        for (int x = 0; x < cell.w; x++)
            atlas->stencil.coverage[(cell.y + y) * atlas->stencil.width + cell.x + x] =
                tones[urto_viewer_ink_coverage(ink, x, y)];
}

static void add_glyph(viewer_atlas *atlas, int index, viewer_ink ink, const uint8_t *tones) {
    const viewer_glyph_design *design = urto_viewer_glyph_design_at(index);
    float size = atlas->face.size;
    viewer_strokes strokes;
    urto_viewer_strokes_fit(&strokes, design->strokes, &atlas->face);
    int margin = (int)ink.origin.x;
    viewer_glyph *glyph = &atlas->glyphs[index];
    *glyph = (viewer_glyph){.cell = {index % COLUMNS * ink.width, index / COLUMNS * ink.height,
                                     SDL_min((int)ceilf(strokes.width) + 2 * margin, ink.width),
                                     ink.height},
                            .offset = -margin,
                            .width = whole(design->code == ' ' ? SPACE * size : strokes.width),
                            .left = room_beside(design->sides[0], size),
                            .right = room_beside(design->sides[1], size)};
    if (is_digit(design->code)) {
        int zero_width = atlas->glyphs[urto_viewer_glyph_index('0')].width;
        glyph->offset += (zero_width - glyph->width) / 2;
        glyph->width = zero_width;
        glyph->left = glyph->right = room_beside('|', size) * 0.84f;
    }
    ink.width = glyph->cell.w;
    urto_viewer_ink_draw(&ink, &strokes, atlas->face.pen);
    copy_ink(atlas, glyph->cell, &ink, tones);
}

bool urto_viewer_atlas_build(viewer_atlas *atlas, viewer_face face) {
    int margin = 1 + (int)(face.size / 24);
    atlas->face = face;
    atlas->baseline = (int)face.ascent + 2 * margin;
    viewer_ink ink = {.width = (int)(face.size * WIDEST_GLYPH) + 2 * margin + 1,
                      .height = atlas->baseline + (int)face.descent + margin,
                      .origin = {(float)margin, (float)atlas->baseline}};
    int width = COLUMNS * ink.width, height = (VIEWER_GLYPH_COUNT / COLUMNS + 1) * ink.height;
    ink.bits =
        SDL_calloc((size_t)ink.width * (size_t)ink.height, VIEWER_INK_ROWS * sizeof *ink.bits);
    uint8_t *coverage = ink.bits ? SDL_calloc((size_t)width, (size_t)height) : NULL;
    if (coverage) {
        atlas->stencil = (viewer_stencil){coverage, width, height, NULL};
        uint8_t tones[257];
        for (int i = 0; i <= 256; i++)
            tones[i] = (uint8_t)lrintf(255 * powf((float)i / 256, GAMMA));
        for (int i = 0; i < VIEWER_GLYPH_COUNT; i++)
            add_glyph(atlas, i, ink, tones);
    } else {
        SDL_OutOfMemory();
    }
    SDL_free(ink.bits);
    return coverage != NULL;
}

void urto_viewer_atlas_release(viewer_atlas *atlas) {
    if (atlas->stencil.texture)
        SDL_DestroyTexture(atlas->stencil.texture);
    SDL_free(atlas->stencil.coverage);
    atlas->stencil = (viewer_stencil){0};
}

static bool is_among(int index, const char *letters) {
    return index <= '~' - ' ' && strchr(letters, ' ' + index) != NULL;
}

int urto_viewer_atlas_gap(const viewer_atlas *atlas, int before, int after) {
    int gap = whole(atlas->glyphs[before].right + atlas->glyphs[after].left);
    gap = SDL_max(gap, whole(atlas->face.pen.x * 0.5f + 0.1f));
    /* A low letter tucks in under an overhang. */
    if (is_among(before, "FTVWY") && is_among(after, "acdegoqrsuy.,"))
        gap -= whole(atlas->face.size * 0.06f);
    return gap;
}

#include "viewer/paint/canvas_state.h"

#include <math.h>
#include <string.h>

#define NO_GLYPH (-1)

static const struct {
    float size, weight, line_height;
} fonts[VIEWER_FONT_COUNT] = {
    [VIEWER_FONT_BODY] = {13, 0.082f, 18},
    [VIEWER_FONT_BOLD] = {13, 0.125f, 18},
    [VIEWER_FONT_SMALL] = {11, 0.085f, 15},
    [VIEWER_FONT_TITLE] = {17, 0.115f, 24},
};

/* NULL when out of memory, which fails the picture. */
static viewer_atlas *atlas_of(viewer_canvas *canvas, viewer_font font) {
    viewer_atlas *atlas = &canvas->atlases[font];
    if (atlas->stencil.coverage ||
        urto_viewer_atlas_build(
            atlas, urto_viewer_face_of(fonts[font].size * canvas->scale, fonts[font].weight)))
        return atlas;
    canvas->batch.failed = true;
    return NULL;
}

/* Reads one character of UTF-8. Whatever is malformed becomes a box. */
static int next_glyph(const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    uint32_t code = bytes[0];
    int length = 1;
    if (code >= 0xC0) {
        int wanted = 2 + (code >= 0xE0) + (code >= 0xF0);
        code &= 0x7FU >> wanted;
        for (; length < wanted && (bytes[length] & 0xC0) == 0x80; length++)
            code = code << 6 | (bytes[length] & 0x3FU);
        code = length == wanted && code >= 0x80 ? code : 0;
    } else if (code >= 0x80) {
        code = 0;
    }
    *text += length;
    return urto_viewer_glyph_index(code == '\t' || code == '\n' ? ' ' : code);
}

/* A stretch of text, measured in pixels. */
typedef struct run {
    const char *start, *end;
    int width, last_glyph;
} run;

static int advance(const viewer_atlas *atlas, int before, int glyph) {
    return (before == NO_GLYPH ? 0 : urto_viewer_atlas_gap(atlas, before, glyph)) +
           atlas->glyphs[glyph].width;
}

static run extended(const viewer_atlas *atlas, run text) {
    int glyph = next_glyph(&text.end);
    text.width += advance(atlas, text.last_glyph, glyph);
    text.last_glyph = glyph;
    return text;
}

/* As much of `text` as fits in `room`. */
static run fitting(const viewer_atlas *atlas, const char *text, float room) {
    run fit = {text, text, 0, NO_GLYPH};
    while (*fit.end) {
        run longer = extended(atlas, fit);
        if ((float)longer.width > room)
            break;
        fit = longer;
    }
    return fit;
}

/* Where glyphs go, in pixels: `along` the baseline from `origin`. */
typedef struct pen {
    viewer_canvas *canvas;
    viewer_atlas *atlas;
    urto_color color;
    bool upright;
    urto_vec2 origin;
} pen;

static void draw_glyph(const pen *with, const viewer_glyph *glyph, int along) {
    viewer_stencil *stencil = &with->atlas->stencil;
    SDL_Rect cell = glyph->cell;
    float start = (float)(along + glyph->offset), rise = (float)with->atlas->baseline;
    float width = (float)cell.w, height = (float)cell.h;
    SDL_FRect box =
        with->upright
            ? (SDL_FRect){with->origin.x - rise, with->origin.y - start - width, height, width}
            : (SDL_FRect){with->origin.x + start, with->origin.y - rise, width, height};
    SDL_Vertex *corners = urto_viewer_batch_box(&with->canvas->batch, stencil, box, with->color);
    for (int i = 0; i < 4; i++) {
        int turned = (i + with->upright) % 4;
        int x = cell.x + (turned == 1 || turned == 2 ? cell.w : 0);
        int y = cell.y + (turned >= 2 ? cell.h : 0);
        corners[i].tex_coord =
            (SDL_FPoint){(float)x / (float)stencil->width, (float)y / (float)stencil->height};
    }
}

static void draw_run(const pen *with, run text, int along) {
    for (run drawn = {text.start, text.start, 0, NO_GLYPH}; drawn.end < text.end;) {
        drawn = extended(with->atlas, drawn);
        const viewer_glyph *glyph = &with->atlas->glyphs[drawn.last_glyph];
        if (drawn.last_glyph != urto_viewer_glyph_index(' '))
            draw_glyph(with, glyph, along + drawn.width - glyph->width);
    }
}

static bool is_seen(const viewer_canvas *canvas, viewer_rect box) {
    viewer_rect seen = urto_viewer_rect_overlap(urto_viewer_rect_inset(box, -8, -8), canvas->clip);
    return isfinite(box.x + box.y + box.width + box.height) && seen.width > 0 && seen.height > 0;
}

/* Capitals are centred across the box. */
static pen pen_in(viewer_canvas *canvas, viewer_rect box, viewer_text_style style, bool upright,
                  int width) {
    pen with = {canvas, &canvas->atlases[style.font], style.color, upright, {0, 0}};
    SDL_FRect pixels = urto_viewer_canvas_snap(canvas, box);
    float spare = (upright ? pixels.h : pixels.w) - (float)width;
    float indent = floorf(spare * (float)style.align / VIEWER_ALIGN_RIGHT);
    float drop = floorf(((upright ? pixels.w : pixels.h) + with.atlas->face.cap_height) / 2);
    with.origin = upright ? (urto_vec2){pixels.x + drop, pixels.y + pixels.h - indent}
                          : (urto_vec2){pixels.x + indent, pixels.y + drop};
    return with;
}

static bool draw_line(viewer_canvas *canvas, viewer_rect box, viewer_text_style style, bool upright,
                      const char *text) {
    const viewer_atlas *atlas = atlas_of(canvas, style.font);
    if (!atlas || !is_seen(canvas, box))
        return true;
    float room = (upright ? box.height : box.width) * canvas->scale + 0.5f;
    run shown = fitting(atlas, text, room), dots = {0};
    bool whole = *shown.end == '\0';
    int gap = 0;
    if (!whole) {
        dots = fitting(atlas, VIEWER_ELLIPSIS, room);
        gap = (int)atlas->face.pen.x;
        shown = fitting(atlas, text, room - (float)(dots.width + gap));
    }
    pen with = pen_in(canvas, box, style, upright, shown.width + gap + dots.width);
    draw_run(&with, shown, 0);
    if (!whole)
        draw_run(&with, dots, shown.width + gap);
    return whole;
}

bool urto_viewer_text_draw(viewer_canvas *canvas, viewer_rect box, viewer_text_style style,
                           const char *text) {
    return draw_line(canvas, box, style, false, text);
}

bool urto_viewer_text_draw_upright(viewer_canvas *canvas, viewer_rect box, viewer_text_style style,
                                   const char *text) {
    return draw_line(canvas, box, style, true, text);
}

float urto_viewer_text_width(viewer_canvas *canvas, viewer_font font, const char *text) {
    const viewer_atlas *atlas = atlas_of(canvas, font);
    return atlas ? (float)fitting(atlas, text, INFINITY).width / canvas->scale : 0;
}

float urto_viewer_text_line_height(viewer_font font) { return fonts[font].line_height; }

/* Takes one line off `text`. A word longer than the line is broken. */
static run next_line(const viewer_atlas *atlas, const char **text, float room) {
    run line = {*text, *text, 0, NO_GLYPH}, words = line;
    while (*line.end && *line.end != '\n') {
        if (*line.end == ' ')
            words = line;
        run longer = extended(atlas, line);
        if ((float)longer.width > room && line.end > line.start) {
            line = words.end > words.start ? words : line;
            break;
        }
        line = longer;
    }
    *text = line.end + strspn(line.end, " ");
    *text += **text == '\n';
    return line;
}

float urto_viewer_text_wrap(viewer_canvas *canvas, viewer_rect box, viewer_text_style style,
                            const char *text) {
    const viewer_atlas *atlas = atlas_of(canvas, style.font);
    viewer_rect row = {box.x, box.y, box.width, fonts[style.font].line_height};
    float height = 0;
    while (atlas && *text) {
        run line = next_line(atlas, &text, box.width * canvas->scale + 0.5f);
        row.y = box.y + height;
        if (style.color.alpha > 0 && is_seen(canvas, row)) {
            pen with = pen_in(canvas, row, style, false, line.width);
            draw_run(&with, line, 0);
        }
        height += row.height;
    }
    return height;
}

float urto_viewer_text_height(viewer_canvas *canvas, viewer_font font, float width,
                              const char *text) {
    return urto_viewer_text_wrap(canvas, (viewer_rect){.width = width},
                                 (viewer_text_style){.font = font}, text);
}

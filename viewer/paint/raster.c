#include "viewer/paint/raster.h"

#include <stdbool.h>

/* A quantity that is linear over a triangle, from its value at the top corner. */
typedef struct ramp {
    float value, per_x, per_y;
} ramp;

typedef struct triangle {
    const SDL_Vertex *top, *middle, *bottom;
    float inverse_area;
    bool one_hue, one_alpha;
    ramp red, green, blue, alpha, u, v;
} triangle;

static ramp ramp_of(const triangle *shape, float top, float middle, float bottom) {
    SDL_FPoint a = shape->top->position, b = shape->middle->position, c = shape->bottom->position;
    float to_b = (middle - top) * shape->inverse_area, to_c = (bottom - top) * shape->inverse_area;
    return (ramp){top, to_b * (c.y - a.y) - to_c * (b.y - a.y),
                  to_c * (b.x - a.x) - to_b * (c.x - a.x)};
}

static int sample(ramp on, SDL_FPoint offset, float most) {
    float value = on.value + on.per_x * offset.x + on.per_y * offset.y;
    value = value > 0 ? value : 0;
    return (int)(value < most ? value : most);
}

static uint32_t sample_byte(ramp on, SDL_FPoint offset) {
    on.value += 0.5f;
    return (uint32_t)sample(on, offset, 255);
}

static uint32_t hue_of(SDL_Color color) {
    return (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

static void find_ramps(triangle *shape, const viewer_stencil *stencil) {
    const SDL_Vertex *a = shape->top, *b = shape->middle, *c = shape->bottom;
    shape->one_hue = hue_of(a->color) == hue_of(b->color) && hue_of(a->color) == hue_of(c->color);
    shape->one_alpha = a->color.a == b->color.a && a->color.a == c->color.a;
    shape->alpha = ramp_of(shape, a->color.a, b->color.a, c->color.a);
    if (!shape->one_hue) {
        shape->red = ramp_of(shape, a->color.r, b->color.r, c->color.r);
        shape->green = ramp_of(shape, a->color.g, b->color.g, c->color.g);
        shape->blue = ramp_of(shape, a->color.b, b->color.b, c->color.b);
    }
    if (stencil) {
        float width = (float)stencil->width, height = (float)stencil->height;
        shape->u =
            ramp_of(shape, a->tex_coord.x * width, b->tex_coord.x * width, c->tex_coord.x * width);
        shape->v = ramp_of(shape, a->tex_coord.y * height, b->tex_coord.y * height,
                           c->tex_coord.y * height);
    }
}

/* Two channels at a time. */
static uint32_t blend(uint32_t under, uint32_t hue, uint32_t alpha) {
    const uint32_t pair = 0x00FF00FF, half = 0x00800080;
    uint32_t over = hue | 0xFF000000, share = alpha + (alpha >> 7), rest = 256 - share;
    uint32_t low = (over & pair) * share + (under & pair) * rest + half;
    uint32_t high = (over >> 8 & pair) * share + (under >> 8 & pair) * rest + half;
    return (low >> 8 & pair) | (high & ~pair);
}

static void fill_span(uint32_t *pixels, int count, SDL_Color color) {
    uint32_t hue = hue_of(color);
    if (color.a == SDL_ALPHA_OPAQUE)
        SDL_memset4(pixels, hue | 0xFF000000, (size_t)count);
    else
        for (int i = 0; i < count; i++)
            pixels[i] = blend(pixels[i], hue, color.a);
}

static void shade_span(uint32_t *pixels, int count, const triangle *shape, SDL_FPoint offset,
                       const viewer_stencil *stencil) {
    uint32_t hue = hue_of(shape->top->color);
    for (int i = 0; i < count; i++) {
        uint32_t alpha = sample_byte(shape->alpha, offset);
        if (stencil) {
            int u = sample(shape->u, offset, (float)(stencil->width - 1));
            int v = sample(shape->v, offset, (float)(stencil->height - 1));
            alpha = alpha * stencil->coverage[v * stencil->width + u] / 255;
        }
        if (!shape->one_hue)
            hue = sample_byte(shape->red, offset) << 16 | sample_byte(shape->green, offset) << 8 |
                  sample_byte(shape->blue, offset);
        pixels[i] = blend(pixels[i], hue, alpha);
        offset.x += 1;
    }
}

/* The first pixel whose centre is at or past `place`, from `least` to `least + count`. */
static int first_pixel(float place, int least, int count) {
    float low = (float)least, high = (float)(least + count);
    place -= 0.5f;
    place = place > low ? place : low;
    place = place < high ? place : high;
    int whole = (int)place;
    return whole + ((float)whole < place);
}

static float slope(SDL_FPoint upper, SDL_FPoint lower) {
    return lower.y > upper.y ? (lower.x - upper.x) / (lower.y - upper.y) : 0;
}

/* A side is always followed from its upper end, so two triangles that share it agree on it. */
static void fill_rows(const viewer_raster *raster, SDL_Rect clip, const viewer_stencil *stencil,
                      const triangle *shape, int first_row, int end_row) {
    SDL_FPoint a = shape->top->position, b = shape->middle->position, c = shape->bottom->position;
    float long_slope = slope(a, c), upper_slope = slope(a, b), lower_slope = slope(b, c);
    for (int row = first_row; row < end_row; row++) {
        float y = (float)row + 0.5f;
        float on_long = a.x + (y - a.y) * long_slope;
        float on_short = y < b.y ? a.x + (y - a.y) * upper_slope : b.x + (y - b.y) * lower_slope;
        int first = first_pixel(SDL_min(on_long, on_short), clip.x, clip.w);
        int count = first_pixel(SDL_max(on_long, on_short), clip.x, clip.w) - first;
        if (count == 0)
            continue;
        uint32_t *pixels = raster->pixels + (size_t)row * (size_t)raster->width + first;
        if (shape->one_hue && shape->one_alpha && !stencil)
            fill_span(pixels, count, shape->top->color);
        else
            shade_span(pixels, count, shape, (SDL_FPoint){(float)first + 0.5f - a.x, y - a.y},
                       stencil);
    }
}

static void order(const SDL_Vertex **upper, const SDL_Vertex **lower) {
    const SDL_Vertex *first = *upper, *second = *lower;
    bool swap = first->position.y > second->position.y;
    *upper = swap ? second : first;
    *lower = swap ? first : second;
}

void urto_viewer_raster_triangles(const viewer_raster *raster, SDL_Rect clip,
                                  const viewer_stencil *stencil, const SDL_Vertex *vertices,
                                  const int *indices, int index_count) {
    triangle shape = {0};
    for (int i = 0; i < index_count; i += 3) {
        shape.top = &vertices[indices[i]];
        shape.middle = &vertices[indices[i + 1]];
        shape.bottom = &vertices[indices[i + 2]];
        order(&shape.top, &shape.middle);
        order(&shape.middle, &shape.bottom);
        order(&shape.top, &shape.middle);
        SDL_FPoint a = shape.top->position, b = shape.middle->position, c = shape.bottom->position;
        int first_row = first_pixel(a.y, clip.y, clip.h);
        int end_row = first_pixel(c.y, clip.y, clip.h);
        float area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
        if (first_row == end_row || area == 0)
            continue;
        shape.inverse_area = 1 / area;
        find_ramps(&shape, stencil);
        fill_rows(raster, clip, stencil, &shape, first_row, end_row);
    }
}

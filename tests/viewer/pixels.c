#include "tests/viewer/pixels.h"

#include <stdlib.h>

sheet sheet_create(int width, int height) {
    sheet page;
    page.surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    assert_non_null(page.surface);
    page.renderer = SDL_CreateSoftwareRenderer(page.surface);
    assert_non_null(page.renderer);
    page.canvas = urto_viewer_canvas_create(page.renderer);
    assert_non_null(page.canvas);
    return page;
}

void sheet_destroy(sheet *page) {
    urto_viewer_canvas_destroy(page->canvas);
    SDL_DestroyRenderer(page->renderer);
    SDL_FreeSurface(page->surface);
}

urto_color pixel_at(SDL_Renderer *renderer, urto_vec2 place) {
    /* SDL reads nothing from outside the picture, and calls that a success. */
    int width = 0, height = 0;
    assert_int_equal(SDL_GetRendererOutputSize(renderer, &width, &height), 0);
    SDL_Rect pixel = {(int)place.x, (int)place.y, 1, 1};
    assert_between(pixel.x, 0, width - 1);
    assert_between(pixel.y, 0, height - 1);

    urto_color color = {0};
    assert_int_equal(
        SDL_RenderReadPixels(renderer, &pixel, SDL_PIXELFORMAT_RGBA32, &color, sizeof color), 0);
    return color;
}

bool same_color(urto_color a, urto_color b) {
    return abs(a.red - b.red) <= 2 && abs(a.green - b.green) <= 2 && abs(a.blue - b.blue) <= 2;
}

ink ink_within(const sheet *page, SDL_Rect area) {
    ink found = {.left = area.x + area.w, .top = area.y + area.h, .right = -1, .bottom = -1};
    assert_int_equal(SDL_RenderFlush(page->renderer), 0);
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint32_t *row =
            (const uint32_t *)page->surface->pixels + y * (ptrdiff_t)page->surface->w;
        for (int x = area.x; x < area.x + area.w; x++) {
            int level = (int)(row[x] >> 16 & 255);
            if (level <= 2)
                continue;
            found.area += (float)level / 255;
            found.partial += level > 20 && level < 235;
            found.full += level >= 253;
            found.digest =
                found.digest * 31 + (uint64_t)(level + 257 * (x - area.x) + 65537 * (y - area.y));
            found.left = SDL_min(found.left, x);
            found.right = SDL_max(found.right, x);
            found.top = SDL_min(found.top, y);
            found.bottom = SDL_max(found.bottom, y);
        }
    }
    return found;
}

ink finish_sheet(const sheet *page) {
    assert_true(urto_viewer_canvas_end(page->canvas));
    return ink_within(page, (SDL_Rect){0, 0, page->surface->w, page->surface->h});
}

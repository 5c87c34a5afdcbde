#include "tests/viewer/pixels.h"

#include <stdlib.h>

sheet sheet_create(int width, int height) {
    sheet page;
    page.surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    assert_non_null(page.surface);
    page.renderer = SDL_CreateSoftwareRenderer(page.surface);
    assert_non_null(page.renderer);
    page.canvas = viewer_canvas_create(page.renderer);
    assert_non_null(page.canvas);
    return page;
}

void sheet_destroy(sheet *page) {
    viewer_canvas_destroy(page->canvas);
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

/* A canvas in memory, drawn by SDL's software renderer, and the pixels that come out. */
#ifndef URTO_TESTS_VIEWER_PIXELS_H
#define URTO_TESTS_VIEWER_PIXELS_H

#include "tests/support/check.h"
#include "viewer/paint/canvas.h"

typedef struct sheet {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    viewer_canvas *canvas;
} sheet;

sheet sheet_create(int width, int height);
void sheet_destroy(sheet *page);

/* The red that is on a black sheet. */
typedef struct ink {
    float area;                   /* in whole pixels' worth */
    int partial, full;            /* pixels */
    int left, top, right, bottom; /* the outermost pixels with any */
    uint64_t digest;
} ink;

ink ink_within(const sheet *page, SDL_Rect area);
/* Ends the canvas's picture, and measures all of it. */
ink finish_sheet(const sheet *page);

urto_color pixel_at(SDL_Renderer *renderer, urto_vec2 place);
/* Within the rounding of a blend. Alpha is not compared. */
bool same_color(urto_color a, urto_color b);

static inline bool is_red(urto_color c) { return c.red > 180 && c.green < 110 && c.blue < 110; }
static inline bool is_blue(urto_color c) { return c.blue > 200 && c.red < 90 && c.green < 150; }
static inline bool is_white(urto_color c) { return c.red > 200 && c.green > 200 && c.blue > 200; }
static inline bool is_dark(urto_color c) { return c.red < 60 && c.green < 60 && c.blue < 60; }

#endif

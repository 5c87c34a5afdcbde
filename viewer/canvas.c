#include "viewer/canvas.h"

#include "viewer/contour.h"

#include <math.h>

#define BATCH_VERTICES (3 * 4096)
#define RIM_WIDTH 2.0f /* pixels */

struct viewer_canvas {
    SDL_Renderer *renderer;
    bool failed;
    viewer_corner *corners;
    size_t corner_capacity;
    int vertex_count;
    SDL_Vertex vertices[BATCH_VERTICES];
};

/* A copy of a contour, moved out by `offset` pixels. */
typedef struct ring {
    float offset;
    viewer_color color;
} ring;

viewer_canvas *viewer_canvas_create(SDL_Renderer *renderer) {
    viewer_canvas *canvas = SDL_calloc(1, sizeof *canvas);
    if (!canvas) {
        SDL_OutOfMemory();
        return NULL;
    }
    canvas->renderer = renderer;
    return canvas;
}

void viewer_canvas_destroy(viewer_canvas *canvas) {
    if (canvas)
        SDL_free(canvas->corners);
    SDL_free(canvas);
}

static void note_result(viewer_canvas *canvas, int sdl_result) {
    if (sdl_result != 0)
        canvas->failed = true;
}

static void flush(viewer_canvas *canvas) {
    if (canvas->vertex_count > 0)
        note_result(canvas, SDL_RenderGeometry(canvas->renderer, NULL, canvas->vertices,
                                               canvas->vertex_count, NULL, 0));
    canvas->vertex_count = 0;
}

static SDL_Vertex vertex(urto_vec2 point, viewer_color color) {
    return (SDL_Vertex){.position = {point.x, point.y},
                        .color = {color.red, color.green, color.blue, color.alpha}};
}

static void add_triangle(viewer_canvas *canvas, SDL_Vertex a, SDL_Vertex b, SDL_Vertex c) {
    if (canvas->vertex_count == BATCH_VERTICES)
        flush(canvas);
    canvas->vertices[canvas->vertex_count++] = a;
    canvas->vertices[canvas->vertex_count++] = b;
    canvas->vertices[canvas->vertex_count++] = c;
}

static void add_quad(viewer_canvas *canvas, SDL_Vertex a, SDL_Vertex b, SDL_Vertex c,
                     SDL_Vertex d) {
    add_triangle(canvas, a, b, c);
    add_triangle(canvas, a, c, d);
}

static SDL_Vertex ring_vertex(const viewer_contour *contour, int index, ring on) {
    viewer_corner corner = contour->corners[index % contour->count];
    float offset = fmaxf(on.offset, -contour->depth);
    return vertex(urto_vec2_add(corner.point, urto_vec2_scale(corner.outward, offset)), on.color);
}

static void fill_inside(viewer_canvas *canvas, const viewer_contour *contour, ring edge) {
    SDL_Vertex first = ring_vertex(contour, 0, edge);
    for (int i = 2; i < contour->count; i++)
        add_triangle(canvas, first, ring_vertex(contour, i - 1, edge),
                     ring_vertex(contour, i, edge));
}

static void fill_between(viewer_canvas *canvas, const viewer_contour *contour, ring inner,
                         ring outer) {
    for (int i = 0; i < contour->count; i++)
        add_quad(canvas, ring_vertex(contour, i, inner), ring_vertex(contour, i, outer),
                 ring_vertex(contour, i + 1, outer), ring_vertex(contour, i + 1, inner));
}

static bool reserve_corners(viewer_canvas *canvas, size_t count) {
    if (count <= canvas->corner_capacity)
        return true;
    viewer_corner *corners = SDL_realloc(canvas->corners, count * sizeof *corners);
    if (!corners) {
        note_result(canvas, SDL_OutOfMemory());
        return false;
    }
    canvas->corners = corners;
    canvas->corner_capacity = count;
    return true;
}

void viewer_canvas_begin(viewer_canvas *canvas, viewer_color background) {
    canvas->failed = false;
    canvas->vertex_count = 0;
    note_result(canvas, SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND));
    note_result(canvas, SDL_SetRenderDrawColor(canvas->renderer, background.red, background.green,
                                               background.blue, background.alpha));
    note_result(canvas, SDL_RenderClear(canvas->renderer));
}

void viewer_canvas_rectangle(viewer_canvas *canvas, SDL_Rect rectangle, viewer_color color) {
    float left = (float)rectangle.x, right = (float)(rectangle.x + rectangle.w);
    float top = (float)rectangle.y, bottom = (float)(rectangle.y + rectangle.h);
    add_quad(canvas, vertex((urto_vec2){left, top}, color), vertex((urto_vec2){right, top}, color),
             vertex((urto_vec2){right, bottom}, color), vertex((urto_vec2){left, bottom}, color));
}

/* SDL has no antialiasing, so each change of colour is a blend across a band one pixel wide. */
void viewer_canvas_convex(viewer_canvas *canvas, const urto_vec2 *points, int count, float radius,
                          viewer_paint paint) {
    if (!reserve_corners(canvas, viewer_contour_capacity(count)))
        return;
    viewer_contour contour = viewer_contour_trace(points, count, radius, canvas->corners);
    if (contour.count == 0)
        return;

    viewer_color clear = paint.rim;
    clear.alpha = 0;
    const ring rings[] = {
        {-RIM_WIDTH - 0.5f, paint.fill},
        {-RIM_WIDTH + 0.5f, paint.rim},
        {-0.5f, paint.rim},
        {0.5f, clear},
    };
    fill_inside(canvas, &contour, rings[0]);
    for (size_t i = 1; i < SDL_arraysize(rings); i++)
        fill_between(canvas, &contour, rings[i - 1], rings[i]);
}

bool viewer_canvas_end(viewer_canvas *canvas) {
    flush(canvas);
    return !canvas->failed;
}

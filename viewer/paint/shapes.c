/* SDL has no antialiasing, so each change of colour is a blend across a band one pixel wide.
 * The smaller a shape is on the screen, the fewer bands it gets. */
#include "viewer/paint/canvas_state.h"

#include <math.h>

#define OUTLINE_WIDTH 1.3f /* points */
#define SPECK_SIZE 2.5     /* pixels; a smaller shape is a plain square */
#define SOLID_DEPTH 2.3f   /* pixels; a shallower shape is all of one colour */
#define HAIRLINE_DEPTH 8   /* pixels; a shallower shape has an outline of one pixel */
#define CAPPED_WIDTH 2.75f /* pixels; a wider line has round ends */
#define RUN 1024           /* corners that go into the batch together */

/* A copy of a contour, moved out by `offset` pixels. */
typedef struct ring {
    float offset;
    urto_color color;
} ring;

static void add_corner(viewer_batch *batch, const viewer_corner *corner, ring on) {
    viewer_batch_vertex(batch, (float)corner->point.x + corner->outward.x * on.offset,
                        (float)corner->point.y + corner->outward.y * on.offset, on.color);
}

/* The inside of the first ring and the bands between the rings, for the sides from corner `start`
 * to corner `end`. The inside is a fan from corner 0. */
static void add_run(viewer_batch *batch, const viewer_contour *contour, const ring *rings,
                    int ring_count, int start, int end) {
    bool whole = end - start == contour->count;
    int corner_count = whole ? contour->count : end - start + 1;
    int hub = viewer_batch_reserve(batch, NULL, corner_count * ring_count + 1);
    if (start > 0)
        add_corner(batch, &contour->corners[0], rings[0]);
    int first = batch->vertex_count;
    for (int i = start; i < start + corner_count; i++)
        for (int k = 0; k < ring_count; k++)
            add_corner(batch, &contour->corners[i < contour->count ? i : 0], rings[k]);
    for (int i = start, here = first; i < end; i++, here += ring_count) {
        int next = whole && i + 1 == end ? first : here + ring_count;
        if (i > 0 && i + 1 < contour->count && rings[0].color.alpha > 0)
            viewer_batch_triangle(batch, hub, here, next);
        for (int k = 1; k < ring_count; k++)
            viewer_batch_quad(batch, here + k - 1, here + k, next + k, next + k - 1);
    }
}

static void add_rings(viewer_canvas *canvas, const ring *rings, int ring_count) {
    int count = canvas->contour.count;
    for (int start = 0; start < count; start += RUN)
        add_run(&canvas->batch, &canvas->contour, rings, ring_count, start,
                SDL_min(start + RUN, count));
}

/* What the two look like side by side from afar, when `b` takes `share` of the room. */
static urto_color mix(urto_color a, urto_color b, float share) {
    float of_a = (float)a.alpha * (1 - share), of_b = (float)b.alpha * share;
    float alpha = of_a + of_b, to_b = alpha > 0 ? of_b / alpha : 0;
    return (urto_color){(uint8_t)((float)a.red + (float)(b.red - a.red) * to_b),
                        (uint8_t)((float)a.green + (float)(b.green - a.green) * to_b),
                        (uint8_t)((float)a.blue + (float)(b.blue - a.blue) * to_b),
                        (uint8_t)(alpha + 0.5f)};
}

static urto_color from_afar(urto_color fill, urto_color outline) {
    return outline.alpha > 0 ? mix(fill, outline, 0.6f) : fill;
}

static void add_smooth(viewer_canvas *canvas, urto_color fill, urto_color outline, float width) {
    float depth = canvas->contour.depth;
    if (outline.alpha == 0 || (depth < SOLID_DEPTH && fill.alpha > 0) || depth < 1.5f) {
        urto_color color = from_afar(fill, outline);
        const ring solid[] = {{-SDL_min(depth, 0.5f), color}, {0.5f, viewer_faded(color, 0)}};
        add_rings(canvas, solid, 2);
        return;
    }
    urto_color clear = viewer_faded(outline, 0), inside = fill.alpha > 0 ? fill : clear;
    if (width <= 1 || depth < HAIRLINE_DEPTH) {
        const ring thin[] = {{-1.5f, inside}, {-0.5f, outline}, {0.5f, clear}};
        add_rings(canvas, thin, 3);
        return;
    }
    width = SDL_min(width, depth - 0.5f);
    const ring wide[] = {
        {-width - 0.5f, inside}, {-width + 0.5f, outline}, {-0.5f, outline}, {0.5f, clear}};
    add_rings(canvas, wide, 4);
}

/* It covers a pixel however small it is, so that no body is lost from sight. */
static void add_speck(viewer_canvas *canvas, viewer_box box, urto_color color) {
    float width = (float)SDL_max(box.max.x - box.min.x, 1);
    float height = (float)SDL_max(box.max.y - box.min.y, 1);
    SDL_FRect speck = {((float)(box.min.x + box.max.x) - width) / 2,
                       ((float)(box.min.y + box.max.y) - height) / 2, width, height};
    urto_viewer_batch_box(&canvas->batch, NULL, speck, color);
}

/* Along the contour's first side. One narrower than a pixel is fainter instead. */
static void add_strip(viewer_canvas *canvas, float width, urto_color color) {
    viewer_point from = canvas->contour.corners[0].point, to = canvas->contour.corners[1].point;
    double length = sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
    if (length == 0)
        return;
    urto_vec2 across = {(float)((to.y - from.y) / length), (float)((from.x - to.x) / length)};
    float core = SDL_max(width - 1, 0) / 2;
    urto_color solid = viewer_faded(color, SDL_min(width, 1)), clear = viewer_faded(color, 0);
    const ring bands[] = {{-core - 1, clear}, {-core, solid}, {core, solid}, {core + 1, clear}};
    viewer_batch *batch = &canvas->batch;
    int first = viewer_batch_reserve(batch, NULL, 8);
    for (int k = 0; k < 4; k++) {
        if (k == 2 && core == 0)
            continue;
        int here = batch->vertex_count;
        add_corner(batch, &(viewer_corner){from, across}, bands[k]);
        add_corner(batch, &(viewer_corner){to, across}, bands[k]);
        if (here > first)
            viewer_batch_quad(batch, here - 2, here - 1, here + 1, here);
    }
}

/* Loads the contour, and says whether any of it may be seen. */
static bool load(viewer_canvas *canvas, const urto_vec2 *points, int count, double radius,
                 viewer_box *box) {
    if (!urto_viewer_contour_load(&canvas->contour, points, count, canvas->scale, box))
        return false;
    *box = viewer_box_grown(*box, radius);
    return isfinite(radius) && viewer_boxes_meet(*box, canvas->view);
}

static void cut_to_view(viewer_canvas *canvas, viewer_box box) {
    if (!viewer_box_holds(canvas->view, box))
        urto_viewer_contour_cut(&canvas->contour, canvas->view);
}

static void draw_convex(viewer_canvas *canvas, const urto_vec2 *points, int count, float radius,
                        urto_color fill, urto_color outline, float outline_pixels) {
    viewer_contour *contour = &canvas->contour;
    double reach = radius < 0 ? 0 : (double)radius * (double)canvas->scale;
    viewer_box box;
    if (!load(canvas, points, count, reach, &box))
        return;
    if (box.max.x - box.min.x < SPECK_SIZE && box.max.y - box.min.y < SPECK_SIZE) {
        add_speck(canvas, box, from_afar(fill, outline));
        return;
    }
    if (count == 1 && reach < VIEWER_SMALL_CIRCLE) {
        urto_viewer_contour_circle(contour, contour->corners[0].point, reach);
        add_smooth(canvas, fill, outline, outline_pixels);
        return;
    }
    if (reach > 0) {
        urto_viewer_contour_tidy(contour);
        urto_viewer_contour_thicken(contour, reach, canvas->view);
    }
    cut_to_view(canvas, box);
    urto_viewer_contour_tidy(contour);
    if (contour->count == 2) {
        add_strip(canvas, 0.5f, from_afar(fill, outline));
    } else if (contour->count > 2) {
        urto_viewer_contour_measure(contour);
        add_smooth(canvas, fill, outline, outline_pixels);
    }
}

void urto_viewer_canvas_shape(viewer_canvas *canvas, const urto_vec2 *points, int count,
                              float radius, urto_color fill, urto_color outline) {
    draw_convex(canvas, points, count, radius, fill, outline, OUTLINE_WIDTH * canvas->scale);
}

void urto_viewer_canvas_rounded(viewer_canvas *canvas, viewer_rect rect, float radius,
                                urto_color fill, urto_color outline) {
    SDL_FRect box = urto_viewer_canvas_snap(canvas, rect);
    if (!(box.w > 0 && box.h > 0))
        return;
    float scale = canvas->scale;
    rect = (viewer_rect){box.x / scale, box.y / scale, box.w / scale, box.h / scale};
    radius = fminf(fmaxf(radius, 0), fminf(rect.width, rect.height) / 2);
    viewer_rect core = urto_viewer_rect_inset(rect, radius, radius);
    float right = core.x + core.width, bottom = core.y + core.height;
    const urto_vec2 corners[] = {
        {core.x, core.y}, {right, core.y}, {right, bottom}, {core.x, bottom}};
    draw_convex(canvas, corners, 4, radius, fill, outline, floorf(scale));
}

void urto_viewer_canvas_line(viewer_canvas *canvas, urto_vec2 from, urto_vec2 to, float width,
                             urto_color color) {
    const urto_vec2 ends[] = {from, to};
    float pixels = width * canvas->scale;
    viewer_box box;
    if (pixels > CAPPED_WIDTH) {
        draw_convex(canvas, ends, 2, width / 2, color, (urto_color){0}, 0);
    } else if (pixels > 0 && load(canvas, ends, 2, 0, &box)) {
        if (!viewer_box_holds(canvas->view, box)) {
            urto_viewer_contour_cut(&canvas->contour, canvas->view);
            urto_viewer_contour_tidy(&canvas->contour);
        }
        if (canvas->contour.count >= 2)
            add_strip(canvas, pixels, color);
    }
}

/* Returns how many vertices it added. */
static int add_plain(viewer_canvas *canvas, const urto_vec2 *points, int count, urto_color color) {
    viewer_box box;
    if (!load(canvas, points, count, 0, &box))
        return 0;
    cut_to_view(canvas, box);
    if (canvas->contour.count < 3)
        return 0;
    for (int i = 0; i < canvas->contour.count; i++)
        canvas->contour.corners[i].outward = (urto_vec2){0, 0};
    add_rings(canvas, &(ring){0, color}, 1);
    return canvas->contour.count;
}

void urto_viewer_canvas_fill(viewer_canvas *canvas, const urto_vec2 *points, int count,
                             urto_color color) {
    add_plain(canvas, points, count, color);
}

/* Twice the area that a point makes with two others. */
static double area_with(viewer_point point, urto_vec2 a, urto_vec2 b) {
    return fabs(((double)a.x - point.x) * ((double)b.y - point.y) -
                ((double)a.y - point.y) * ((double)b.x - point.x));
}

static SDL_Color color_within(const urto_vec2 points[3], const urto_color colors[3],
                              viewer_point at) {
    double red = 0, green = 0, blue = 0, alpha = 0, total = 0;
    for (int i = 0; i < 3; i++) {
        double weight = area_with(at, points[(i + 1) % 3], points[(i + 2) % 3]) + 1e-30;
        red += weight * colors[i].red;
        green += weight * colors[i].green;
        blue += weight * colors[i].blue;
        alpha += weight * colors[i].alpha;
        total += weight;
    }
    return (SDL_Color){(Uint8)lrint(red / total), (Uint8)lrint(green / total),
                       (Uint8)lrint(blue / total), (Uint8)lrint(alpha / total)};
}

void urto_viewer_canvas_triangle(viewer_canvas *canvas, const urto_vec2 points[3],
                                 const urto_color colors[3]) {
    int count = add_plain(canvas, points, 3, (urto_color){.alpha = 255});
    SDL_Vertex *vertices = &canvas->batch.vertices[canvas->batch.vertex_count - count];
    for (int i = 0; i < count; i++) {
        viewer_point at = canvas->contour.corners[i].point;
        at = (viewer_point){at.x / (double)canvas->scale, at.y / (double)canvas->scale};
        vertices[i].color = color_within(points, colors, at);
    }
}

#include "viewer/paint/sketch_canvas.h"
#include "viewer/paint/text.h"

#include <math.h>

#define THIN_LINE 1.2f /* points, like the two below */
#define ARROW_WIDTH 1.6f
#define ARROW_HEAD 9.0f
#define USUAL_POINTS 64

urto_vec2 urto_viewer_sketch_to_screen(const viewer_sketch *sketch, urto_vec2 in_world) {
    viewer_rect area = sketch->area;
    float down = sketch->y_down ? sketch->zoom : -sketch->zoom;
    return (urto_vec2){area.x + area.width / 2 + (in_world.x - sketch->center.x) * sketch->zoom,
                       area.y + area.height / 2 + (in_world.y - sketch->center.y) * down};
}

urto_vec2 urto_viewer_sketch_to_world(const viewer_sketch *sketch, urto_vec2 on_screen) {
    urto_vec2 offset = urto_vec2_sub(on_screen, urto_viewer_rect_center(sketch->area));
    float down = sketch->y_down ? sketch->zoom : -sketch->zoom;
    return (urto_vec2){sketch->center.x + offset.x / sketch->zoom,
                       sketch->center.y + offset.y / down};
}

float urto_viewer_sketch_pixel_size(const viewer_sketch *sketch) { return 1 / sketch->zoom; }

void urto_viewer_sketch_view(const viewer_sketch *sketch, urto_vec2 *min, urto_vec2 *max) {
    urto_vec2 half = {sketch->area.width / 2 / sketch->zoom,
                      sketch->area.height / 2 / sketch->zoom};
    *min = urto_vec2_sub(sketch->center, half);
    *max = urto_vec2_add(sketch->center, half);
}

/* Of a convex polygon with too many points, every few will do. Returns how many it wrote. */
static int project(const viewer_sketch *sketch, const urto_vec2 *points, int count,
                   urto_vec2 *projected, int capacity) {
    int stride = count > capacity ? (count - 1) / capacity + 1 : 1, written = 0;
    for (int i = 0; i < count; i += stride)
        projected[written++] = urto_viewer_sketch_to_screen(sketch, points[i]);
    return written;
}

/* With no `outline` it is a plain fill. */
static void draw_polygon(viewer_sketch *sketch, const urto_vec2 *points, int count, float radius,
                         urto_color fill, const urto_color *outline) {
    urto_vec2 usual[USUAL_POINTS];
    urto_vec2 *large = count > USUAL_POINTS ? SDL_malloc((size_t)count * sizeof *large) : NULL;
    urto_vec2 *projected = large ? large : usual;
    count = project(sketch, points, count, projected, large ? count : USUAL_POINTS);
    if (count > 0 && outline)
        urto_viewer_canvas_shape(sketch->canvas, projected, count, radius * sketch->zoom, fill,
                                 *outline);
    else if (count > 0)
        urto_viewer_canvas_fill(sketch->canvas, projected, count, fill);
    if (large)
        SDL_free(large);
}

void urto_viewer_sketch_shape(viewer_sketch *sketch, const urto_vec2 *points, int count,
                              float radius, urto_color fill, urto_color outline) {
    draw_polygon(sketch, points, count, radius, fill, &outline);
}

void urto_viewer_sketch_fill(viewer_sketch *sketch, const urto_vec2 *points, int count,
                             urto_color color) {
    draw_polygon(sketch, points, count, 0, color, NULL);
}

void urto_viewer_sketch_triangle(viewer_sketch *sketch, const urto_vec2 points[3],
                                 const urto_color colors[3]) {
    urto_vec2 projected[3];
    project(sketch, points, 3, projected, 3);
    urto_viewer_canvas_triangle(sketch->canvas, projected, colors);
}

void urto_viewer_sketch_line(viewer_sketch *sketch, urto_vec2 from, urto_vec2 to, float width,
                             urto_color color) {
    urto_viewer_canvas_line(sketch->canvas, urto_viewer_sketch_to_screen(sketch, from),
                            urto_viewer_sketch_to_screen(sketch, to), width, color);
}

void urto_viewer_sketch_arrow(viewer_sketch *sketch, urto_vec2 from, urto_vec2 to,
                              urto_color color) {
    urto_vec2 tail = urto_viewer_sketch_to_screen(sketch, from);
    urto_vec2 tip = urto_viewer_sketch_to_screen(sketch, to);
    float length = fminf(ARROW_HEAD, urto_vec2_distance(tail, tip) / 2);
    urto_vec2 back = urto_vec2_scale(urto_vec2_normalize(urto_vec2_sub(tail, tip)), length);
    urto_vec2 neck = urto_vec2_add(tip, back);
    urto_vec2 barb = urto_vec2_scale(urto_vec2_perpendicular(back), 0.42f);
    const urto_vec2 head[] = {tip, urto_vec2_add(neck, barb), urto_vec2_sub(neck, barb)};
    urto_viewer_canvas_line(sketch->canvas, tail, neck, ARROW_WIDTH, color);
    urto_viewer_canvas_shape(sketch->canvas, head, 3, 0, color, (urto_color){0});
}

void urto_viewer_sketch_dot(viewer_sketch *sketch, urto_vec2 at, float radius, urto_color color) {
    urto_vec2 center = urto_viewer_sketch_to_screen(sketch, at);
    urto_viewer_canvas_shape(sketch->canvas, &center, 1, radius, color, (urto_color){0});
}

void urto_viewer_sketch_label(viewer_sketch *sketch, urto_vec2 at, urto_color color,
                              const char *format, ...) {
    char text[256];
    VIEWER_FORMAT(text, format);
    viewer_canvas *canvas = sketch->canvas;
    float width = urto_viewer_text_width(canvas, VIEWER_FONT_BODY, text) + 1;
    viewer_rect box = urto_viewer_rect_around(urto_viewer_sketch_to_screen(sketch, at), width,
                                              urto_viewer_text_line_height(VIEWER_FONT_BODY));
    urto_viewer_text_draw(canvas, box, (viewer_text_style){.color = color}, text);
}

static void drawer_line(urto_vec2 from, urto_vec2 to, urto_color color, void *sketch) {
    urto_viewer_sketch_line(sketch, from, to, THIN_LINE, color);
}

static void drawer_fill(const urto_vec2 *points, int count, urto_color color, void *sketch) {
    urto_viewer_sketch_fill(sketch, points, count, color);
}

static void drawer_shape(const urto_vec2 *points, int count, float radius, urto_color fill,
                         urto_color outline, void *sketch) {
    urto_viewer_sketch_shape(sketch, points, count, radius, fill, outline);
}

urto_drawer urto_viewer_sketch_drawer(viewer_sketch *sketch) {
    return (urto_drawer){drawer_line, drawer_fill, drawer_shape, sketch};
}

#include "viewer/layout/world_view.h"
#include "viewer/paint/text.h"
#include "viewer/widgets/theme.h"

#include <math.h>
#include <stdio.h>

/* In points. */
#define LEAST_CELL 14.0
#define LONGEST_BAR 90.0

#define LINE_OPACITY 0.05f
#define AXIS_OPACITY 0.13f

/* Lines across one axis, in points. `origin` is where 0 is, which may be far off the screen. */
static void draw_lines(const viewer_sketch *sketch, bool upright, double origin, double cell) {
    viewer_rect area = sketch->area;
    double start = (double)(upright ? area.x : area.y);
    double first = ceil((start - origin) / cell);
    int count = (int)((double)(upright ? area.width : area.height) / cell) + 1;
    /* Each tenth line stays as it is, and the rest fade in as they spread to take its place. */
    float fine = LINE_OPACITY * (float)sqrt(log10(fmax(1, cell / LEAST_CELL)));
    for (int i = 0; i < count; i++) {
        double number = first + i;
        float at = (float)(origin + number * cell);
        float opacity = fmod(number, 10) == 0 ? LINE_OPACITY : fine;
        viewer_rect line = upright ? (viewer_rect){at, area.y, 0.5f, area.height}
                                   : (viewer_rect){area.x, at, area.width, 0.5f};
        urto_viewer_canvas_rectangle(
            sketch->canvas, line,
            viewer_faded(VIEWER_TEXT_DIM, number == 0 ? AXIS_OPACITY : opacity));
    }
}

void urto_viewer_grid(const viewer_sketch *sketch) {
    double zoom = (double)sketch->zoom;
    double cell = zoom * pow(10, ceil(log10(LEAST_CELL / zoom)));
    urto_vec2 middle = urto_viewer_rect_center(sketch->area);
    draw_lines(sketch, true, (double)middle.x - zoom * (double)sketch->center.x, cell);
    draw_lines(sketch, false,
               (double)middle.y - (sketch->y_down ? zoom : -zoom) * (double)sketch->center.y, cell);
}

/* The greatest of 1, 2 or 5 times a power of ten that is not over `most`. */
static double round_length(double most) {
    double power = pow(10, floor(log10(most)));
    double factor = most >= 2 * power ? 2 : 1;
    return power * (most >= 5 * power ? 5 : factor);
}

void urto_viewer_scale_bar(const viewer_sketch *sketch, viewer_rect *room, float units_per_meter) {
    viewer_canvas *canvas = sketch->canvas;
    double length = round_length(LONGEST_BAR / (double)sketch->zoom);
    char text[32];
    snprintf(text, sizeof text, "%g %s", length, units_per_meter == 1 ? "m" : "units");

    viewer_rect bar = urto_viewer_cut_right(room, (float)length * sketch->zoom);
    bar = urto_viewer_rect_around(urto_viewer_rect_center(bar), bar.width, 7);
    urto_viewer_canvas_rectangle(canvas, urto_viewer_cut_left(&bar, 1), VIEWER_TEXT_DIM);
    urto_viewer_canvas_rectangle(canvas, urto_viewer_cut_right(&bar, 1), VIEWER_TEXT_DIM);
    urto_viewer_canvas_rectangle(canvas, urto_viewer_rect_inset(bar, 0, 3), VIEWER_TEXT_DIM);
    float width = urto_viewer_text_width(canvas, VIEWER_FONT_SMALL, text) + 2 * VIEWER_GAP;
    urto_viewer_text_draw(
        canvas, urto_viewer_cut_right(room, width),
        (viewer_text_style){VIEWER_FONT_SMALL, VIEWER_TEXT_DIM, VIEWER_ALIGN_CENTER}, text);
}

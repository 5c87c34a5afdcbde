#include "viewer/widgets/icons.h"

#include <math.h>
#include <stdlib.h>

#define MOST_POINTS 16
#define STROKE_RADIUS 0.75f

/* In half points from the centre, with y down. L is a line through the places, F a filled convex
 * shape, and D a dot on each. */
static const char *const drawings[VIEWER_ICON_COUNT] = {
    [VIEWER_ICON_PLAY] = "F-7 -10 10 0 -7 10",
    [VIEWER_ICON_PAUSE] = "F-8 -10 -4 -10 -4 10 -8 10 F4 -10 8 -10 8 10 4 10",
    [VIEWER_ICON_STEP] = "F-9 -9 4 0 -9 9 F8 -9 9 -9 9 9 8 9",
    [VIEWER_ICON_BACK] = "F9 -9 -4 0 9 9 F-8 -9 -9 -9 -9 9 -8 9",
    [VIEWER_ICON_RESTART] = ("L-9 -6 -5 -10 0 -11 5 -10 9 -6 11 0 9 6 5 10 0 11 -5 10 -9 6 -10 4 "
                             "F-11 -11 -11 -4 -4 -4"),
    [VIEWER_ICON_FIT] = ("L-11 -5 -11 -11 -5 -11 L5 -11 11 -11 11 -5 L11 5 11 11 5 11 "
                         "L-5 11 -11 11 -11 5 F-2 -2 2 -2 2 2 -2 2"),
    [VIEWER_ICON_Y_UP] = "L-5 11 -5 -11 L-11 -5 -5 -11 1 -5 L3 1 7 7 L11 1 5 13",
    [VIEWER_ICON_Y_DOWN] = "L-5 11 -5 -11 L-11 5 -5 11 1 5 L3 -11 7 -5 L11 -11 5 1",
    [VIEWER_ICON_POINTER] = "F-7 -11 8 3 0 3 F-7 -11 0 3 -7 9 L0 3 4 11",
    [VIEWER_ICON_EDIT] = "L-10 9 -5 -10 10 -4 7 10 -10 9 D-10 9 -5 -10 10 -4 7 10",
    [VIEWER_ICON_MENU] = "L-11 -9 11 -9 L-11 -1 11 -1 L-11 7 11 7",
    [VIEWER_ICON_SIDEBAR] = "L-13 -11 13 -11 13 11 -13 11 -13 -11 L5 -11 5 11",
    [VIEWER_ICON_SAVE] = "L0 -11 0 4 L-6 -2 0 4 6 -2 L-11 5 -11 11 11 11 11 5",
    [VIEWER_ICON_HELP] = "L-6 -6 -4 -10 0 -11 4 -10 6 -6 5 -3 1 0 0 4 F0 10 0 11",
    [VIEWER_ICON_CLOSE] = "L-8 -8 8 8 L8 -8 -8 8",
    [VIEWER_ICON_CHECK] = "L-6 0 -2 5 6 -5",
    [VIEWER_ICON_PLUS] = "L-7 0 7 0 L0 -7 0 7",
    [VIEWER_ICON_MINUS] = "L-7 0 7 0",
    [VIEWER_ICON_LEFT] = "L3 -7 -4 0 3 7",
    [VIEWER_ICON_RIGHT] = "L-3 -7 4 0 -3 7",
    [VIEWER_ICON_DOWN] = "L-7 -3 0 4 7 -3",
};

static int read_points(const char **text, urto_vec2 center, urto_vec2 *points) {
    int count = 0;
    for (char *end; count < MOST_POINTS; *text = end) {
        long x = strtol(*text, &end, 10), y = strtol(end, &end, 10);
        if (end == *text)
            break;
        points[count++] = (urto_vec2){center.x + (float)x / 2, center.y + (float)y / 2};
    }
    return count;
}

void urto_viewer_icon_draw(viewer_canvas *canvas, viewer_icon icon, urto_vec2 center,
                           urto_color color) {
    const urto_color none = {0};
    float scale = urto_viewer_canvas_scale(canvas);
    center = (urto_vec2){roundf(center.x * scale) / scale, roundf(center.y * scale) / scale};
    for (const char *text = drawings[icon]; *text;) {
        char command = *text++;
        urto_vec2 points[MOST_POINTS];
        int count = read_points(&text, center, points);
        if (command == 'F')
            urto_viewer_canvas_shape(canvas, points, count, count > 2 ? 0.5f : 1, color, none);
        for (int i = 0; command == 'L' && i + 1 < count; i++)
            urto_viewer_canvas_shape(canvas, &points[i], 2, STROKE_RADIUS, color, none);
        for (int i = 0; command == 'D' && i < count; i++)
            urto_viewer_canvas_shape(canvas, &points[i], 1, 2, color, none);
    }
}

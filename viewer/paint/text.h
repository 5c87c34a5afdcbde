/* Text on a canvas. The font has printable ASCII and the signs below; other UTF-8 shows as a box.
 * Its digits are all of one width. */
#ifndef VIEWER_PAINT_TEXT_H
#define VIEWER_PAINT_TEXT_H

#include "viewer/paint/canvas.h"

#include <stdarg.h>
#include <stdio.h>

#define VIEWER_DEGREE "\xC2\xB0"
#define VIEWER_SQUARED "\xC2\xB2"
#define VIEWER_MICRO "\xC2\xB5"
#define VIEWER_DOT "\xC2\xB7"
#define VIEWER_TIMES "\xC3\x97"
#define VIEWER_DASH "\xE2\x80\x93"
#define VIEWER_ELLIPSIS "\xE2\x80\xA6"
#define VIEWER_ARROW_LEFT "\xE2\x86\x90"
#define VIEWER_ARROW_UP "\xE2\x86\x91"
#define VIEWER_ARROW_RIGHT "\xE2\x86\x92"
#define VIEWER_ARROW_DOWN "\xE2\x86\x93"

/* In a function whose last named parameter is `format`: prints its arguments into an array. */
#define VIEWER_FORMAT(array, format)                                                               \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(array, sizeof(array), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

typedef enum viewer_font {
    VIEWER_FONT_BODY,
    VIEWER_FONT_BOLD,
    VIEWER_FONT_SMALL,
    VIEWER_FONT_TITLE,
    VIEWER_FONT_COUNT,
} viewer_font;

typedef enum viewer_align {
    VIEWER_ALIGN_LEFT,
    VIEWER_ALIGN_CENTER,
    VIEWER_ALIGN_RIGHT,
} viewer_align;

typedef struct viewer_text_style {
    viewer_font font;
    urto_color color;
    viewer_align align;
} viewer_text_style;

/* In points, at the scale of the canvas's latest picture. */
float urto_viewer_text_width(viewer_canvas *canvas, viewer_font font, const char *text);
float urto_viewer_text_line_height(viewer_font font);

/* One line, midway up `box`. If it is too long it ends in an ellipsis, and this returns false. */
bool urto_viewer_text_draw(viewer_canvas *canvas, viewer_rect box, viewer_text_style style,
                           const char *text);
/* The same, reading upwards from the bottom of `box`. */
bool urto_viewer_text_draw_upright(viewer_canvas *canvas, viewer_rect box, viewer_text_style style,
                                   const char *text);

/* Lines from the top of `box`, broken at newlines and between words. Both return their height. */
float urto_viewer_text_wrap(viewer_canvas *canvas, viewer_rect box, viewer_text_style style,
                            const char *text);
float urto_viewer_text_height(viewer_canvas *canvas, viewer_font font, float width,
                              const char *text);

#endif

#include "viewer/panels/panels.h"

#include <math.h>

#define SWATCH 10.0f
#define SPACING 12.0f

static const struct {
    const char *name;
    urto_ink ink;
    unsigned shown_with;
} entries[] = {
    {"Dynamic", URTO_INK_DYNAMIC, URTO_DRAW_COLLIDERS},
    {"Asleep", URTO_INK_SLEEPING, URTO_DRAW_COLLIDERS},
    {"Kinematic", URTO_INK_KINEMATIC, URTO_DRAW_COLLIDERS},
    {"Static", URTO_INK_STATIC, URTO_DRAW_COLLIDERS},
    {"Trigger", URTO_INK_TRIGGER, URTO_DRAW_COLLIDERS},
    {"Disabled", URTO_INK_DISABLED, URTO_DRAW_DISABLED},
    {"Joint", URTO_INK_JOINT, URTO_DRAW_JOINTS},
    {"Contact", URTO_INK_CONTACT, URTO_DRAW_CONTACTS},
    {"Normal", URTO_INK_NORMAL, URTO_DRAW_NORMALS},
    {"Impulse", URTO_INK_IMPULSE, URTO_DRAW_IMPULSES},
    {"Bounds", URTO_INK_BOUNDS, URTO_DRAW_BOUNDS},
    {"Piece", URTO_INK_PIECES, URTO_DRAW_PIECES},
    {"Motion", URTO_INK_MOTION, URTO_DRAW_CENTERS | URTO_DRAW_VELOCITIES},
};

static float width_of(viewer_canvas *canvas, const char *name) {
    return SWATCH + 5 + ceilf(urto_viewer_text_width(canvas, VIEWER_FONT_SMALL, name));
}

static void show_entry(viewer_ui *ui, viewer_rect place, size_t index) {
    viewer_canvas *canvas = urto_viewer_ui_canvas(ui);
    urto_color color = urto_ink_color(entries[index].ink);
    char label[32];
    snprintf(label, sizeof label, "%s colour", entries[index].name);
    urto_viewer_ui_show(ui, place, label);
    viewer_rect swatch = urto_viewer_cut_left(&place, SWATCH);
    swatch = urto_viewer_rect_around(urto_viewer_rect_center(swatch), SWATCH, SWATCH);
    if (entries[index].shown_with & (URTO_DRAW_COLLIDERS | URTO_DRAW_DISABLED))
        urto_viewer_canvas_rounded(canvas, swatch, 2, viewer_faded(color, 0.4f), color);
    else
        urto_viewer_canvas_rounded(canvas, urto_viewer_rect_inset(swatch, 0, 4), 1, color,
                                   VIEWER_CLEAR);
    urto_viewer_text_draw(
        canvas, place, (viewer_text_style){VIEWER_FONT_SMALL, VIEWER_TEXT_DIM, VIEWER_ALIGN_RIGHT},
        entries[index].name);
}

void urto_viewer_legend(viewer_ui *ui, viewer_rect area, unsigned show) {
    for (size_t i = 0; i < SDL_arraysize(entries); i++) {
        float width = width_of(urto_viewer_ui_canvas(ui), entries[i].name);
        if (!(show & entries[i].shown_with) || width > area.width)
            continue;
        show_entry(ui, urto_viewer_cut_left(&area, width), i);
        urto_viewer_cut_left(&area, SPACING);
    }
}

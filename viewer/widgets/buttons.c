#include "viewer/widgets/ui_state.h"
#include "viewer/widgets/widgets.h"

#include <math.h>

#define CHECKBOX_SIZE 14.0f

float urto_viewer_button_width(viewer_ui *ui, const char *label) {
    return ceilf(urto_viewer_text_width(ui->canvas, VIEWER_FONT_BODY, label)) + 20;
}

static viewer_touch draw_face(viewer_ui *ui, viewer_rect rect, const char *label, bool lit,
                              urto_color at_rest) {
    viewer_touch touch = urto_viewer_ui_touch(ui, rect, label);
    urto_color fill = at_rest;
    if (lit || (touch.held && touch.hovered))
        fill = VIEWER_ACCENT_DIM;
    else if (touch.hovered)
        fill = at_rest.alpha > 0 ? VIEWER_CONTROL_HOVERED : VIEWER_CONTROL;
    if (fill.alpha > 0)
        urto_viewer_canvas_rounded(ui->canvas, rect, VIEWER_ROUNDING, viewer_ui_tint(ui, fill),
                                   lit && touch.hovered ? VIEWER_ACCENT : VIEWER_CLEAR);
    return touch;
}

static void draw_caption(viewer_ui *ui, viewer_rect rect, const char *label, urto_color color,
                         viewer_align align) {
    viewer_text_style style = {VIEWER_FONT_BODY, viewer_ui_tint(ui, color), align};
    if (!urto_viewer_text_draw(ui->canvas, rect, style, label))
        urto_viewer_tooltip(ui, label);
}

bool urto_viewer_button(viewer_ui *ui, viewer_rect rect, const char *label) {
    viewer_touch touch = draw_face(ui, rect, label, false, VIEWER_CONTROL);
    draw_caption(ui, urto_viewer_rect_inset(rect, 3, 0), label, VIEWER_TEXT, VIEWER_ALIGN_CENTER);
    return touch.clicked;
}

bool urto_viewer_toggle(viewer_ui *ui, viewer_rect rect, const char *label, bool *on) {
    viewer_touch touch = draw_face(ui, rect, label, *on, VIEWER_CONTROL);
    draw_caption(ui, urto_viewer_rect_inset(rect, 3, 0), label, *on ? VIEWER_TEXT : VIEWER_TEXT_DIM,
                 VIEWER_ALIGN_CENTER);
    *on ^= touch.clicked;
    urto_viewer_ui_note(ui, *on ? "on" : "off");
    return touch.clicked;
}

bool urto_viewer_icon_button(viewer_ui *ui, viewer_rect rect, viewer_icon icon, const char *label,
                             const char *key, bool lit) {
    viewer_touch touch = draw_face(ui, rect, label, lit, VIEWER_CLEAR);
    /* An icon's strokes overlap, so a dim one is darker and not translucent. */
    urto_viewer_icon_draw(ui->canvas, icon, urto_viewer_rect_center(rect),
                          ui->enabled ? VIEWER_TEXT : VIEWER_TEXT_FAINT);
    char tip[VIEWER_LONGEST_TEXT];
    snprintf(tip, sizeof tip, "%s (%s)", label, key ? key : "");
    urto_viewer_tooltip(ui, key ? tip : label);
    urto_viewer_ui_note(ui, lit ? "on" : "off");
    return touch.clicked;
}

bool urto_viewer_item(viewer_ui *ui, viewer_rect rect, const char *label, const char *detail,
                      bool selected) {
    viewer_touch touch =
        draw_face(ui, urto_viewer_rect_inset(rect, -VIEWER_GAP, 0), label, selected, VIEWER_CLEAR);
    draw_caption(ui, rect, label, VIEWER_TEXT, VIEWER_ALIGN_LEFT);
    if (detail) {
        urto_viewer_cut_left(&rect,
                             urto_viewer_text_width(ui->canvas, VIEWER_FONT_BODY, label) + 10);
        draw_caption(ui, rect, detail, VIEWER_TEXT_DIM, VIEWER_ALIGN_LEFT);
        urto_viewer_ui_note(ui, detail);
    }
    return touch.clicked;
}

void urto_viewer_check_mark(viewer_ui *ui, urto_vec2 center, bool on, bool hovered) {
    viewer_rect box = urto_viewer_rect_around(center, CHECKBOX_SIZE, CHECKBOX_SIZE);
    urto_color fill = on ? VIEWER_ACCENT_DIM : VIEWER_WELL;
    urto_color outline = on ? viewer_faded(VIEWER_ACCENT, 0.55f) : VIEWER_TEXT_FAINT;
    urto_viewer_canvas_rounded(ui->canvas, box, 3, viewer_ui_tint(ui, fill),
                               viewer_ui_tint(ui, hovered ? VIEWER_TEXT : outline));
    if (on)
        urto_viewer_icon_draw(ui->canvas, VIEWER_ICON_CHECK, center,
                              ui->enabled ? VIEWER_TEXT : VIEWER_TEXT_FAINT);
    urto_viewer_ui_note(ui, on ? "on" : "off");
}

bool urto_viewer_checkbox(viewer_ui *ui, viewer_rect rect, const char *label, bool *on) {
    viewer_touch touch = urto_viewer_ui_touch(ui, rect, label);
    *on ^= touch.clicked;
    urto_viewer_check_mark(ui, urto_viewer_rect_center(urto_viewer_cut_left(&rect, CHECKBOX_SIZE)),
                           *on, touch.hovered);
    urto_viewer_cut_left(&rect, 7);
    draw_caption(ui, rect, label, VIEWER_TEXT, VIEWER_ALIGN_LEFT);
    return touch.clicked;
}

static bool draw_tab(viewer_ui *ui, viewer_rect rect, const char *label, bool chosen) {
    viewer_touch touch = urto_viewer_ui_touch(ui, rect, label);
    draw_caption(ui, rect, label, chosen || touch.hovered ? VIEWER_TEXT : VIEWER_TEXT_DIM,
                 VIEWER_ALIGN_CENTER);
    if (chosen)
        urto_viewer_canvas_rectangle(ui->canvas, urto_viewer_cut_bottom(&rect, 2), VIEWER_ACCENT);
    urto_viewer_ui_note(ui, chosen ? "on" : "off");
    return touch.clicked;
}

bool urto_viewer_tabs(viewer_ui *ui, viewer_rect rect, const char *const *labels, int count,
                      int *index) {
    viewer_rect rule = rect;
    urto_viewer_canvas_rectangle(ui->canvas, urto_viewer_cut_bottom(&rule, 1), VIEWER_BORDER);
    float spare = rect.width;
    for (int i = 0; i < count; i++)
        spare -= urto_viewer_button_width(ui, labels[i]);
    int before = *index;
    for (int i = 0; i < count; i++) {
        float width = urto_viewer_button_width(ui, labels[i]) + fminf(spare / (float)count, 40);
        if (draw_tab(ui, urto_viewer_cut_left(&rect, width), labels[i], i == before))
            *index = i;
    }
    return *index != before;
}

#include "viewer/widgets/ui_state.h"
#include "viewer/widgets/widgets.h"

#include <math.h>

void urto_viewer_label(viewer_ui *ui, viewer_rect rect, viewer_text_style style, const char *format,
                       ...) {
    char text[VIEWER_LONGEST_TEXT];
    VIEWER_FORMAT(text, format);
    urto_viewer_ui_show(ui, rect, text);
    if (!urto_viewer_text_draw(ui->canvas, rect, style, text))
        urto_viewer_tooltip(ui, text);
}

void urto_viewer_heading(viewer_ui *ui, const char *text) {
    if (ui->column.height > 0) {
        viewer_rect rule = urto_viewer_row(ui, 13);
        urto_viewer_canvas_rectangle(ui->canvas, (viewer_rect){rule.x, rule.y + 7, rule.width, 1},
                                     VIEWER_BORDER);
    }
    urto_viewer_label(ui, urto_viewer_row(ui, 22),
                      (viewer_text_style){VIEWER_FONT_BOLD, VIEWER_TEXT, 0}, "%s", text);
}

void urto_viewer_value(viewer_ui *ui, const char *name, const char *format, ...) {
    char text[VIEWER_LONGEST_TEXT];
    VIEWER_FORMAT(text, format);
    viewer_rect row = urto_viewer_row(ui, VIEWER_ROW_HEIGHT);
    urto_viewer_ui_show(ui, row, name);
    urto_viewer_ui_note(ui, text);
    float name_width = urto_viewer_text_width(ui->canvas, VIEWER_FONT_BODY, name) + VIEWER_GAP;
    name_width = fminf(fmaxf(name_width, row.width * VIEWER_NAME_SHARE), row.width * 0.7f);
    urto_viewer_text_draw(ui->canvas, urto_viewer_cut_left(&row, name_width),
                          (viewer_text_style){.color = VIEWER_TEXT_DIM}, name);
    if (!urto_viewer_text_draw(ui->canvas, row, (viewer_text_style){.color = VIEWER_TEXT}, text))
        urto_viewer_tooltip(ui, text);
}

void urto_viewer_paragraph(viewer_ui *ui, urto_color color, const char *text) {
    float height = urto_viewer_text_wrap(ui->canvas, urto_viewer_column_rest(ui),
                                         (viewer_text_style){.color = color}, text);
    urto_viewer_ui_show(ui, urto_viewer_row(ui, height + VIEWER_GAP / 2), text);
}

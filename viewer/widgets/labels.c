#include "viewer/widgets/ui_state.h"
#include "viewer/widgets/widgets.h"

#include <math.h>

void viewer_label(viewer_ui *ui, viewer_rect rect, viewer_text_style style, const char *format,
                  ...) {
    char text[VIEWER_LONGEST_TEXT];
    VIEWER_FORMAT(text, format);
    viewer_ui_show(ui, rect, text);
    if (!viewer_text_draw(ui->canvas, rect, style, text))
        viewer_tooltip(ui, text);
}

void viewer_heading(viewer_ui *ui, const char *text) {
    if (ui->column.height > 0) {
        viewer_rect rule = viewer_row(ui, 13);
        viewer_canvas_rectangle(ui->canvas, (viewer_rect){rule.x, rule.y + 7, rule.width, 1},
                                VIEWER_BORDER);
    }
    viewer_label(ui, viewer_row(ui, 22), (viewer_text_style){VIEWER_FONT_BOLD, VIEWER_TEXT, 0},
                 "%s", text);
}

void viewer_value(viewer_ui *ui, const char *name, const char *format, ...) {
    char text[VIEWER_LONGEST_TEXT];
    VIEWER_FORMAT(text, format);
    viewer_rect row = viewer_row(ui, VIEWER_ROW_HEIGHT);
    viewer_ui_show(ui, row, name);
    viewer_ui_note(ui, text);
    float name_width = viewer_text_width(ui->canvas, VIEWER_FONT_BODY, name) + VIEWER_GAP;
    name_width = fminf(fmaxf(name_width, row.width * VIEWER_NAME_SHARE), row.width * 0.7f);
    viewer_text_draw(ui->canvas, viewer_cut_left(&row, name_width),
                     (viewer_text_style){.color = VIEWER_TEXT_DIM}, name);
    if (!viewer_text_draw(ui->canvas, row, (viewer_text_style){.color = VIEWER_TEXT}, text))
        viewer_tooltip(ui, text);
}

void viewer_paragraph(viewer_ui *ui, urto_color color, const char *text) {
    float height = viewer_text_wrap(ui->canvas, viewer_column_rest(ui),
                                    (viewer_text_style){.color = color}, text);
    viewer_ui_show(ui, viewer_row(ui, height + VIEWER_GAP / 2), text);
}

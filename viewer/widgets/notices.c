/* The tooltip and the toast, which lie over everything. */
#include "viewer/widgets/ui_state.h"

#include <math.h>

#define TOOLTIP_DELAY 0.45f /* seconds, like the two below */
#define TOAST_TIME 4.0f
#define TOAST_FADE 0.3f
#define TOOLTIP_WIDTH 320.0f
#define TOAST_WIDTH 520.0f

void urto_viewer_tooltip(viewer_ui *ui, const char *text) {
    if (!ui->latest.hovered || ui->latest.id != ui->rested_on || ui->rested_for < TOOLTIP_DELAY)
        return;
    snprintf(ui->tooltip, sizeof ui->tooltip, "%s", text);
    ui->tooltip_anchor = ui->latest.rect;
}

void urto_viewer_toast(viewer_ui *ui, const char *format, ...) {
    VIEWER_FORMAT(ui->toast, format);
    ui->toast_left = TOAST_TIME;
}

void urto_viewer_toast_area(viewer_ui *ui, viewer_rect area) { ui->toast_area = area; }

/* Of a card that holds `text`, with its padding. */
static urto_vec2 card_size(viewer_ui *ui, const char *text, float widest, urto_vec2 padding) {
    float width = fminf(ceilf(urto_viewer_text_width(ui->canvas, VIEWER_FONT_BODY, text)) + 1,
                        widest - 2 * padding.x);
    float height = urto_viewer_text_height(ui->canvas, VIEWER_FONT_BODY, width, text);
    return (urto_vec2){width + 2 * padding.x, height + 2 * padding.y};
}

static void draw_notice(viewer_ui *ui, viewer_rect card, urto_vec2 padding, const char *label,
                        const char *text, float opacity) {
    urto_viewer_ui_draw_card(ui, card, VIEWER_CONTROL, opacity);
    urto_viewer_text_wrap(ui->canvas, urto_viewer_rect_inset(card, padding.x, padding.y),
                          (viewer_text_style){.color = viewer_faded(VIEWER_TEXT, opacity)}, text);
    urto_viewer_ui_show(ui, card, label);
    urto_viewer_ui_note(ui, text);
}

static void draw_tooltip(viewer_ui *ui) {
    const urto_vec2 padding = {9, 4};
    viewer_rect screen = urto_viewer_rect_inset(ui->visible, VIEWER_GAP, VIEWER_GAP);
    viewer_rect anchor = ui->tooltip_anchor;
    urto_vec2 size = card_size(ui, ui->tooltip, fminf(TOOLTIP_WIDTH, screen.width), padding);
    float x = fminf(ui->mouse.at.x - size.x / 2, screen.x + screen.width - size.x);
    float y = anchor.y + anchor.height + VIEWER_GAP;
    if (y + size.y > screen.y + screen.height)
        y = anchor.y - VIEWER_GAP - size.y;
    viewer_rect card = {fmaxf(x, screen.x), fmaxf(y, screen.y), size.x, size.y};
    draw_notice(ui, card, padding, "Tooltip", ui->tooltip, 1);
}

static void draw_toast(viewer_ui *ui) {
    const urto_vec2 padding = {14, 8};
    viewer_rect area = ui->toast_area.width > 0 ? ui->toast_area : ui->visible;
    area = urto_viewer_rect_inset(area, VIEWER_PADDING, 3 * VIEWER_PADDING);
    urto_vec2 size = card_size(ui, ui->toast, fminf(TOAST_WIDTH, area.width), padding);
    urto_vec2 center = {urto_viewer_rect_center(area).x, area.y + area.height - size.y / 2};
    draw_notice(ui, urto_viewer_rect_around(center, size.x, size.y), padding, "Toast", ui->toast,
                fminf(ui->toast_left / TOAST_FADE, 1));
}

void urto_viewer_ui_draw_notices(viewer_ui *ui) {
    if (ui->toast_left > 0)
        draw_toast(ui);
    if (ui->tooltip[0])
        draw_tooltip(ui);
}

#include "viewer/panels/panels.h"
#include "viewer/widgets/widgets.h"

#include <math.h>

#define COLUMN_WIDTH 400.0f
#define COLUMN_GAP 24.0f
#define MARGIN 24.0f
#define TITLE_HEIGHT 44.0f
#define HEADING_HEIGHT 34.0f
#define KEY_PADDING 6.0f

typedef struct help {
    viewer_ui *ui;
    const viewer_help_row *rows;
    float width, keys_width; /* of a column, and of its keys */
} help;

static float key_width(viewer_ui *ui, const char *keys) {
    return ceilf(urto_viewer_text_width(urto_viewer_ui_canvas(ui), VIEWER_FONT_BODY, keys)) +
           2 * KEY_PADDING;
}

static float height_of(const help *page, int first, int end) {
    float height = 0;
    for (const viewer_help_row *row = page->rows + first; row < page->rows + end; row++)
        height += row->keys
                      ? urto_viewer_text_height(urto_viewer_ui_canvas(page->ui), VIEWER_FONT_BODY,
                                                page->width - page->keys_width, row->text) +
                            7
                      : HEADING_HEIGHT;
    return height;
}

/* The heading at which to start a second column so that the two are most even, or `count`. */
static int best_split(const help *page, int count) {
    int best = count;
    float total = height_of(page, 0, count), least = total;
    for (int i = 1; i < count; i++) {
        float left = page->rows[i].keys ? total : height_of(page, 0, i);
        if (fmaxf(left, total - left) < least) {
            least = fmaxf(left, total - left);
            best = i;
        }
    }
    return best;
}

static void show_row(const help *page, viewer_rect rect, const viewer_help_row *row) {
    viewer_canvas *canvas = urto_viewer_ui_canvas(page->ui);
    if (!row->keys) {
        urto_viewer_label(page->ui, urto_viewer_cut_bottom(&rect, 28),
                          (viewer_text_style){.font = VIEWER_FONT_BOLD, .color = VIEWER_ACCENT},
                          "%s", row->text);
        return;
    }
    urto_viewer_ui_show(page->ui, rect, row->keys);
    urto_viewer_ui_note(page->ui, row->text);
    viewer_rect key = urto_viewer_cut_left(&rect, page->keys_width);
    key = (viewer_rect){key.x, key.y, fminf(key_width(page->ui, row->keys), key.width - 4), 20};
    urto_viewer_canvas_rounded(canvas, key, VIEWER_ROUNDING, VIEWER_CONTROL, VIEWER_CLEAR);
    urto_viewer_text_draw(canvas, key,
                          (viewer_text_style){.color = VIEWER_TEXT, .align = VIEWER_ALIGN_CENTER},
                          row->keys);
    urto_viewer_text_wrap(canvas, urto_viewer_rect_inset(rect, 0, 1),
                          (viewer_text_style){.color = VIEWER_TEXT_DIM}, row->text);
}

static void show_rows(const help *page, viewer_rect column, int first, int end) {
    for (int i = first; i < end; i++)
        show_row(page, urto_viewer_cut_top(&column, height_of(page, i, i + 1)), &page->rows[i]);
}

/* Returns whether its close button was clicked. */
static bool show_title(viewer_ui *ui, viewer_rect bar) {
    bar = urto_viewer_rect_inset(bar, MARGIN, 0);
    urto_viewer_cut_top(&bar, 16);
    urto_viewer_label(ui, bar, (viewer_text_style){.font = VIEWER_FONT_TITLE, .color = VIEWER_TEXT},
                      "Mouse and keys");
    return urto_viewer_icon_button(ui, urto_viewer_cut_right(&bar, bar.height), VIEWER_ICON_CLOSE,
                                   "Close help", NULL, false);
}

bool urto_viewer_help_dialog(viewer_ui *ui, viewer_rect screen, const viewer_help_row *rows,
                             int count) {
    viewer_rect room = urto_viewer_rect_inset(screen, VIEWER_PADDING, VIEWER_PADDING);
    help page = {ui, rows, fminf(COLUMN_WIDTH, room.width - 2 * MARGIN), 0};
    for (int i = 0; i < count; i++)
        if (rows[i].keys)
            page.keys_width = fmaxf(page.keys_width, key_width(ui, rows[i].keys) + 12);
    page.keys_width = fminf(page.keys_width, page.width / 2);
    bool fits_two = room.width >= 2 * (COLUMN_WIDTH + MARGIN) + COLUMN_GAP;
    int split = fits_two ? best_split(&page, count) : count;
    float height = fmaxf(height_of(&page, 0, split), height_of(&page, split, count));
    float width = page.width + (split < count ? COLUMN_GAP + page.width : 0) + 2 * MARGIN;
    viewer_rect card = urto_viewer_rect_around(urto_viewer_rect_center(room), width,
                                               fminf(TITLE_HEIGHT + height + MARGIN, room.height));

    urto_viewer_panel_begin(ui, "Behind help", screen, VIEWER_PANEL_SHADE);
    bool closed = urto_viewer_ui_touch(ui, screen, "Behind help").clicked;
    urto_viewer_panel_end(ui);
    urto_viewer_panel_begin(ui, "Help", card, VIEWER_PANEL_FLOATING);
    closed |= show_title(ui, urto_viewer_cut_top(&card, TITLE_HEIGHT));
    urto_viewer_column_begin(ui, "Help", urto_viewer_rect_inset(card, MARGIN - VIEWER_PADDING, 1));
    viewer_rect columns = urto_viewer_row(ui, height);
    show_rows(&page, urto_viewer_cut_left(&columns, page.width), 0, split);
    show_rows(&page, urto_viewer_cut_right(&columns, page.width), split, count);
    urto_viewer_column_end(ui);
    urto_viewer_panel_end(ui);
    return closed;
}

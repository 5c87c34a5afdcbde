#include "viewer/widgets/ui_state.h"

#include <math.h>

#define WHEEL_STEP 48.0f /* points a notch */
#define BAR_ROOM 10.0f
#define BAR_WIDTH 4.0f
#define SHORTEST_THUMB 24.0f
#define TOP_PADDING 8.0f

enum {
    ACROSS,
    DOWN
};

static viewer_scroll *scroll_of(viewer_ui *ui, viewer_id id) {
    for (int i = 0; i < VIEWER_MOST_SCROLLS; i++)
        if (ui->scrolls[i].id == id)
            return &ui->scrolls[i];
    viewer_scroll *oldest = &ui->scrolls[ui->scrolls_made];
    ui->scrolls_made = (ui->scrolls_made + 1) % VIEWER_MOST_SCROLLS;
    *oldest = (viewer_scroll){.id = id};
    return oldest;
}

typedef struct bar {
    viewer_rect track;
    float hidden;              /* how much of the content is out of sight; 0 if there is no bar */
    float start, travel, size; /* of the thumb */
} bar;

static bar bar_of(const viewer_column *column, int axis) {
    viewer_rect rect = column->rect;
    float length = axis == DOWN ? rect.height : rect.width;
    float content = column->scroll->content[axis];
    if (content <= length + 0.5f)
        return (bar){0};
    float room = length - 2 * BAR_WIDTH;
    float size = fminf(fmaxf(room * length / content, SHORTEST_THUMB), room - 1);
    bar made = {
        {0}, content - length, (axis == DOWN ? rect.y : rect.x) + BAR_WIDTH, room - size, size};
    made.track = axis == DOWN ? urto_viewer_cut_right(&rect, BAR_ROOM)
                              : urto_viewer_cut_bottom(&rect, BAR_ROOM);
    return made;
}

static float thumb_place(bar of, float offset) { return of.start + of.travel * offset / of.hidden; }

static void drag_bar(viewer_ui *ui, const char *name, int axis, bar dragged) {
    viewer_scroll *scroll = ui->column.scroll;
    char label[96];
    snprintf(label, sizeof label, "%s %s", name, axis == DOWN ? "scroll bar" : "sideways bar");
    bool enabled = urto_viewer_ui_enable(ui, true);
    viewer_touch touch = urto_viewer_ui_touch(ui, dragged.track, label);
    urto_viewer_ui_enable(ui, enabled);
    ui->column.bar_lit[axis] = touch.hovered || touch.held;
    if (touch.pressed) {
        float press = axis == DOWN ? ui->mouse.pressed_at.y : ui->mouse.pressed_at.x;
        float grip = press - thumb_place(dragged, scroll->offset[axis]);
        scroll->grip = grip >= 0 && grip <= dragged.size ? grip : dragged.size / 2;
    }
    float place = (axis == DOWN ? touch.pointer.y : touch.pointer.x) - scroll->grip;
    if (touch.held)
        scroll->offset[axis] = (place - dragged.start) / dragged.travel * dragged.hidden;
}

void urto_viewer_column_begin(viewer_ui *ui, const char *name, viewer_rect rect) {
    viewer_scroll *scroll = scroll_of(ui, urto_viewer_id_within(ui->panel, name));
    ui->column = (viewer_column){scroll, rect, ui->visible,
                                 .width = fmaxf(rect.width - 2 * VIEWER_PADDING, 0)};
    urto_viewer_ui_clip(ui, urto_viewer_rect_overlap(rect, ui->visible));
    if (ui->panel == ui->hovered_panel && urto_viewer_rect_contains(ui->visible, ui->mouse.at)) {
        scroll->offset[ACROSS] += ui->mouse.wheel.x * WHEEL_STEP;
        scroll->offset[DOWN] -= ui->mouse.wheel.y * WHEEL_STEP;
    }
    for (int axis = ACROSS; axis <= DOWN; axis++) {
        bar along = bar_of(&ui->column, axis);
        if (along.hidden > 0)
            drag_bar(ui, name, axis, along);
        scroll->offset[axis] = fminf(fmaxf(scroll->offset[axis], 0), along.hidden);
    }
}

static void draw_bar(viewer_ui *ui, int axis) {
    bar drawn = bar_of(&ui->column, axis);
    if (drawn.hidden == 0)
        return;
    float place = thumb_place(drawn, fminf(ui->column.scroll->offset[axis], drawn.hidden));
    float indent = (BAR_ROOM - BAR_WIDTH) / 2;
    viewer_rect thumb = axis == DOWN
                            ? (viewer_rect){drawn.track.x + indent, place, BAR_WIDTH, drawn.size}
                            : (viewer_rect){place, drawn.track.y + indent, drawn.size, BAR_WIDTH};
    urto_viewer_canvas_rounded(ui->canvas, thumb, BAR_WIDTH / 2,
                               ui->column.bar_lit[axis] ? VIEWER_TEXT_DIM : VIEWER_CONTROL_HOVERED,
                               VIEWER_CLEAR);
}

float urto_viewer_column_end(viewer_ui *ui) {
    viewer_column *column = &ui->column;
    column->scroll->content[ACROSS] = column->width > 0 ? column->width + 2 * VIEWER_PADDING : 0;
    column->scroll->content[DOWN] = column->height + 2 * TOP_PADDING;
    urto_viewer_ui_clip(ui, column->outer_clip);
    draw_bar(ui, ACROSS);
    draw_bar(ui, DOWN);
    return column->scroll->content[DOWN];
}

viewer_rect urto_viewer_column_rest(const viewer_ui *ui) {
    const viewer_column *column = &ui->column;
    const float *offset = column->scroll->offset;
    return (viewer_rect){column->rect.x + VIEWER_PADDING - roundf(offset[ACROSS]),
                         column->rect.y + TOP_PADDING + column->height - roundf(offset[DOWN]),
                         column->width,
                         fmaxf(column->rect.height - 2 * TOP_PADDING - column->height, 0)};
}

viewer_rect urto_viewer_row(viewer_ui *ui, float height) {
    viewer_rect row = urto_viewer_column_rest(ui);
    row.height = height;
    ui->column.height += height;
    return row;
}

void urto_viewer_column_widen(viewer_ui *ui, float width) {
    ui->column.width = fmaxf(ui->column.width, width);
}

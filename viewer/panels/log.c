#include "viewer/panels/log_store.h"
#include "viewer/panels/wording.h"
#include "viewer/widgets/widgets.h"

#include <inttypes.h>
#include <math.h>

#define KIND_WIDTH 40.0f

static const char *const kind_names[] = {"Enter", "Stay", "Exit", "Hit", "Notes"};

typedef struct listing {
    viewer_ui *ui;
    const viewer_subject *subject;
    viewer_log *log;
    int64_t now;
    float step_width;
} listing;

static void show_filters(viewer_ui *ui, viewer_rect *area, viewer_log *log) {
    viewer_rect row = urto_viewer_rect_inset(urto_viewer_cut_top(area, 36), VIEWER_PADDING, 7);
    if (urto_viewer_icon_button(ui, urto_viewer_cut_right(&row, 22), VIEWER_ICON_CLOSE,
                                "Clear the log", NULL, false))
        urto_viewer_log_clear(log);
    urto_viewer_cut_right(&row, 2);
    log->only_picked ^=
        urto_viewer_icon_button(ui, urto_viewer_cut_right(&row, 24), VIEWER_ICON_POINTER,
                                "Only what is picked", NULL, log->only_picked);
    const int count = SDL_arraysize(kind_names);
    float width = fminf(floorf((row.width - 4) / (float)count), 72);
    for (int kind = 0; kind < count; kind++) {
        urto_viewer_toggle(ui, urto_viewer_cut_left(&row, width - 3), kind_names[kind],
                           &log->shows[kind]);
        urto_viewer_cut_left(&row, 3);
    }
    urto_viewer_canvas_rectangle(urto_viewer_ui_canvas(ui), urto_viewer_cut_top(area, 1),
                                 VIEWER_BORDER);
}

static bool is_listed(const listing *list, const viewer_log_row *row) {
    const viewer_log *log = list->log;
    if (row->serial == 0 || row->step > list->now)
        return false;
    if (row->kind == VIEWER_LOG_UNLISTED)
        return !log->only_picked && (log->shows[VIEWER_LOG_ENTER] || log->shows[VIEWER_LOG_EXIT] ||
                                     log->shows[VIEWER_LOG_HIT]);
    return log->shows[row->kind] && (!log->only_picked || urto_viewer_log_is_picked(log, row));
}

/* What stands at the right of an event. */
static viewer_words detail_of(const listing *list, const viewer_log_row *row) {
    viewer_words detail = {""};
    if (row->kind == VIEWER_LOG_STAY)
        snprintf(detail.text, sizeof detail.text, VIEWER_TIMES "%" PRId64,
                 SDL_min(row->last_step, list->now) - row->step + 1);
    else if (row->is_trigger)
        snprintf(detail.text, sizeof detail.text, "trigger");
    else if (row->kind == VIEWER_LOG_HIT)
        snprintf(detail.text, sizeof detail.text, row->impulse < 100 ? "%.2f" : "%.0f",
                 (double)row->impulse);
    return detail;
}

static void draw_event(const listing *list, const viewer_log_row *row, viewer_rect rect,
                       const char *pair, const char *detail) {
    const urto_color colors[] = {VIEWER_GOOD, VIEWER_ACCENT, VIEWER_BAD, VIEWER_WARNING};
    viewer_canvas *canvas = urto_viewer_ui_canvas(list->ui);
    urto_viewer_text_draw(canvas, urto_viewer_cut_left(&rect, KIND_WIDTH),
                          (viewer_text_style){.color = colors[row->kind]}, kind_names[row->kind]);
    viewer_text_style aside = {VIEWER_FONT_SMALL,
                               row->is_trigger ? urto_ink_color(URTO_INK_TRIGGER) : VIEWER_TEXT_DIM,
                               VIEWER_ALIGN_RIGHT};
    urto_viewer_text_draw(canvas, rect, aside, detail);
    urto_viewer_cut_right(&rect, urto_viewer_text_width(canvas, aside.font, detail) + 4);
    urto_viewer_text_draw(canvas, rect, (viewer_text_style){.color = VIEWER_TEXT}, pair);
}

/* A row moves on as events arrive, so it is the press that picks its colliders. */
static void show_event(const listing *list, const viewer_log_row *row, viewer_rect whole,
                       viewer_rect rect) {
    viewer_ui *ui = list->ui;
    char label[2 * sizeof(viewer_words) + 16], tip[sizeof label + 64];
    int pair = snprintf(label, sizeof label, "%s ", kind_names[row->kind]);
    snprintf(label + pair, sizeof label - (size_t)pair, "%s, %s",
             urto_viewer_collider_name(list->subject, row->a).text,
             urto_viewer_collider_name(list->subject, row->b).text);
    viewer_words detail = detail_of(list, row);
    whole = urto_viewer_rect_inset(whole, -4, 0);
    viewer_touch touch = urto_viewer_ui_touch(ui, whole, label);
    urto_viewer_ui_note(ui, detail.text);
    snprintf(tip, sizeof tip, row->impulse > 0 ? "%s\nStep %" PRId64 ", impulse %.4g" : "%s", label,
             row->step, (double)row->impulse);
    urto_viewer_tooltip(ui, tip);
    if (touch.pressed)
        *list->subject->picks = (viewer_picks){.a = row->a, .b = row->b};
    const viewer_picks *picks = list->subject->picks;
    bool is_picked = picks->a.id == row->a.id && picks->b.id == row->b.id;
    if (touch.hovered || is_picked)
        urto_viewer_canvas_rounded(urto_viewer_ui_canvas(ui), whole, VIEWER_ROUNDING,
                                   viewer_faded(is_picked ? VIEWER_ACCENT : VIEWER_TEXT, 0.12f),
                                   VIEWER_CLEAR);
    draw_event(list, row, rect, label + pair, detail.text);
}

static float height_of(const listing *list, const viewer_log_row *row) {
    if (row->kind != VIEWER_LOG_LINE)
        return VIEWER_ROW_HEIGHT;
    viewer_log_text *text = &list->log->texts[row - list->log->rows];
    float width = urto_viewer_column_rest(list->ui).width - list->step_width;
    if (text->wrapped_to != width)
        text->height = urto_viewer_text_height(urto_viewer_ui_canvas(list->ui), VIEWER_FONT_BODY,
                                               width, text->line) +
                       2;
    text->wrapped_to = width;
    return text->height;
}

static void show_row(const listing *list, const viewer_log_row *row) {
    viewer_ui *ui = list->ui;
    viewer_rect whole = urto_viewer_row(ui, height_of(list, row)), rect = whole;
    if (urto_viewer_rect_overlap(whole, urto_viewer_ui_visible(ui)).height == 0)
        return;
    viewer_rect margin = urto_viewer_cut_left(&rect, list->step_width);
    if (row->kind == VIEWER_LOG_LINE) {
        const char *line = list->log->texts[row - list->log->rows].line;
        urto_viewer_ui_show(ui, rect, line);
        urto_viewer_text_wrap(urto_viewer_ui_canvas(ui), urto_viewer_rect_inset(rect, 0, 1),
                              (viewer_text_style){.color = VIEWER_TEXT}, line);
    } else if (row->kind == VIEWER_LOG_UNLISTED) {
        urto_viewer_label(ui, rect, (viewer_text_style){.color = VIEWER_TEXT_DIM},
                          "%s more in this step", urto_viewer_count(row->unlisted).text);
    } else {
        show_event(list, row, whole, rect);
    }
    char step[24];
    snprintf(step, sizeof step, "%" PRId64, row->step);
    urto_viewer_text_draw(
        urto_viewer_ui_canvas(ui),
        (viewer_rect){margin.x, margin.y + 1, margin.width - 8, VIEWER_ROW_HEIGHT},
        (viewer_text_style){VIEWER_FONT_SMALL, VIEWER_TEXT_FAINT, VIEWER_ALIGN_RIGHT}, step);
}

static int newest_first(const void *a, const void *b) {
    uint64_t first = ((const viewer_log_row *)a)->serial;
    uint64_t second = ((const viewer_log_row *)b)->serial;
    return (first < second) - (first > second);
}

/* Merges the Stays into the rest. Returns how many rows there are. */
static int show_rows(const listing *list) {
    const viewer_log *log = list->log;
    viewer_log_row stays[VIEWER_LOG_STAYS];
    int stay_count = 0, next_stay = 0, others = 0;
    for (int i = 0; i < VIEWER_LOG_STAYS; i++)
        if (is_listed(list, &log->stays[i]))
            stays[stay_count++] = log->stays[i];
    SDL_qsort(stays, (size_t)stay_count, sizeof *stays, newest_first);
    for (int i = log->count - 1; i >= 0; i--) {
        const viewer_log_row *row = &log->rows[(log->first + i) % VIEWER_LOG_ROWS];
        if (!is_listed(list, row))
            continue;
        while (next_stay < stay_count && stays[next_stay].serial > row->serial)
            show_row(list, &stays[next_stay++]);
        show_row(list, row);
        others++;
    }
    while (next_stay < stay_count)
        show_row(list, &stays[next_stay++]);
    return stay_count + others;
}

void urto_viewer_log_panel(viewer_ui *ui, viewer_rect area, const viewer_subject *subject,
                           viewer_log *log, int64_t now) {
    log->picks = *subject->picks;
    show_filters(ui, &area, log);
    char widest[24];
    snprintf(widest, sizeof widest, "%03" PRId64, now);
    listing list = {
        ui, subject, log, now,
        ceilf(urto_viewer_text_width(urto_viewer_ui_canvas(ui), VIEWER_FONT_SMALL, widest)) + 9};
    urto_viewer_column_begin(ui, "Log", area);
    if (log->unlisted_stays > 0 && log->step == now && !log->only_picked)
        urto_viewer_label(ui, urto_viewer_row(ui, VIEWER_ROW_HEIGHT),
                          (viewer_text_style){.color = VIEWER_TEXT_DIM},
                          "%s more Stays are not listed",
                          urto_viewer_count(log->unlisted_stays).text);
    if (show_rows(&list) == 0)
        urto_viewer_paragraph(ui, VIEWER_TEXT_DIM,
                              log->only_picked && !log->picks.a.id && !log->picks.b.id
                                  ? "Click a collider to see its events."
                                  : "No events to show.");
    urto_viewer_column_end(ui);
}

/* Controls that choose a number. */
#include "viewer/widgets/ui_state.h"
#include "viewer/widgets/widgets.h"

#include <math.h>

#define KNOB_RADIUS 6.0f
#define RAIL_WIDTH 4.0f
#define READING_WIDTH 42.0f
#define LONGEST_LABEL 128

static float clamp(float value, float least, float most) {
    return fminf(fmaxf(value, least), most);
}

viewer_touch urto_viewer_track(viewer_ui *ui, viewer_rect rect, const char *label,
                               float *fraction) {
    viewer_touch touch = urto_viewer_ui_touch(ui, rect, label);
    viewer_rect rail = urto_viewer_rect_around(urto_viewer_rect_center(rect),
                                               rect.width - 2 * KNOB_RADIUS, RAIL_WIDTH);
    if (touch.held && rail.width > 0)
        *fraction = clamp((touch.pointer.x - rail.x) / rail.width, 0, 1);
    urto_viewer_canvas_rounded(ui->canvas, rail, RAIL_WIDTH / 2, VIEWER_CONTROL_HOVERED,
                               VIEWER_CLEAR);
    rail.width *= clamp(*fraction, 0, 1);
    urto_viewer_canvas_rounded(ui->canvas, rail, RAIL_WIDTH / 2, viewer_ui_tint(ui, VIEWER_ACCENT),
                               VIEWER_CLEAR);
    urto_vec2 knob = {rail.x + rail.width, urto_viewer_rect_center(rail).y};
    if (touch.hovered || touch.held)
        urto_viewer_canvas_shape(ui->canvas, &knob, 1, KNOB_RADIUS + 3,
                                 viewer_faded(VIEWER_ACCENT, 0.3f), VIEWER_CLEAR);
    urto_viewer_canvas_shape(ui->canvas, &knob, 1, KNOB_RADIUS,
                             ui->enabled ? VIEWER_TEXT : VIEWER_TEXT_FAINT, VIEWER_CLEAR);
    return touch;
}

/* Draws the label, and returns what is left for the control. */
static viewer_rect beside_label(viewer_ui *ui, viewer_rect rect, const char *label) {
    if (label[0] != '\0')
        urto_viewer_text_draw(
            ui->canvas, urto_viewer_cut_left(&rect, floorf(rect.width * VIEWER_NAME_SHARE)),
            (viewer_text_style){.color = viewer_ui_tint(ui, VIEWER_TEXT_DIM)}, label);
    return urto_viewer_rect_inset(rect, 0, fmaxf(rect.height - 22, 0) / 2);
}

static float on_step(viewer_range range, float value) {
    if (range.step > 0)
        value = range.least + roundf((value - range.least) / range.step) * range.step;
    return clamp(value, range.least, range.most);
}

/* With as many decimals as a step needs. */
static void print_value(char *text, size_t capacity, viewer_range range, float value) {
    float step = range.step > 0 ? range.step : (range.most - range.least) / 100;
    int decimals = 0;
    for (; decimals < 4 && step < 9.5f && step > 0; decimals++) {
        if (step > 0.95f && (range.step == 0 || fabsf(step - roundf(step)) < 0.01f))
            break;
        step *= 10;
    }
    bool shows_as_zero = fabsf(value) < 0.5f * powf(10, (float)-decimals);
    snprintf(text, capacity, "%.*f", decimals, shows_as_zero ? 0 : (double)value);
}

static bool change(float *value, float wanted) {
    bool changed = *value != wanted;
    *value = wanted;
    return changed;
}

bool urto_viewer_slider(viewer_ui *ui, viewer_rect rect, const char *label, viewer_range range,
                        float *value) {
    rect = beside_label(ui, rect, label);
    viewer_rect reading = urto_viewer_cut_right(&rect, READING_WIDTH);
    float span = range.most - range.least;
    float fraction = span > 0 ? (*value - range.least) / span : 0;
    bool changed = urto_viewer_track(ui, rect, label, &fraction).held &&
                   change(value, on_step(range, range.least + span * fraction));
    char text[48];
    print_value(text, sizeof text, range, *value);
    urto_viewer_ui_note(ui, text);
    viewer_text_style style = {VIEWER_FONT_BODY, viewer_ui_tint(ui, VIEWER_TEXT),
                               VIEWER_ALIGN_RIGHT};
    urto_viewer_text_draw(ui->canvas, reading, style, text);
    return changed;
}

static bool step_button(viewer_ui *ui, viewer_rect rect, const char *label, char sign,
                        viewer_icon icon, bool possible) {
    char name[LONGEST_LABEL];
    snprintf(name, sizeof name, "%s %c", label, sign);
    bool enabled = urto_viewer_ui_enable(ui, ui->enabled && possible);
    viewer_touch touch = urto_viewer_ui_touch(ui, rect, name);
    urto_viewer_canvas_rounded(ui->canvas, rect, VIEWER_ROUNDING,
                               touch.hovered ? VIEWER_CONTROL_HOVERED : VIEWER_CONTROL,
                               VIEWER_CLEAR);
    urto_viewer_icon_draw(ui->canvas, icon, urto_viewer_rect_center(rect),
                          ui->enabled ? VIEWER_TEXT : VIEWER_TEXT_FAINT);
    urto_viewer_ui_enable(ui, enabled);
    return touch.clicked;
}

/* Text between two buttons. Returns -1, 0 or 1. */
static int spin(viewer_ui *ui, viewer_rect rect, const char *label, const char *text,
                const viewer_icon icons[2], bool can_fall, bool can_rise) {
    urto_viewer_canvas_rounded(ui->canvas, rect, VIEWER_ROUNDING, VIEWER_WELL, VIEWER_CLEAR);
    bool falls = step_button(ui, urto_viewer_cut_left(&rect, 24), label, '-', icons[0], can_fall);
    bool rises = step_button(ui, urto_viewer_cut_right(&rect, 24), label, '+', icons[1], can_rise);
    urto_viewer_ui_show(ui, rect, label);
    urto_viewer_ui_note(ui, text);
    viewer_text_style style = {VIEWER_FONT_BODY, viewer_ui_tint(ui, VIEWER_TEXT),
                               VIEWER_ALIGN_CENTER};
    if (!urto_viewer_text_draw(ui->canvas, rect, style, text))
        urto_viewer_tooltip(ui, text);
    return rises - falls;
}

bool urto_viewer_stepper(viewer_ui *ui, viewer_rect rect, const char *label, viewer_range range,
                         float *value) {
    static const viewer_icon icons[] = {VIEWER_ICON_MINUS, VIEWER_ICON_PLUS};
    if (range.step <= 0)
        range.step = 1;
    char text[48];
    print_value(text, sizeof text, range, *value);
    int steps = spin(ui, beside_label(ui, rect, label), label, text, icons, range.least < *value,
                     *value < range.most);
    return steps != 0 && change(value, on_step(range, *value + (float)steps * range.step));
}

static int choose_side_by_side(viewer_ui *ui, viewer_rect rect, float spare,
                               const char *const *options, int count, int index) {
    int chosen = index;
    for (int i = 0; i < count; i++) {
        float width = urto_viewer_button_width(ui, options[i]) + spare / (float)count;
        viewer_rect option = urto_viewer_cut_left(&rect, width);
        urto_viewer_cut_right(&option, i + 1 < count ? 2 : 0);
        if (urto_viewer_toggle(ui, option, options[i], &(bool){i == index}))
            chosen = i;
    }
    return chosen;
}

bool urto_viewer_choice(viewer_ui *ui, viewer_rect rect, const char *label,
                        const char *const *options, int count, int *index) {
    static const viewer_icon icons[] = {VIEWER_ICON_LEFT, VIEWER_ICON_RIGHT};
    if (count < 1)
        return false;
    rect = beside_label(ui, rect, label);
    float spare = rect.width;
    for (int i = 0; i < count; i++)
        spare -= urto_viewer_button_width(ui, options[i]);
    int before = SDL_clamp(*index, 0, count - 1);
    /* Each can lose some of its padding. */
    if (spare >= -10 * (float)count) {
        urto_viewer_ui_show(ui, rect, label);
        urto_viewer_ui_note(ui, options[before]);
        *index = choose_side_by_side(ui, rect, spare, options, count, before);
    } else {
        *index =
            (before + count + spin(ui, rect, label, options[before], icons, true, true)) % count;
    }
    return *index != before;
}

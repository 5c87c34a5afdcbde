#include "viewer/program/controls.h"

#include "viewer/program/options.h"
#include "viewer/widgets/widgets.h"

#include <math.h>
#include <string.h>

int viewer_control_count(const viewer_scene_type *scene) {
    int count = 0;
    while (count < VIEWER_MAX_CONTROLS && scene->controls[count].label)
        count++;
    return count;
}

static int choice_count(const viewer_control *control) {
    int count = 0;
    while (count < (int)SDL_arraysize(control->choices) && control->choices[count])
        count++;
    return count;
}

bool viewer_control_widget(viewer_ui *ui, const viewer_control *control, float *value) {
    viewer_rect row = urto_viewer_rect_inset(urto_viewer_row(ui, VIEWER_CONTROL_HEIGHT + 4), 0, 2);
    viewer_range range = {control->least, control->most, control->step};
    float old = *value;
    if (control->kind == VIEWER_SLIDER) {
        urto_viewer_slider(ui, row, control->label, range, value);
    } else if (control->kind == VIEWER_STEPPER) {
        range.step = fmaxf(range.step, 1);
        urto_viewer_stepper(ui, row, control->label, range, value);
    } else if (control->kind == VIEWER_CHOICE) {
        int index = (int)old;
        urto_viewer_choice(ui, row, control->label, control->choices, choice_count(control),
                           &index);
        *value = (float)index;
    } else {
        bool on = old != 0;
        urto_viewer_checkbox(ui, row, control->label, &on);
        *value = on ? 1 : 0;
    }
    return *value != old;
}

static bool read_word(const char *const *words, int count, const char *text, float *value) {
    for (int i = 0; i < count; i++) {
        if (SDL_strcasecmp(text, words[i]) == 0) {
            *value = (float)i;
            return true;
        }
    }
    return false;
}

static bool parse_value(const viewer_control *control, const char *text, float *value,
                        FILE *errors) {
    static const char *const switched[] = {"off", "on"};
    if (control->kind == VIEWER_SLIDER || control->kind == VIEWER_STEPPER) {
        bool whole = control->kind == VIEWER_STEPPER;
        if (viewer_numbers_parse(text, ',', value, 1) && *value >= control->least &&
            *value <= control->most && (!whole || *value == floorf(*value)))
            return true;
        fprintf(errors, "urto-viewer: %s is a %snumber from %g to %g, not '%s'\n", control->label,
                whole ? "whole " : "", (double)control->least, (double)control->most, text);
        return false;
    }
    const char *const *words = control->kind == VIEWER_CHOICE ? control->choices : switched;
    int count = control->kind == VIEWER_CHOICE ? choice_count(control) : 2;
    if (read_word(words, count, text, value))
        return true;
    fprintf(errors, "urto-viewer: %s cannot be '%s'; it is one of:", control->label, text);
    for (int i = 0; i < count; i++)
        fprintf(errors, " '%s'", words[i]);
    fputc('\n', errors);
    return false;
}

bool viewer_control_parse(const viewer_scene_type *scene, float *controls, const char *setting,
                          FILE *errors) {
    size_t length = strcspn(setting, "=");
    int count = viewer_control_count(scene);
    for (int i = 0; i < count; i++) {
        const viewer_control *control = &scene->controls[i];
        if (strlen(control->label) == length &&
            SDL_strncasecmp(control->label, setting, length) == 0)
            return parse_value(control, setting + length + 1, &controls[i], errors);
    }
    fprintf(errors, "urto-viewer: %s has no control '%.*s'; it has:%s", scene->name, (int)length,
            setting, count ? "" : " none");
    for (int i = 0; i < count; i++)
        fprintf(errors, " '%s'", scene->controls[i].label);
    fputc('\n', errors);
    return false;
}

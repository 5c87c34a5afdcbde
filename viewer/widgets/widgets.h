/* The widgets. Each control fills a rectangle, and returns true when the user has used it. */
#ifndef VIEWER_WIDGETS_WIDGETS_H
#define VIEWER_WIDGETS_WIDGETS_H

#include "viewer/widgets/icons.h"
#include "viewer/widgets/ui.h"

/* Text that does not fit is cut short, and shown whole in a tooltip. */
void urto_viewer_label(viewer_ui *ui, viewer_rect rect, viewer_text_style style, const char *format,
                       ...) SDL_PRINTF_VARARG_FUNC(4);

/* These three take their own rows of the column. */
void urto_viewer_heading(viewer_ui *ui, const char *text);
void urto_viewer_value(viewer_ui *ui, const char *name, const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(3);
void urto_viewer_paragraph(viewer_ui *ui, urto_color color, const char *text);

/* Of a button, toggle or tab that fits its label. */
float urto_viewer_button_width(viewer_ui *ui, const char *label);
bool urto_viewer_button(viewer_ui *ui, viewer_rect rect, const char *label);
/* The label is its tooltip, followed by `key` unless that is NULL. */
bool urto_viewer_icon_button(viewer_ui *ui, viewer_rect rect, viewer_icon icon, const char *label,
                             const char *key, bool lit);
/* A row of a list, flat unless it is hovered or selected. `detail` follows dimly, or is NULL. */
bool urto_viewer_item(viewer_ui *ui, viewer_rect rect, const char *label, const char *detail,
                      bool selected);
/* A button that stays lit. */
bool urto_viewer_toggle(viewer_ui *ui, viewer_rect rect, const char *label, bool *on);
bool urto_viewer_checkbox(viewer_ui *ui, viewer_rect rect, const char *label, bool *on);
/* A checkbox's box alone, for the latest urto_viewer_ui_touch. */
void urto_viewer_check_mark(viewer_ui *ui, urto_vec2 center, bool on, bool hovered);
bool urto_viewer_tabs(viewer_ui *ui, viewer_rect rect, const char *const *labels, int count,
                      int *index);

typedef struct viewer_range {
    float least, most;
    float step; /* 0 for any value */
} viewer_range;

/* These three have their label on the left; it is the control on the right that is found by it.
 * A stepper's buttons are "label -" and "label +", and each option is found by its own text.
 * Options that do not fit side by side are shown one at a time, with a stepper's buttons. */
bool urto_viewer_slider(viewer_ui *ui, viewer_rect rect, const char *label, viewer_range range,
                        float *value);
bool urto_viewer_stepper(viewer_ui *ui, viewer_rect rect, const char *label, viewer_range range,
                         float *value);
bool urto_viewer_choice(viewer_ui *ui, viewer_rect rect, const char *label,
                        const char *const *options, int count, int *index);

/* A slider's bare track, for a timeline. `fraction` is 0 to 1, and changes while it is held. */
viewer_touch urto_viewer_track(viewer_ui *ui, viewer_rect rect, const char *label, float *fraction);

#endif

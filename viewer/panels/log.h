/* The latest events and lines of text, and the panel that lists them. */
#ifndef VIEWER_PANELS_LOG_H
#define VIEWER_PANELS_LOG_H

#include "urto/event.h"
#include "viewer/panels/panels.h"

typedef struct viewer_log viewer_log;

/* Returns NULL, with SDL's error set, when out of memory. It allocates nothing afterwards. */
viewer_log *urto_viewer_log_create(void);
void urto_viewer_log_destroy(viewer_log *log);

/* `step` is the number of the moment that the step leads to, and only goes back after a cut. */
void urto_viewer_log_event(viewer_log *log, int64_t step, const urto_event *event);
void urto_viewer_log_line(viewer_log *log, int64_t step, const char *line);
/* Forgets what came after `step`. */
void urto_viewer_log_cut(viewer_log *log, int64_t step);
void urto_viewer_log_clear(viewer_log *log);
/* For the observer: false while the panel's filter hides Stays. */
bool urto_viewer_log_wants_stay(const viewer_log *log);

/* What had happened by step `now`, the newest first. */
void urto_viewer_log_panel(viewer_ui *ui, viewer_rect area, const viewer_subject *subject,
                           viewer_log *log, int64_t now);

#endif

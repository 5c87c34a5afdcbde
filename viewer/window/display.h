/* Starting SDL's video without upsetting a game that may use it too. */
#ifndef VIEWER_WINDOW_DISPLAY_H
#define VIEWER_WINDOW_DISPLAY_H

#include <stdbool.h>

/* SDL counts these, so they nest with the game's own. On failure, SDL's error says why. */
bool urto_viewer_display_connect(void);
void urto_viewer_display_disconnect(void);
/* False, with SDL's error set, for a driver whose windows nobody can see or close. */
bool urto_viewer_display_has_screen(void);
/* 2 on a dense screen whose windows are measured in pixels, as X11's are; otherwise 1. */
float urto_viewer_display_scale(void);

typedef struct viewer_hint {
    const char *name;
    bool borrowed;
} viewer_hint;

/* Sets one of SDL's hints for a while, unless `value` is NULL or the hint has one. */
viewer_hint urto_viewer_hint_borrow(const char *name, const char *value);
void urto_viewer_hint_return(viewer_hint hint);

#endif

/* Whether there is a screen that a person could see a window on. */
#ifndef VIEWER_DISPLAY_H
#define VIEWER_DISPLAY_H

#include <stdbool.h>

/* Starts SDL's video. Returns false, with the reason as SDL's error, when there is no display. */
bool viewer_display_connect(void);

#endif

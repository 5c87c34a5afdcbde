/* Where an event goes: to the host, the interface, the pointer's tools or a shortcut. */
#ifndef VIEWER_TOOLS_INPUT_H
#define VIEWER_TOOLS_INPUT_H

#include "urto/viewer.h"

#include <SDL.h>

/* True if the event was used. */
bool urto_viewer_input_handle(urto_viewer *viewer, const SDL_Event *event);
/* The same for a key that is pressed or repeats. */
bool urto_viewer_shortcut(urto_viewer *viewer, const SDL_KeyboardEvent *key);

#endif

/* Making a viewer, for the public calls and for urto-viewer. */
#ifndef VIEWER_API_LIFE_H
#define VIEWER_API_LIFE_H

#include "viewer/api/checks.h"

typedef enum viewer_way {
    VIEWER_RUNS_LOOP,
    VIEWER_OWN_WINDOW,
    VIEWER_EMBEDDED, /* in `renderer` */
} viewer_way;

/* Checks its arguments. NULL on failure. */
urto_viewer *urto_viewer_create(viewer_call *call, urto_world *world, const urto_viewer_def *def,
                                viewer_way way, struct SDL_Renderer *renderer);
/* Lets go of the world and closes the window. All that is left to do is to free it. */
void urto_viewer_shut(urto_viewer *viewer);

#endif

/* What urto-viewer adds to the debugger that a game gets: scenes, and the means to choose them. */
#ifndef VIEWER_SESSION_HOST_H
#define VIEWER_SESSION_HOST_H

#include "viewer/paint/sketch.h"
#include "viewer/widgets/ui.h"

/* The world on show, live or past, with the host's state at that moment. */
typedef struct viewer_shown {
    urto_world *world;
    void *state;
} viewer_shown;

typedef enum viewer_stroke {
    VIEWER_STROKE_BEGINS,
    VIEWER_STROKE_MOVES,
    VIEWER_STROKE_ENDS,
} viewer_stroke;

/* Any function may be NULL. Each gets the context of the viewer's definition. */
typedef struct viewer_host {
    void *state; /* the timeline keeps these bytes with each moment, and puts them back */
    size_t state_size;

    void (*restart)(void *context);
    void (*resumed)(void *context);
    /* Each returns true to take the input from the viewer. `event` gets all of them first. */
    bool (*event)(const SDL_Event *event, void *context);
    bool (*stroke)(viewer_stroke stroke, urto_vec2 at, float pixel_size, void *context);

    urto_color (*color)(viewer_shown shown, urto_collider collider, urto_color usual,
                        void *context);
    void (*draw)(viewer_shown shown, viewer_sketch *sketch, bool over, void *context);
    bool (*follow)(viewer_shown shown, urto_vec2 *min, urto_vec2 *max, void *context);

    void (*toolbar)(viewer_ui *ui, viewer_rect *room, void *context);  /* cuts what it needs */
    void (*sidebar)(viewer_ui *ui, viewer_shown shown, void *context); /* rows of a column */
    void (*dialog)(viewer_ui *ui, viewer_rect screen, void *context);
} viewer_host;

#endif

/* What the viewer's panels show. Each fills `area` of the current panel, outside any column, and
 * scrolls if it must. They suit a width of 300 points or more. */
#ifndef VIEWER_PANELS_PANELS_H
#define VIEWER_PANELS_PANELS_H

#include "urto/handle.h"
#include "viewer/widgets/ui.h"

/* What is picked. Handles may be none or stale. */
typedef struct viewer_picks {
    urto_collider a, b;
    urto_body body; /* inspected when there is no `a`: for a body without colliders */
} viewer_picks;

typedef struct viewer_subject {
    urto_world *world;
    bool read_only;      /* it is a copy from the past */
    viewer_picks *picks; /* a click in a panel may change them */
    urto_vec2 pointer;   /* where it was last over the world, in the world */
    /* The game's name for a collider, which may be stale. It may be NULL, or return NULL. */
    const char *(*name)(urto_collider collider, void *context);
    void *name_context;
} viewer_subject;

/* These two return true if they changed the world. */
bool urto_viewer_inspector_panel(viewer_ui *ui, viewer_rect area, const viewer_subject *subject);
bool urto_viewer_layers_panel(viewer_ui *ui, viewer_rect area, const viewer_subject *subject);
/* Why A and B do not collide. Until both are picked, it says to click A and Shift-click B. */
void urto_viewer_why_panel(viewer_ui *ui, viewer_rect area, const viewer_subject *subject);

/* The colours of bodies, and of the overlays among the URTO_DRAW_ bits of `show`, in a line from
 * the left of `area`. It needs no panel, and leaves out what does not fit. */
void urto_viewer_legend(viewer_ui *ui, viewer_rect area, unsigned show);

typedef struct viewer_help_row {
    const char *keys; /* NULL makes the row a heading */
    const char *text;
} viewer_help_row;

/* A dialog in the middle of `screen`, with panels of its own. True when the user closes it. */
bool urto_viewer_help_dialog(viewer_ui *ui, viewer_rect screen, const viewer_help_row *rows,
                             int count);

#endif

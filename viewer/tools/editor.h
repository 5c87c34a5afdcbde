/* Dragging, adding and deleting the vertices of the picked polygon or edge. */
#ifndef VIEWER_TOOLS_EDITOR_H
#define VIEWER_TOOLS_EDITOR_H

#include "urto/viewer.h"

typedef struct viewer_editor {
    bool active; /* it is the tool in use */
    int held;    /* the vertex that the pointer's gesture moves */
} viewer_editor;

void urto_viewer_editor_toggle(urto_viewer *viewer);
/* Whether it is active, and what is picked has vertices. */
bool urto_viewer_editor_has_subject(const urto_viewer *viewer);
/* Takes hold of the vertex under the pointer, or adds one to the side under it. */
bool urto_viewer_editor_press(urto_viewer *viewer);
void urto_viewer_editor_move(urto_viewer *viewer);
/* False if no vertex is under the pointer. */
bool urto_viewer_editor_delete(urto_viewer *viewer);
void urto_viewer_editor_draw(urto_viewer *viewer);

#endif

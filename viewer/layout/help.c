#include "viewer/session/viewer.h"

static const viewer_help_row rows[] = {
    {NULL, "Mouse"},
    {"Click", "Inspect; again for what lies beneath"},
    {"Shift+click", "Pick a second: why do they not collide?"},
    {"Drag", "Throw a body, or pan"},
    {"Ctrl+drag", "Move scenery too"},
    {"Right drag", "Pan"},
    {"Wheel", "Zoom"},
    {NULL, "Time"},
    {"Space", "Pause, play, or resume from the past"},
    {"Period", "One step on"},
    {"Comma", "One step back"},
    {"[ ]", "Slower, faster"},
    {"End", "Back to the live world"},
    {"R", "Restart"},
    {NULL, "Editing"},
    {"E", "Edit the vertices of a polygon or an edge"},
    {"Delete", "Delete the vertex under the pointer"},
    {"Esc", "Close, stop editing, or drop the picks"},
    {NULL, "View"},
    {"F", "Fit the world"},
    {"Home", "Back to the first view"},
    {"Y", "Flip y"},
    {"G", "Grid"},
    {"0" VIEWER_DASH "9", "Overlays"},
    {"Tab", "Hide the panels"},
    {"Ctrl + " VIEWER_DASH, "Size of the interface"},
    {NULL, "Save to the working folder"},
    {"F5", "World file"},
    {"F6", "SVG"},
    {"F7", "Screenshot"},
    /* The last SCENE_ROWS are only for a viewer that has scenes. */
    {NULL, "Scenes"},
    {"O", "Choose one"},
    {"PgUp PgDn", "The one before, the next"},
    {"Arrows", "Play it, with X; or WASD"},
};

enum {
    SCENE_ROWS = 4
};

void urto_viewer_help(urto_viewer *viewer, viewer_rect screen) {
    int count = (int)SDL_arraysize(rows) - (viewer->host.dialog ? 0 : SCENE_ROWS);
    if (urto_viewer_help_dialog(viewer->ui, screen, rows, count))
        viewer->layout.help = false;
}

#include "viewer/session/export.h"
#include "viewer/session/viewer.h"

#define BUTTON_WIDTH 32.0f
#define SPEEDS_WIDTH 190.0f

typedef struct bar {
    viewer_ui *ui;
    viewer_rect room;
    viewer_rect (*cut)(viewer_rect *room, float width);
} bar;

static bool button(bar *row, viewer_icon icon, const char *label, const char *key, bool lit) {
    if (row->room.width < BUTTON_WIDTH)
        return false;
    viewer_rect rect = urto_viewer_rect_inset(row->cut(&row->room, BUTTON_WIDTH), 1, 0);
    return urto_viewer_icon_button(row->ui, rect, icon, label, key, lit);
}

static void divider(bar *row) {
    viewer_rect gap = row->cut(&row->room, 17);
    if (row->room.width >= BUTTON_WIDTH)
        urto_viewer_canvas_rectangle(urto_viewer_ui_canvas(row->ui),
                                     urto_viewer_rect_inset(gap, 8, 4), VIEWER_BORDER);
}

static void sidebar_button(bar *row, viewer_icon icon, const char *label, viewer_rect area,
                           viewer_sidebar *state) {
    if (button(row, icon, label, NULL, false))
        *state = area.width > 0 ? VIEWER_SIDEBAR_SHUT : VIEWER_SIDEBAR_OPEN;
}

static void time_buttons(urto_viewer *viewer, bar *row) {
    viewer_playback *playback = &viewer->playback;
    if (button(row, VIEWER_ICON_RESTART, "Restart", "R", false))
        urto_viewer_playback_restart(viewer);
    if (button(row, VIEWER_ICON_BACK, "Step back", "Comma", false))
        urto_viewer_playback_back(viewer);
    if (button(row, playback->paused ? VIEWER_ICON_PLAY : VIEWER_ICON_PAUSE,
               playback->paused ? "Play" : "Pause", "Space", playback->paused))
        urto_viewer_playback_toggle(viewer);
    if (button(row, VIEWER_ICON_STEP, "Step", "Period", false))
        urto_viewer_playback_forward(viewer);
    /* In a narrow window the tools matter more. */
    if (row->room.width < SPEEDS_WIDTH + 4 * BUTTON_WIDTH)
        return;
    row->cut(&row->room, VIEWER_GAP);
    urto_viewer_tabs(row->ui, row->cut(&row->room, SPEEDS_WIDTH), urto_viewer_speed_names,
                     VIEWER_SPEEDS, &playback->speed);
}

static void tool_buttons(urto_viewer *viewer, bar *row) {
    bool editing = viewer->editor.active;
    if (button(row, VIEWER_ICON_POINTER, "Pick and drag", NULL, !editing) && editing)
        urto_viewer_editor_toggle(viewer);
    if (button(row, VIEWER_ICON_EDIT, "Edit vertices", "E", editing))
        urto_viewer_editor_toggle(viewer);
    if (viewer->camera.mode == VIEWER_CAMERA_GAMES)
        return;
    divider(row);
    if (button(row, VIEWER_ICON_FIT, "Fit the world", "F", false))
        urto_viewer_camera_fit(viewer);
    if (button(row, viewer->def.y_down ? VIEWER_ICON_Y_DOWN : VIEWER_ICON_Y_UP, "Flip y", "Y",
               false))
        viewer->def.y_down = !viewer->def.y_down;
}

void urto_viewer_toolbar(urto_viewer *viewer, const viewer_areas *areas) {
    viewer_layout *layout = &viewer->layout;
    urto_viewer_panel_begin(viewer->ui, "Toolbar", areas->toolbar, VIEWER_PANEL_DOCKED);
    bar row = {viewer->ui, urto_viewer_rect_inset(areas->toolbar, 8, 8), urto_viewer_cut_right};
    sidebar_button(&row, VIEWER_ICON_SIDEBAR, "Right sidebar", areas->right, &layout->right);
    if (button(&row, VIEWER_ICON_HELP, "Help", "H", layout->help))
        layout->help = !layout->help;

    row.cut = urto_viewer_cut_left;
    sidebar_button(&row, VIEWER_ICON_MENU, "Left sidebar", areas->left, &layout->left);
    if (viewer->host.toolbar)
        viewer->host.toolbar(viewer->ui, &row.room, viewer->def.context);
    divider(&row);
    bool was_enabled = urto_viewer_ui_enable(viewer->ui, viewer->world != NULL);
    time_buttons(viewer, &row);
    divider(&row);
    tool_buttons(viewer, &row);

    row.cut = urto_viewer_cut_right;
    if (button(&row, VIEWER_ICON_SAVE, "Save the world", "F5", false))
        urto_viewer_export_world(viewer);
    urto_viewer_ui_enable(viewer->ui, was_enabled);
    urto_viewer_panel_end(viewer->ui);
}

#include "urto/collider.h"
#include "viewer/session/quiet.h"
#include "viewer/session/viewer.h"

const viewer_overlay urto_viewer_overlays[VIEWER_OVERLAYS] = {
    {URTO_DRAW_COLLIDERS, "Colliders", "colliders", SDLK_1},
    {URTO_DRAW_JOINTS, "Joints", "joints", SDLK_2},
    {URTO_DRAW_CONTACTS, "Contacts", "contacts", SDLK_3},
    {URTO_DRAW_NORMALS, "Normals", "normals", SDLK_4},
    {URTO_DRAW_IMPULSES, "Impulses", "impulses", SDLK_5},
    {URTO_DRAW_BOUNDS, "Bounds", "bounds", SDLK_6},
    {URTO_DRAW_PIECES, "Pieces", "pieces", SDLK_7},
    {URTO_DRAW_CENTERS, "Centres", "centers", SDLK_8},
    {URTO_DRAW_VELOCITIES, "Velocities", "velocities", SDLK_9},
    {URTO_DRAW_DISABLED, "Disabled", "disabled", SDLK_0},
};

static void overlay_checkbox(urto_viewer *viewer, viewer_rect area, const viewer_overlay *overlay) {
    bool on = viewer->def.show & overlay->bit;
    if (urto_viewer_checkbox(viewer->ui, area, overlay->label, &on))
        viewer->def.show ^= overlay->bit;
    char key[] = {'K', 'e', 'y', ' ', (char)overlay->key, '\0'};
    urto_viewer_tooltip(viewer->ui, key);
}

static void overlay_rows(urto_viewer *viewer) {
    urto_viewer_heading(viewer->ui, "Show");
    for (int i = 0; i < VIEWER_OVERLAYS; i += 2) {
        viewer_rect row = urto_viewer_row(viewer->ui, VIEWER_ROW_HEIGHT + 2);
        overlay_checkbox(viewer, urto_viewer_cut_left(&row, row.width / 2),
                         &urto_viewer_overlays[i]);
        overlay_checkbox(viewer, row, &urto_viewer_overlays[i + 1]);
    }
}

static void world_rows(urto_viewer *viewer, const urto_world *world) {
    viewer_ui *ui = viewer->ui;
    urto_stats stats = urto_world_stats(world);
    urto_vec2 gravity = urto_world_gravity(world), pointer = viewer->pointer.last_in_world;
    urto_viewer_heading(ui, "World");
    urto_viewer_value(ui, "Bodies", "%d, %d awake", stats.bodies, stats.awake_bodies);
    urto_viewer_value(ui, "Gravity", "%g, %g", (double)gravity.x, (double)gravity.y);
    urto_viewer_value(ui, "Step rate", "%.4g Hz", 1 / urto_world_fixed_dt(world));
    urto_viewer_value(ui, "Pointer", "%.2f, %.2f", (double)pointer.x, (double)pointer.y);
}

void urto_viewer_left_sidebar(urto_viewer *viewer, viewer_rect area) {
    viewer_shown shown = urto_viewer_playback_shown(viewer);
    urto_viewer_panel_begin(viewer->ui, "Left", area, VIEWER_PANEL_DOCKED);
    urto_viewer_column_begin(viewer->ui, "Left", area);
    if (viewer->host.sidebar)
        viewer->host.sidebar(viewer->ui, shown, viewer->def.context);
    overlay_rows(viewer);
    if (shown.world)
        world_rows(viewer, shown.world);
    urto_viewer_column_end(viewer->ui);
    urto_viewer_panel_end(viewer->ui);
}

/* Takes a row of tabs off the top of `area`. */
static void tabs(viewer_ui *ui, viewer_rect *area, const char *const *labels, int count, int *tab) {
    urto_viewer_cut_top(area, VIEWER_PADDING - 2);
    viewer_rect row = urto_viewer_cut_top(area, VIEWER_CONTROL_HEIGHT);
    urto_viewer_tabs(ui, urto_viewer_rect_inset(row, VIEWER_PADDING, 0), labels, count, tab);
}

static void upper_panels(urto_viewer *viewer, viewer_rect area, const viewer_subject *subject) {
    static const char *const labels[] = {"Inspect", "Why not?", "Layers"};
    tabs(viewer->ui, &area, labels, SDL_arraysize(labels), &viewer->layout.upper_tab);
    if (viewer->layout.upper_tab == VIEWER_TAB_INSPECT)
        urto_viewer_inspector_panel(viewer->ui, area, subject);
    else if (viewer->layout.upper_tab == VIEWER_TAB_WHY)
        urto_viewer_why_panel(viewer->ui, area, subject);
    else
        urto_viewer_layers_panel(viewer->ui, area, subject);
}

static void lower_panels(urto_viewer *viewer, viewer_rect area, const viewer_subject *subject) {
    static const char *const labels[] = {"Events", "Step time"};
    urto_viewer_canvas_rectangle(viewer->canvas, urto_viewer_cut_top(&area, 1), VIEWER_BORDER);
    tabs(viewer->ui, &area, labels, SDL_arraysize(labels), &viewer->layout.lower_tab);
    if (viewer->layout.lower_tab == VIEWER_TAB_EVENTS)
        urto_viewer_log_panel(viewer->ui, area, subject, viewer->log,
                              (int64_t)urto_world_step_count(subject->world));
    else
        urto_viewer_profile_panel(viewer->ui, area, &viewer->profile, subject->world);
}

/* As with colours, the game is asked only about what still exists. */
static const char *name_of(urto_collider collider, void *context) {
    const urto_viewer *viewer = context;
    if (!viewer->def.name || !urto_collider_is_valid(viewer->world, collider))
        return NULL;
    return viewer->def.name(viewer->world, collider, viewer->def.context);
}

void urto_viewer_right_sidebar(urto_viewer *viewer, viewer_rect area) {
    urto_viewer_panel_begin(viewer->ui, "Right", area, VIEWER_PANEL_DOCKED);
    if (viewer->world) {
        viewer_subject subject = {.world = urto_viewer_playback_shown(viewer).world,
                                  .read_only = viewer->playback.in_past,
                                  .picks = &viewer->picks,
                                  .pointer = viewer->pointer.last_in_world,
                                  .name = name_of,
                                  .name_context = viewer};
        viewer_quiet quiet;
        urto_viewer_quiet_begin(&quiet, subject.world);
        viewer_rect lower = urto_viewer_cut_bottom(&area, SDL_roundf(0.42f * area.height));
        upper_panels(viewer, area, &subject);
        lower_panels(viewer, lower, &subject);
        urto_viewer_quiet_tell(&quiet, viewer->ui, "Not changed");
    }
    urto_viewer_panel_end(viewer->ui);
}

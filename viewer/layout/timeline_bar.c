#include "viewer/session/viewer.h"

#include <inttypes.h>

#define CLOCK_WIDTH 170.0f
#define BUTTONS_WIDTH 170.0f

static void draw_clock(urto_viewer *viewer, viewer_rect area) {
    const urto_world *world = urto_viewer_playback_shown(viewer).world;
    viewer_text_style style = {VIEWER_FONT_BODY,
                               viewer->playback.in_past ? VIEWER_WARNING : VIEWER_TEXT,
                               VIEWER_ALIGN_LEFT};
    urto_viewer_label(viewer->ui, urto_viewer_cut_left(&area, 0.55f * area.width), style,
                      "Step %" PRIu64, urto_world_step_count(world));
    style.color = VIEWER_TEXT_DIM;
    style.align = VIEWER_ALIGN_RIGHT;
    urto_viewer_label(viewer->ui, area, style, "%.2f s", urto_world_time(world));
}

static void draw_ways_out(urto_viewer *viewer, viewer_rect area) {
    viewer_ui *ui = viewer->ui;
    if (urto_viewer_button(ui, urto_viewer_cut_right(&area, 56), "Live"))
        urto_viewer_playback_go_live(viewer);
    urto_viewer_tooltip(ui, "Back to the present (End)");
    urto_viewer_cut_right(&area, VIEWER_GAP);
    if (urto_viewer_button(ui, area, "Resume here"))
        urto_viewer_playback_toggle(viewer);
    urto_viewer_tooltip(ui, "Go on from this step, and forget what came after (Space)");
}

static void draw_extent(urto_viewer *viewer, viewer_rect area) {
    const viewer_timeline *timeline = &viewer->timeline;
    viewer_text_style style = {VIEWER_FONT_SMALL, VIEWER_TEXT_DIM, VIEWER_ALIGN_RIGHT};
    if (timeline->too_big || viewer->def.timeline_memory == 0)
        urto_viewer_label(viewer->ui, area, style, "No memory for a timeline");
    else
        urto_viewer_label(viewer->ui, area, style, "%d kept " VIEWER_DOT " %.1f MB",
                          timeline->count, (double)timeline->memory / 1e6);
}

static void draw_track(urto_viewer *viewer, viewer_rect area) {
    int live = urto_viewer_playback_live_place(viewer);
    float fraction = live > 0 ? (float)urto_viewer_playback_place(viewer) / (float)live : 1;
    bool was_enabled = urto_viewer_ui_enable(viewer->ui, live > 0);
    if (urto_viewer_track(viewer->ui, area, "Timeline", &fraction).held)
        urto_viewer_playback_go_to(viewer, (int)(fraction * (float)live + 0.5f));
    urto_viewer_ui_enable(viewer->ui, was_enabled);
}

void urto_viewer_timeline_bar(urto_viewer *viewer, viewer_rect area) {
    urto_viewer_panel_begin(viewer->ui, "Time", area, VIEWER_PANEL_DOCKED);
    area = urto_viewer_rect_inset(area, VIEWER_PADDING, (area.height - VIEWER_CONTROL_HEIGHT) / 2);
    if (viewer->world) {
        viewer_rect clock = urto_viewer_cut_left(&area, CLOCK_WIDTH);
        viewer_rect end = urto_viewer_cut_right(&area, BUTTONS_WIDTH);
        draw_track(viewer, urto_viewer_rect_inset(area, VIEWER_PADDING, 0));
        draw_clock(viewer, clock);
        if (viewer->playback.in_past)
            draw_ways_out(viewer, end);
        else
            draw_extent(viewer, end);
    }
    urto_viewer_panel_end(viewer->ui);
}

#include "viewer/layout/world_view.h"

#include "urto/collider.h"
#include "viewer/session/viewer.h"

/* The game's hook may follow user pointers, so it is asked only about what still exists. */
static urto_color color_of(const urto_world *world, urto_collider collider, urto_color usual,
                           void *context) {
    (void)world;
    const urto_viewer *viewer = context;
    const urto_viewer_def *def = &viewer->def;
    if (viewer->host.color)
        return viewer->host.color(urto_viewer_playback_shown(viewer), collider, usual,
                                  def->context);
    if (viewer->playback.in_past && !urto_collider_is_valid(viewer->world, collider))
        return usual;
    return def->color(viewer->world, collider, usual, def->context);
}

urto_draw_def urto_viewer_world_draw_def(urto_viewer *viewer) {
    urto_draw_def def = urto_viewer_sketch_draw_def(&viewer->camera.sketch);
    def.show = viewer->def.show;
    def.interpolate = viewer->camera.sketch.interpolate;
    def.color = viewer->host.color || viewer->def.color ? color_of : NULL;
    def.color_context = viewer;
    return def;
}

static void draw_shadow_line(urto_vec2 from, urto_vec2 to, urto_color color, void *sketch) {
    urto_viewer_sketch_line(sketch, from, to, 2.7f, (urto_color){.alpha = color.alpha});
}

/* The inks are made for a dark background, and would be lost on a game's sky. */
static void draw_shadows(viewer_sketch *sketch, const urto_world *world, urto_draw_def def) {
    def.show &= URTO_DRAW_COLLIDERS | URTO_DRAW_JOINTS;
    urto_world_draw(world, &def, &(urto_drawer){.line = draw_shadow_line, .context = sketch});
}

static void draw_world(urto_viewer *viewer, viewer_shown shown) {
    viewer_sketch *sketch = &viewer->camera.sketch;
    void *context = viewer->def.context;
    urto_draw_def def = urto_viewer_world_draw_def(viewer);
    urto_drawer drawer = urto_viewer_sketch_drawer(sketch);
    if (viewer->host.draw)
        viewer->host.draw(shown, sketch, false, context);
    if (viewer->camera.mode == VIEWER_CAMERA_GAMES)
        draw_shadows(sketch, shown.world, def);
    urto_world_draw(shown.world, &def, &drawer);
    if (viewer->host.draw)
        viewer->host.draw(shown, sketch, true, context);
    if (viewer->def.draw && !viewer->playback.in_past)
        viewer->def.draw(shown.world, &drawer, context);
}

/* Wide enough for round ends, which close the gaps between the chords of a curve. */
static void draw_bold_line(urto_vec2 from, urto_vec2 to, urto_color color, void *sketch) {
    urto_viewer_sketch_line(sketch, from, to, 2.8f, color);
}

/* Only an outline, since its colour inside says what it is. */
static void draw_pick(urto_viewer *viewer, const urto_world *world, urto_collider collider,
                      urto_color color) {
    urto_draw_def def = urto_viewer_world_draw_def(viewer);
    def.show = 0;
    urto_drawer bold = {.line = draw_bold_line, .context = &viewer->camera.sketch};
    if (urto_collider_is_valid(world, collider))
        urto_collider_draw(world, collider, color, &def, &bold);
}

void urto_viewer_world_view(urto_viewer *viewer) {
    viewer_sketch *sketch = &viewer->camera.sketch;
    viewer_shown shown = urto_viewer_playback_shown(viewer);
    if (!shown.world || sketch->area.width < 1 || sketch->area.height < 1)
        return;
    viewer_rect outer = urto_viewer_canvas_clip(viewer->canvas, sketch->area);
    if (viewer->camera.mode != VIEWER_CAMERA_GAMES && viewer->layout.grid)
        urto_viewer_grid(sketch);
    /* The game's art is of the present, and would mislead. */
    if (viewer->camera.mode == VIEWER_CAMERA_GAMES && viewer->playback.in_past)
        urto_viewer_canvas_rectangle(viewer->canvas, sketch->area,
                                     viewer_faded(urto_ink_color(URTO_INK_BACKGROUND), 0.85f));
    draw_world(viewer, shown);
    if (!viewer->bare) {
        draw_pick(viewer, shown.world, viewer->picks.a, VIEWER_PICK_A);
        draw_pick(viewer, shown.world, viewer->picks.b, VIEWER_PICK_B);
        urto_viewer_editor_draw(viewer);
        urto_viewer_drag_draw(viewer);
    }
    urto_viewer_canvas_clip(viewer->canvas, outer);
}

static void draw_badge(viewer_canvas *canvas, viewer_rect area, urto_color color,
                       const char *text) {
    float width = urto_viewer_text_width(canvas, VIEWER_FONT_BODY, text) + 2 * VIEWER_PADDING;
    urto_vec2 center = {urto_viewer_rect_center(area).x, area.y + 2 * VIEWER_PADDING};
    viewer_rect box = urto_viewer_rect_overlap(
        urto_viewer_rect_around(center, width, VIEWER_CONTROL_HEIGHT), area);
    urto_viewer_canvas_rounded(canvas, box, VIEWER_CONTROL_HEIGHT / 2, VIEWER_PANEL, VIEWER_BORDER);
    urto_viewer_text_draw(canvas, box,
                          (viewer_text_style){VIEWER_FONT_BODY, color, VIEWER_ALIGN_CENTER}, text);
}

static void draw_state(urto_viewer *viewer, viewer_rect area) {
    viewer_canvas *canvas = viewer->canvas;
    if (!viewer->world) {
        draw_badge(canvas, area, VIEWER_TEXT_DIM, "There is no world to watch");
    } else if (viewer->playback.in_past) {
        urto_viewer_canvas_rounded(canvas, urto_viewer_rect_inset(area, 1, 1), 0, VIEWER_CLEAR,
                                   VIEWER_WARNING);
        draw_badge(canvas, area, VIEWER_WARNING, "A copy from the past");
    } else if (viewer->editor.active) {
        draw_badge(canvas, area, VIEWER_PICK_A,
                   urto_viewer_editor_has_subject(viewer)
                       ? "Drag a vertex " VIEWER_DOT " click a side to add " VIEWER_DOT
                         " right-click to delete"
                       : "Click a polygon or an edge to edit it");
    }
}

static void draw_key(urto_viewer *viewer, viewer_rect area) {
    viewer_rect strip = urto_viewer_cut_bottom(&area, VIEWER_CONTROL_HEIGHT);
    urto_viewer_canvas_rectangle(viewer->canvas, strip,
                                 viewer_faded(urto_ink_color(URTO_INK_BACKGROUND), 0.8f));
    strip = urto_viewer_rect_inset(strip, VIEWER_PADDING, 0);
    urto_viewer_scale_bar(&viewer->camera.sketch, &strip,
                          urto_world_units_per_meter(viewer->world));
    urto_viewer_legend(viewer->ui, strip, viewer->def.show);
}

void urto_viewer_world_captions(urto_viewer *viewer, viewer_rect area) {
    if (viewer->world && viewer->layout.panels)
        draw_key(viewer, area);
    draw_state(viewer, area);
}

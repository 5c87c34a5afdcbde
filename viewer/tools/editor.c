#include "urto/shape.h"
#include "viewer/session/quiet.h"
#include "viewer/session/viewer.h"
#include "viewer/widgets/icons.h"

#include <math.h>
#include <stdlib.h>

/* In points. */
#define REACH 8.0f
#define HANDLE_SIZE 8.0f
/* Handles that crowd closer than this are not drawn. */
#define HANDLE_SPACING 4.0f

/* The picked collider's vertices, on the screen. */
typedef struct outline {
    urto_vec2 *points;
    int *ring_sizes;
    int count, rings;
    bool closed;
} outline;

/* A vertex, or else a place on the side that starts at a vertex. */
typedef struct handle {
    int index; /* -1 for none */
    bool on_side;
    urto_vec2 at;
    float distance;
} handle;

bool urto_viewer_editor_has_subject(const urto_viewer *viewer) {
    const urto_world *world = urto_viewer_playback_shown(viewer).world;
    if (!viewer->editor.active || !world || !urto_collider_is_valid(world, viewer->picks.a))
        return false;
    urto_shape shape = urto_collider_shape(world, viewer->picks.a);
    return shape == URTO_SHAPE_POLYGON || shape == URTO_SHAPE_EDGE;
}

static void release(outline *shape) {
    free(shape->points);
    free(shape->ring_sizes);
}

static void project(const urto_viewer *viewer, const urto_world *world, outline *shape) {
    const viewer_sketch *sketch = &viewer->camera.sketch;
    urto_pose pose = sketch->interpolate ? urto_collider_render_pose(world, viewer->picks.a)
                                         : urto_collider_pose(world, viewer->picks.a);
    urto_vec2 scale = urto_collider_scale(world, viewer->picks.a);
    for (int i = 0; i < shape->count; i++) {
        urto_vec2 local = {shape->points[i].x * scale.x, shape->points[i].y * scale.y};
        shape->points[i] = urto_viewer_sketch_to_screen(sketch, urto_pose_to_world(pose, local));
    }
}

/* It is empty if there is nothing to edit, or no memory. An edge is one ring that is not closed. */
static outline read_outline(const urto_viewer *viewer) {
    outline shape = {0};
    const urto_world *world = urto_viewer_playback_shown(viewer).world;
    urto_collider collider = viewer->picks.a;
    int count =
        urto_viewer_editor_has_subject(viewer) ? urto_collider_points(world, collider, NULL, 0) : 0;
    if (count <= 0)
        return shape;
    shape.closed = urto_collider_shape(world, collider) == URTO_SHAPE_POLYGON;
    int rings = shape.closed ? urto_collider_ring_sizes(world, collider, NULL, 0) : 1;
    shape.points = calloc((size_t)count, sizeof *shape.points);
    shape.ring_sizes = calloc((size_t)rings, sizeof *shape.ring_sizes);
    if (!shape.points || !shape.ring_sizes)
        return shape;
    shape.count = shape.ring_sizes[0] = urto_collider_points(world, collider, shape.points, count);
    shape.rings =
        shape.closed ? urto_collider_ring_sizes(world, collider, shape.ring_sizes, rings) : 1;
    project(viewer, world, &shape);
    return shape;
}

static void keep_nearer(handle *nearest, int index, urto_vec2 at, urto_vec2 pointer) {
    float distance = urto_vec2_distance(at, pointer);
    if (distance < nearest->distance)
        *nearest = (handle){index, nearest->on_side, at, distance};
}

static urto_vec2 nearest_on_side(urto_vec2 from, urto_vec2 to, urto_vec2 pointer) {
    urto_vec2 side = urto_vec2_sub(to, from);
    float along = urto_vec2_dot(urto_vec2_sub(pointer, from), side) / urto_vec2_dot(side, side);
    return urto_vec2_lerp(from, to, fminf(fmaxf(along, 0), 1));
}

static handle find_handle(const outline *shape, urto_vec2 pointer) {
    handle vertex = {.index = -1, .distance = REACH};
    handle side = {.index = -1, .on_side = true, .distance = REACH};
    for (int ring = 0, first = 0; ring < shape->rings; first += shape->ring_sizes[ring++]) {
        int end = first + shape->ring_sizes[ring];
        for (int i = first; i < end; i++) {
            keep_nearer(&vertex, i, shape->points[i], pointer);
            if (i + 1 < end || shape->closed) {
                urto_vec2 next = shape->points[i + 1 < end ? i + 1 : first];
                keep_nearer(&side, i, nearest_on_side(shape->points[i], next, pointer), pointer);
            }
        }
    }
    return vertex.index >= 0 ? vertex : side;
}

static handle handle_under_pointer(const urto_viewer *viewer) {
    outline shape = read_outline(viewer);
    handle found = find_handle(&shape, viewer->pointer.at);
    release(&shape);
    return found;
}

static urto_vec2 to_local(const urto_viewer *viewer, urto_vec2 on_screen) {
    urto_vec2 scale = urto_collider_scale(viewer->world, viewer->picks.a);
    urto_vec2 local =
        urto_pose_to_local(urto_collider_pose(viewer->world, viewer->picks.a),
                           urto_viewer_sketch_to_world(&viewer->camera.sketch, on_screen));
    return (urto_vec2){local.x / scale.x, local.y / scale.y};
}

void urto_viewer_editor_toggle(urto_viewer *viewer) {
    urto_viewer_pointer_cancel(viewer);
    viewer->editor.active = !viewer->editor.active;
}

bool urto_viewer_editor_press(urto_viewer *viewer) {
    handle found = handle_under_pointer(viewer);
    if (found.index < 0 || !urto_viewer_playback_allows_edits(viewer))
        return false;
    viewer->editor.held = found.index + found.on_side;
    if (!found.on_side)
        return true;
    viewer_quiet quiet;
    urto_viewer_quiet_begin(&quiet, viewer->world);
    urto_collider_insert_point(viewer->world, viewer->picks.a, found.index,
                               to_local(viewer, found.at));
    return urto_viewer_quiet_tell(&quiet, viewer->ui, "Not added");
}

void urto_viewer_editor_move(urto_viewer *viewer) {
    if (!urto_viewer_editor_has_subject(viewer))
        return;
    viewer_quiet quiet;
    urto_viewer_quiet_begin(&quiet, viewer->world);
    urto_collider_set_point(viewer->world, viewer->picks.a, viewer->editor.held,
                            to_local(viewer, viewer->pointer.at));
    urto_viewer_quiet_tell(&quiet, viewer->ui, "Not moved");
}

bool urto_viewer_editor_delete(urto_viewer *viewer) {
    handle found = handle_under_pointer(viewer);
    if (found.index < 0 || found.on_side)
        return false;
    if (urto_viewer_playback_allows_edits(viewer)) {
        urto_viewer_pointer_cancel(viewer);
        viewer_quiet quiet;
        urto_viewer_quiet_begin(&quiet, viewer->world);
        urto_collider_remove_point(viewer->world, viewer->picks.a, found.index);
        urto_viewer_quiet_tell(&quiet, viewer->ui, "Not deleted");
    }
    return true;
}

static void draw_handles(urto_viewer *viewer, const outline *shape) {
    urto_vec2 last = {INFINITY, INFINITY};
    for (int i = 0; i < shape->count; i++) {
        urto_vec2 at = shape->points[i];
        if (!urto_viewer_rect_contains(viewer->camera.sketch.area, at) ||
            urto_vec2_distance(at, last) < HANDLE_SPACING)
            continue;
        urto_viewer_canvas_rounded(viewer->canvas,
                                   urto_viewer_rect_around(at, HANDLE_SIZE, HANDLE_SIZE), 1,
                                   VIEWER_WELL, VIEWER_PICK_A);
        last = at;
    }
}

void urto_viewer_editor_draw(urto_viewer *viewer) {
    outline shape = read_outline(viewer);
    draw_handles(viewer, &shape);
    handle hovered = find_handle(&shape, viewer->pointer.at);
    if (hovered.index >= 0 && viewer->pointer.over_world) {
        urto_viewer_canvas_shape(viewer->canvas, &hovered.at, 1, REACH, VIEWER_PICK_A,
                                 VIEWER_CLEAR);
        if (hovered.on_side)
            urto_viewer_icon_draw(viewer->canvas, VIEWER_ICON_PLUS, hovered.at, VIEWER_WELL);
    }
    release(&shape);
}

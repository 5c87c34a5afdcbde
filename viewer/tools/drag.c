#include "urto/collider.h"
#include "viewer/session/quiet.h"
#include "viewer/session/viewer.h"
#include "viewer/tools/pick.h"

#include <math.h>

/* The rate at which the grip closes on the pointer, and at which spin dies away, in 1/s. */
#define CLOSING_RATE 20.0f
#define SPIN_DRAG 6.0f
/* The hand is no stronger than the greater of these, in metres and in points a second squared. */
#define STRENGTH 1000.0f
#define STRENGTH_ON_SCREEN 40000.0f

void urto_viewer_drag_grip(urto_viewer *viewer, urto_collider collider, urto_vec2 at) {
    urto_pose pose = urto_collider_pose(urto_viewer_playback_shown(viewer).world, collider);
    viewer->drag = (viewer_drag){collider, urto_pose_to_local(pose, at)};
}

static bool is_holding(const urto_viewer *viewer) {
    return viewer->pointer.gesture == VIEWER_DRAGGING &&
           urto_collider_is_valid(viewer->world, viewer->drag.collider);
}

static urto_vec2 grip_in_world(const urto_viewer *viewer) {
    return urto_pose_to_world(urto_collider_pose(viewer->world, viewer->drag.collider),
                              viewer->drag.grip);
}

static urto_vec2 way_to_pointer(const urto_viewer *viewer) {
    return urto_vec2_sub(urto_viewer_pointer_in_world(viewer), grip_in_world(viewer));
}

static void teleport(urto_viewer *viewer) {
    urto_world *world = viewer->world;
    urto_collider collider = viewer->drag.collider;
    urto_body body = urto_collider_body(world, collider);
    urto_vec2 way = way_to_pointer(viewer);
    if (body.id)
        urto_body_set_position(world, body, urto_vec2_add(urto_body_position(world, body), way));
    else
        urto_collider_set_offset(world, collider,
                                 urto_vec2_add(urto_collider_offset(world, collider), way));
}

/* The impulse at `point`, for each kilogram of the body, that changes its velocity by `change`. */
static urto_vec2 kick_for(const urto_world *world, urto_body body, urto_vec2 point,
                          urto_vec2 change) {
    change.x = urto_body_freeze_x(world, body) ? 0 : change.x;
    change.y = urto_body_freeze_y(world, body) ? 0 : change.y;
    float inertia = urto_body_inertia(world, body);
    if (urto_body_freeze_rotation(world, body) || inertia <= 0)
        return change;
    /* Across its arm the point gives way more easily, because the body turns. */
    urto_vec2 across =
        urto_vec2_perpendicular(urto_vec2_sub(point, urto_body_center_of_mass(world, body)));
    float gyration = inertia / urto_body_mass(world, body);
    float share = urto_vec2_dot(across, change) / (gyration + urto_vec2_dot(across, across));
    return urto_vec2_sub(change, urto_vec2_scale(across, share));
}

static void tug(urto_viewer *viewer, urto_body body) {
    urto_world *world = viewer->world;
    float dt = (float)urto_world_fixed_dt(world);
    urto_body_set_angular_velocity(world, body,
                                   urto_body_angular_velocity(world, body) / (1 + SPIN_DRAG * dt));
    urto_vec2 point = grip_in_world(viewer);
    urto_vec2 wanted = urto_vec2_scale(way_to_pointer(viewer), fminf(CLOSING_RATE, 0.5f / dt));
    urto_vec2 kick = kick_for(world, body, point,
                              urto_vec2_sub(wanted, urto_body_point_velocity(world, body, point)));
    float most = dt * fmaxf(STRENGTH * urto_world_units_per_meter(world),
                            STRENGTH_ON_SCREEN / viewer->camera.sketch.zoom);
    float limit = fminf(1, most / urto_vec2_length(kick));
    urto_body_add_impulse_at(world, body,
                             urto_vec2_scale(kick, limit * urto_body_mass(world, body)), point);
}

static void move(urto_viewer *viewer, bool in_step) {
    if (!is_holding(viewer))
        return;
    urto_world *world = viewer->world;
    urto_body body = urto_collider_body(world, viewer->drag.collider);
    bool can_be_pulled = urto_viewer_collider_type(world, viewer->drag.collider) == URTO_DYNAMIC &&
                         urto_body_enabled(world, body);
    viewer_quiet quiet;
    urto_viewer_quiet_begin(&quiet, world);
    if (can_be_pulled && in_step)
        tug(viewer, body);
    else if (!can_be_pulled || urto_viewer_playback_is_still(viewer))
        teleport(viewer);
    urto_viewer_quiet_tell(&quiet, viewer->ui, "Not moved");
}

void urto_viewer_drag_pull(urto_viewer *viewer) { move(viewer, true); }

void urto_viewer_drag_carry(urto_viewer *viewer) { move(viewer, false); }

void urto_viewer_drag_draw(urto_viewer *viewer) {
    if (!is_holding(viewer))
        return;
    viewer_sketch *sketch = &viewer->camera.sketch;
    urto_vec2 grip = grip_in_world(viewer);
    urto_viewer_sketch_line(sketch, grip, urto_viewer_pointer_in_world(viewer), 1.5f, VIEWER_TEXT);
    urto_viewer_sketch_dot(sketch, grip, 3.5f, VIEWER_TEXT);
}

#include "urto/body.h"
#include "urto/mover.h"
#include "urto/world.h"
#include "viewer/panels/inspector/sections.h"

static void show_flags(viewer_inspection *of, urto_body_type type) {
    const urto_world *world = of->world;
    viewer_rect row = urto_viewer_row(of->ui, 24);
    bool enabled = urto_body_enabled(world, of->body), awake = urto_body_awake(world, of->body);
    bool may_sleep = urto_body_allow_sleep(world, of->body) && urto_world_allow_sleep(world);
    if (urto_viewer_inspect_flag(of, row, 0, "Body enabled", enabled, true))
        of->set_on_body = urto_body_set_enabled;
    if (type != URTO_STATIC &&
        urto_viewer_inspect_flag(of, row, 1, "Awake", awake, enabled && (may_sleep || !awake)))
        of->set_on_body = urto_body_set_awake;
}

static void show_limits(viewer_inspection *of) {
    const urto_world *world = of->world;
    urto_body body = of->body;
    urto_body_def usual = urto_body_defaults();
    bool x = urto_body_freeze_x(world, body), y = urto_body_freeze_y(world, body);
    bool rotation = urto_body_freeze_rotation(world, body);
    if (x || y || rotation)
        urto_viewer_value(of->ui, "Frozen", "%s%s%s", x ? "x  " : "", y ? "y  " : "",
                          rotation ? "rotation" : "");
    if (urto_body_max_speed(world, body) != usual.max_speed)
        urto_viewer_inspect_setting(of, "Max speed", urto_body_max_speed(world, body));
    if (urto_body_max_angular_speed(world, body) != usual.max_angular_speed)
        urto_viewer_value(of->ui, "Max spin", "%s/s",
                          urto_viewer_angle_reading(urto_body_max_angular_speed(world, body)).text);
    if (!urto_body_allow_sleep(world, body))
        urto_viewer_value(of->ui, "Sleep", "Not allowed");
}

static void show_mass(viewer_inspection *of) {
    const urto_world *world = of->world;
    urto_body body = of->body;
    urto_viewer_value(of->ui, "Mass", "%s kg",
                      urto_viewer_setting(urto_body_mass(world, body)).text);
    urto_viewer_inspect_setting(of, "Inertia", urto_body_inertia(world, body));
    urto_vec2 center = urto_body_local_center_of_mass(world, body);
    if (center.x != 0 || center.y != 0)
        urto_viewer_value(of->ui, "Local centre", "%s", urto_viewer_vector_reading(center).text);
    urto_viewer_inspect_setting(of, "Gravity scale", urto_body_gravity_scale(world, body));
    urto_viewer_value(of->ui, "Drag", "%s linear,  %s angular",
                      urto_viewer_setting(urto_body_linear_drag(world, body)).text,
                      urto_viewer_setting(urto_body_angular_drag(world, body)).text);
}

void urto_viewer_inspect_body(viewer_inspection *of) {
    const urto_world *world = of->world;
    viewer_ui *ui = of->ui;
    urto_body body = of->body;
    urto_body_type type = urto_body_type_of(world, body);
    urto_viewer_heading(ui, urto_viewer_body_name(body).text);
    show_flags(of, type);
    urto_viewer_value(ui, "Type", "%s", urto_viewer_body_type_name(world, body));
    urto_viewer_value(ui, "Position", "%s",
                      urto_viewer_vector_reading(urto_body_position(world, body)).text);
    urto_viewer_value(ui, "Angle", "%s",
                      urto_viewer_angle_reading(urto_body_angle(world, body)).text);
    if (urto_body_elevation(world, body) != 0)
        urto_viewer_value(ui, "Elevation", "%s",
                          urto_viewer_reading(urto_body_elevation(world, body)).text);
    if (type != URTO_STATIC) {
        urto_viewer_value(ui, "Velocity", "%s",
                          urto_viewer_vector_reading(urto_body_velocity(world, body)).text);
        urto_viewer_value(ui, "Spin", "%s/s",
                          urto_viewer_angle_reading(urto_body_angular_velocity(world, body)).text);
    }
    if (type == URTO_DYNAMIC) {
        show_mass(of);
        show_limits(of);
    } else if (type == URTO_KINEMATIC) {
        urto_viewer_value(ui, "Kinematic contacts", "%s",
                          urto_body_kinematic_contacts(world, body) ? "Yes" : "No");
    }
    urto_viewer_inspect_user_id(of, "Body's user id", urto_body_user_id(world, body));
}

static void show_surface(viewer_inspection *of, const char *name, bool touches, urto_hit hit) {
    urto_viewer_value(of->ui, name, "%s",
                      touches ? urto_viewer_collider_name(of->subject, hit.collider).text : "None");
}

void urto_viewer_inspect_mover(viewer_inspection *of) {
    static const char *const modes[] = {"Side view", "Own up", "Top-down"};
    const urto_world *world = of->world;
    viewer_ui *ui = of->ui;
    urto_body body = of->body;
    if (!urto_body_has_mover(world, body))
        return;
    urto_mover_state state = urto_mover_state_of(world, body);
    urto_viewer_heading(ui, "Mover");
    urto_viewer_value(ui, "Mode", "%s", modes[urto_mover_mode_of(world, body)]);
    show_surface(of, "Ground", state.grounded, state.ground);
    show_surface(of, "Wall", state.on_wall, state.wall);
    show_surface(of, "Ceiling", state.on_ceiling, state.ceiling);
    if (state.crushed)
        urto_viewer_value(ui, "Crushed", "Yes");
    urto_viewer_value(ui, "Own velocity", "%s", urto_viewer_vector_reading(state.velocity).text);
    urto_viewer_value(ui, "Ground velocity", "%s",
                      urto_viewer_vector_reading(state.ground_velocity).text);
    urto_viewer_value(ui, "Max slope", "%s",
                      urto_viewer_angle_reading(urto_mover_max_slope(world, body)).text);
    urto_viewer_inspect_setting(of, "Step height", urto_mover_step_height(world, body));
    urto_viewer_inspect_setting(of, "Push force", urto_mover_push_force(world, body));
    urto_viewer_value(ui, "Coyote time", "%s s",
                      urto_viewer_setting(urto_mover_coyote_time(world, body)).text);
    urto_viewer_value(ui, "Jump buffer", "%s s",
                      urto_viewer_setting(urto_mover_jump_buffer_time(world, body)).text);
}

#include "urto/effector.h"
#include "viewer/panels/inspector/sections.h"

static void show_drag(viewer_inspection *of, float linear, float angular) {
    urto_viewer_inspect_setting(of, "Linear drag", linear);
    urto_viewer_inspect_setting(of, "Angular drag", angular);
}

static void show_area(viewer_inspection *of, urto_area_effector area) {
    urto_viewer_heading(of->ui, "Area effector");
    urto_viewer_value(of->ui, area.ignore_mass ? "Acceleration" : "Force", "%s%s",
                      urto_viewer_vector_setting(area.force).text,
                      area.is_local ? "  (local)" : "");
    show_drag(of, area.linear_drag, area.angular_drag);
}

static void show_point(viewer_inspection *of, urto_point_effector point) {
    static const char *const falloffs[] = {"Constant", "Inverse linear", "Inverse square"};
    urto_viewer_heading(of->ui, "Point effector");
    urto_viewer_value(of->ui, "Point", "%s", urto_viewer_vector_setting(point.point).text);
    urto_viewer_value(of->ui, point.ignore_mass ? "Acceleration" : "Strength", "%s at radius %s",
                      urto_viewer_setting(point.strength).text,
                      urto_viewer_setting(point.radius).text);
    urto_viewer_value(of->ui, "Falloff", "%s", falloffs[point.falloff]);
}

static void show_buoyancy(viewer_inspection *of, urto_buoyancy_effector fluid) {
    urto_viewer_heading(of->ui, "Buoyancy effector");
    urto_viewer_inspect_setting(of, "Fluid density", fluid.density);
    urto_viewer_value(of->ui, "Flow", "%s", urto_viewer_vector_setting(fluid.flow).text);
    show_drag(of, fluid.linear_drag, fluid.angular_drag);
}

static void show_floor(viewer_inspection *of, urto_floor surface) {
    urto_viewer_heading(of->ui, "Floor");
    urto_viewer_inspect_setting(of, "Floor elevation", surface.elevation);
    urto_viewer_value(of->ui, "Slope", "%s", urto_viewer_vector_setting(surface.slope).text);
    urto_viewer_inspect_setting(of, "Headroom", surface.headroom);
}

void urto_viewer_inspect_effectors(viewer_inspection *of) {
    urto_area_effector area;
    urto_point_effector point;
    urto_buoyancy_effector fluid;
    urto_floor surface;
    if (urto_collider_area_effector(of->world, of->collider, &area))
        show_area(of, area);
    if (urto_collider_point_effector(of->world, of->collider, &point))
        show_point(of, point);
    if (urto_collider_buoyancy_effector(of->world, of->collider, &fluid))
        show_buoyancy(of, fluid);
    if (urto_collider_floor(of->world, of->collider, &surface))
        show_floor(of, surface);
}

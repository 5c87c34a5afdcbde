#include "urto/effector.h"
#include "viewer/panels/inspector/sections.h"

static void show_drag(viewer_inspection *of, float linear, float angular) {
    viewer_inspect_setting(of, "Linear drag", linear);
    viewer_inspect_setting(of, "Angular drag", angular);
}

static void show_area(viewer_inspection *of, urto_area_effector area) {
    viewer_heading(of->ui, "Area effector");
    viewer_value(of->ui, area.ignore_mass ? "Acceleration" : "Force", "%s%s",
                 viewer_vector_setting(area.force).text, area.is_local ? "  (local)" : "");
    show_drag(of, area.linear_drag, area.angular_drag);
}

static void show_point(viewer_inspection *of, urto_point_effector point) {
    static const char *const falloffs[] = {"Constant", "Inverse linear", "Inverse square"};
    viewer_heading(of->ui, "Point effector");
    viewer_value(of->ui, "Point", "%s", viewer_vector_setting(point.point).text);
    viewer_value(of->ui, point.ignore_mass ? "Acceleration" : "Strength", "%s at radius %s",
                 viewer_setting(point.strength).text, viewer_setting(point.radius).text);
    viewer_value(of->ui, "Falloff", "%s", falloffs[point.falloff]);
}

static void show_buoyancy(viewer_inspection *of, urto_buoyancy_effector fluid) {
    viewer_heading(of->ui, "Buoyancy effector");
    viewer_inspect_setting(of, "Fluid density", fluid.density);
    viewer_value(of->ui, "Flow", "%s", viewer_vector_setting(fluid.flow).text);
    show_drag(of, fluid.linear_drag, fluid.angular_drag);
}

static void show_floor(viewer_inspection *of, urto_floor surface) {
    viewer_heading(of->ui, "Floor");
    viewer_inspect_setting(of, "Floor elevation", surface.elevation);
    viewer_value(of->ui, "Slope", "%s", viewer_vector_setting(surface.slope).text);
    viewer_inspect_setting(of, "Headroom", surface.headroom);
}

void viewer_inspect_effectors(viewer_inspection *of) {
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

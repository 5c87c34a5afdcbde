/* Where a sketch meets the engine's debug drawing. */
#include "viewer/paint/sketch_canvas.h"

urto_draw_def urto_viewer_sketch_draw_def(const viewer_sketch *sketch) {
    urto_draw_def def = urto_draw_defaults();
    urto_viewer_sketch_view(sketch, &def.view_min, &def.view_max);
    def.pixel_size = urto_viewer_sketch_pixel_size(sketch);
    def.interpolate = sketch->interpolate;
    return def;
}

void urto_viewer_sketch_collider(viewer_sketch *sketch, const urto_world *world,
                                 urto_collider collider, urto_color color) {
    urto_draw_def def = urto_viewer_sketch_draw_def(sketch);
    urto_drawer drawer = urto_viewer_sketch_drawer(sketch);
    urto_collider_draw(world, collider, color, &def, &drawer);
}

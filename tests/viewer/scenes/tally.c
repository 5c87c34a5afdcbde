#include "tests/viewer/scenes/tally.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void note(viewer_sketch *sketch, const urto_vec2 *points, int count, float size) {
    assert_true(count > 0 && size >= 0);
    for (int i = 0; i < count; i++)
        sketch->sum += (double)points[i].x + 3 * (double)points[i].y;
    assert_true(isfinite(sketch->sum));
    sketch->strokes++;
}

float urto_viewer_sketch_pixel_size(const viewer_sketch *sketch) {
    (void)sketch;
    return 0.03f;
}

void urto_viewer_sketch_view(const viewer_sketch *sketch, urto_vec2 *min, urto_vec2 *max) {
    (void)sketch;
    *min = (urto_vec2){-1e4f, -1e4f};
    *max = (urto_vec2){1e4f, 1e4f};
}

void urto_viewer_sketch_shape(viewer_sketch *sketch, const urto_vec2 *points, int count,
                              float radius, urto_color fill, urto_color outline) {
    (void)fill, (void)outline;
    note(sketch, points, count, radius);
}

void urto_viewer_sketch_fill(viewer_sketch *sketch, const urto_vec2 *points, int count,
                             urto_color color) {
    note(sketch, points, count, 0);
    double twice_area = 0;
    for (int i = 0; i < count; i++)
        twice_area += (double)urto_vec2_cross(points[i], points[(i + 1) % count]);
    for (int hue = KIT_RED; hue <= KIT_GREY; hue++) {
        urto_color ink = kit_faint((kit_hue)hue, color.alpha);
        if (memcmp(&ink, &color, sizeof ink) == 0)
            sketch->area[hue] += fabs(twice_area) / 2;
    }
}

void urto_viewer_sketch_triangle(viewer_sketch *sketch, const urto_vec2 points[3],
                                 const urto_color colors[3]) {
    (void)colors;
    note(sketch, points, 3, 0);
}

void urto_viewer_sketch_line(viewer_sketch *sketch, urto_vec2 from, urto_vec2 to, float width,
                             urto_color color) {
    (void)color;
    note(sketch, (const urto_vec2[]){from, to}, 2, width);
}

void urto_viewer_sketch_arrow(viewer_sketch *sketch, urto_vec2 from, urto_vec2 to,
                              urto_color color) {
    urto_viewer_sketch_line(sketch, from, to, 1, color);
}

void urto_viewer_sketch_dot(viewer_sketch *sketch, urto_vec2 at, float radius, urto_color color) {
    (void)color;
    note(sketch, &at, 1, radius);
}

VIEWER_PRINTS(4)
void urto_viewer_sketch_label(viewer_sketch *sketch, urto_vec2 at, urto_color color,
                              const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    size_t used = strlen(sketch->labels);
    snprintf(sketch->labels + used, sizeof sketch->labels - used, "%s\n", text);
    urto_viewer_sketch_dot(sketch, at, 0, color);
}

void urto_viewer_sketch_collider(viewer_sketch *sketch, const urto_world *world,
                                 urto_collider collider, urto_color color) {
    urto_viewer_sketch_dot(sketch, urto_collider_pose(world, collider).position, 0, color);
}

viewer_sketch tally_scene(const viewer_scene *scene) {
    const viewer_scene_type *type = scene->type;
    viewer_sketch sketch = {0};
    viewer_region region;
    if (type->follow && type->follow(scene, &region))
        assert_true(region.size.x > 0 && region.size.y > 0 &&
                    isfinite(region.center.x + region.center.y));
    if (type->draw_under)
        type->draw_under(scene, &sketch);
    urto_collider colliders[512];
    int count =
        type->color ? urto_world_colliders(scene->world, colliders, COUNT_OF(colliders)) : 0;
    for (int i = 0; i < count && i < COUNT_OF(colliders); i++)
        sketch.sum += type->color(scene, colliders[i], kit_ink(KIT_USUAL)).red;
    if (type->draw_over)
        type->draw_over(scene, &sketch);
    return sketch;
}

/* What a shape overlaps, what is closest to a point, and the gap between two colliders. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"
#include "viewer/scenes/queries/course.h"

#include <stdio.h>

enum {
    LENGTH
};
enum {
    MOST_FOUND = 32
};

static urto_figure area(const viewer_scene *scene) {
    return urto_figure_box(course_probe(scene), 3, scene->controls[LENGTH],
                           0.4f * kit_seconds(scene->world));
}

static void draw_distance(viewer_sketch *sketch, urto_vec2 from, urto_vec2 to, kit_hue hue) {
    urto_viewer_sketch_line(sketch, from, to, 1.5f, kit_ink(hue));
    urto_viewer_sketch_dot(sketch, from, 3.5f, kit_ink(hue));
    urto_viewer_sketch_dot(sketch, to, 3.5f, kit_ink(hue));
    urto_viewer_sketch_label(sketch, urto_vec2_lerp(from, to, 0.5f), kit_ink(KIT_WHITE), "%.2f",
                             (double)urto_vec2_distance(from, to));
}

static void draw_gaps(const viewer_scene *scene, viewer_sketch *sketch) {
    urto_collider star = ((const course_state *)scene->state)->star, near[MOST_FOUND];
    urto_figure reach = urto_figure_circle(urto_collider_pose(scene->world, star).position, 7);
    int count = urto_overlap_shape(scene->world, reach, NULL, near, MOST_FOUND);
    for (int i = 0; i < count && i < MOST_FOUND; i++) {
        urto_collider_gap gap;
        if (near[i].id != star.id && urto_colliders_distance(scene->world, star, near[i], &gap) &&
            gap.distance > 1)
            draw_distance(sketch, gap.point_a, gap.point_b, KIT_BLUE);
    }
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    urto_collider found[MOST_FOUND];
    int count = urto_overlap_shape(scene->world, area(scene), NULL, found, MOST_FOUND);
    for (int i = 0; i < count && i < MOST_FOUND; i++)
        urto_viewer_sketch_collider(sketch, scene->world, found[i], kit_ink(KIT_GREEN));
    kit_draw_figure(sketch, area(scene), kit_ink(KIT_GREEN), 30);
    draw_gaps(scene, sketch);
    urto_hit closest;
    if (urto_closest_point(scene->world, course_probe(scene), 100, NULL, &closest))
        draw_distance(sketch, course_probe(scene), closest.point, KIT_YELLOW);
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    snprintf(text, capacity, "In the box: %d\nUnder its centre: %d\n",
             urto_overlap_shape(scene->world, area(scene), NULL, NULL, 0),
             urto_overlap_point(scene->world, course_probe(scene), NULL, NULL, 0));
}

const viewer_scene_type viewer_overlaps_scene = {
    .name = "overlaps",
    .group = "Queries",
    .summary = "Overlaps, closest points and gaps",
    .hint = "Green is what the box at the pointer overlaps, yellow the closest point, and blue the "
            "star's gaps.",
    .view = {KIT_VIEW},
    .preview_steps = 400,
    .state_size = sizeof(course_state),
    .controls = {[LENGTH] = {"Box length", VIEWER_SLIDER, 9, 1, 16, 0.5f, .rebuilds = false}},
    .build = course_build,
    .hover = course_hover,
    .draw_over = draw_over,
    .status = status,
};

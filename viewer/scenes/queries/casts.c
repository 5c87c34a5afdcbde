/* Circles, boxes and capsules are swept outwards, and stop at the first thing that they touch. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"
#include "viewer/scenes/queries/course.h"

#include <math.h>
#include <stdio.h>

enum {
    SIZE
};
enum {
    CASTS = 9
};

#define REACH 28.0f

static urto_figure shape_at(const viewer_scene *scene, int index, urto_vec2 at) {
    float size = scene->controls[SIZE];
    if (index % 3 == 0)
        return urto_figure_circle(at, size / 2);
    if (index % 3 == 1)
        return urto_figure_box(at, size, size, 0.3f);
    return urto_figure_capsule(kit_polar(at, size / 2, 1), kit_polar(at, -size / 2, 1), size / 4);
}

/* Returns where the shape stops. */
static urto_vec2 cast(const viewer_scene *scene, int index, urto_hit *hit) {
    urto_vec2 start = course_probe(scene);
    float angle = 2 * URTO_PI * (float)index / CASTS + 0.15f * kit_seconds(scene->world);
    bool found = urto_shapecast(scene->world, shape_at(scene, index, start),
                                kit_polar((urto_vec2){0, 0}, REACH, angle), NULL, hit);
    return kit_polar(start, found ? hit->distance : REACH, angle);
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    static const kit_hue hues[] = {KIT_GREEN, KIT_YELLOW, KIT_BLUE};
    urto_vec2 start = course_probe(scene);
    for (int i = 0; i < CASTS; i++) {
        urto_hit hit;
        urto_vec2 stop = cast(scene, i, &hit);
        urto_viewer_sketch_line(sketch, start, stop, 1, kit_faint(hues[i % 3], 170));
        for (int ghost = 1; ghost < 4; ghost++)
            kit_draw_figure(sketch,
                            shape_at(scene, i, urto_vec2_lerp(start, stop, (float)ghost / 4)),
                            kit_faint(hues[i % 3], 22 * ghost), 0);
        kit_draw_figure(sketch, shape_at(scene, i, stop), kit_ink(hues[i % 3]), 110);
        if (hit.collider.id != 0)
            course_draw_hit(sketch, hit);
    }
    urto_viewer_sketch_dot(sketch, start, 5, kit_ink(KIT_WHITE));
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    float nearest = REACH;
    for (int i = 0; i < CASTS; i++) {
        urto_hit hit;
        nearest = fminf(nearest, urto_vec2_distance(course_probe(scene), cast(scene, i, &hit)));
    }
    snprintf(text, capacity, "Shortest travel: %.3f m\n", (double)nearest);
}

const viewer_scene_type viewer_casts_scene = {
    .name = "casts",
    .group = "Queries",
    .summary = "Shapes swept to their first touch",
    .hint = "The casts start at the pointer. A cast skips what it starts inside.",
    .view = {KIT_VIEW},
    .preview_steps = 50,
    .state_size = sizeof(course_state),
    .controls = {[SIZE] = {"Size", VIEWER_SLIDER, 1.1f, 0.2f, 3, 0.1f, .rebuilds = false}},
    .build = course_build,
    .hover = course_hover,
    .draw_over = draw_over,
    .status = status,
};

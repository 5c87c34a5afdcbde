/* A lamp made of a batch of rays, and a laser that finds all that it passes through. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"
#include "viewer/scenes/queries/course.h"

#include <stdio.h>

enum {
    RAY_COUNT,
    SHOW_RAYS
};
enum {
    MOST_RAYS = 1440,
    MOST_PIERCED = 16
};

#define REACH 28.0f

/* Returns how many hit. */
static int shine(const viewer_scene *scene, urto_vec2 *ends, int count) {
    urto_ray rays[MOST_RAYS] = {0};
    urto_hit hits[MOST_RAYS];
    urto_vec2 lamp = course_probe(scene);
    for (int i = 0; i < count; i++)
        rays[i] = (urto_ray){lamp, kit_polar(lamp, REACH, 2 * URTO_PI * (float)i / (float)count)};
    int found = urto_raycast_batch(scene->world, rays, count, NULL, hits);
    for (int i = 0; i < count; i++)
        ends[i] = found > 0 && hits[i].collider.id != 0 ? hits[i].point : rays[i].to;
    return found;
}

static urto_ray laser(const viewer_scene *scene) {
    return (urto_ray){{-11.8f, 10.4f}, {11.8f, 10.4f + 2.4f * kit_wave(scene->world, 9)}};
}

static urto_color light_at(urto_vec2 lamp, urto_vec2 point) {
    return kit_blend(kit_faint(KIT_YELLOW, 130), kit_faint(KIT_YELLOW, 0),
                     urto_vec2_distance(lamp, point) / REACH);
}

static void draw_under(const viewer_scene *scene, viewer_sketch *sketch) {
    urto_vec2 ends[MOST_RAYS], lamp = course_probe(scene);
    int count = (int)scene->controls[RAY_COUNT];
    shine(scene, ends, count);
    for (int i = 0; i < count; i++) {
        const urto_vec2 wedge[3] = {lamp, ends[i], ends[(i + 1) % count]};
        const urto_color colors[3] = {light_at(lamp, lamp), light_at(lamp, wedge[1]),
                                      light_at(lamp, wedge[2])};
        if (scene->controls[SHOW_RAYS] != 0)
            urto_viewer_sketch_line(sketch, lamp, ends[i], 1, colors[0]);
        else
            urto_viewer_sketch_triangle(sketch, wedge, colors);
    }
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    urto_ray beam = laser(scene);
    urto_hit hits[MOST_PIERCED];
    int count = urto_raycast_all(scene->world, beam.from, beam.to, NULL, hits, MOST_PIERCED);
    urto_viewer_sketch_line(sketch, beam.from, beam.to, 1.5f, kit_ink(KIT_RED));
    for (int i = 0; i < count && i < MOST_PIERCED; i++)
        course_draw_hit(sketch, hits[i]);
    urto_viewer_sketch_dot(sketch, course_probe(scene), 6, kit_ink(KIT_WHITE));
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    urto_vec2 ends[MOST_RAYS];
    urto_ray beam = laser(scene);
    snprintf(text, capacity, "Lamp hits: %d\nLaser hits: %d\n",
             shine(scene, ends, (int)scene->controls[RAY_COUNT]),
             urto_raycast_all(scene->world, beam.from, beam.to, NULL, NULL, 0));
}

const viewer_scene_type viewer_rays_scene = {
    .name = "rays",
    .group = "Queries",
    .summary = "Light and shadow from raycasts",
    .hint =
        "The lamp follows the pointer. The laser gets one hit, and a normal, for each collider.",
    .view = {KIT_VIEW},
    .preview_steps = 50,
    .state_size = sizeof(course_state),
    .controls = {[RAY_COUNT] = {"Rays", VIEWER_SLIDER, MOST_RAYS, 24, MOST_RAYS, 24,
                                .rebuilds = false},
                 [SHOW_RAYS] = {"Show each ray", VIEWER_SWITCH, .rebuilds = false}},
    .build = course_build,
    .hover = course_hover,
    .draw_under = draw_under,
    .draw_over = draw_over,
    .status = status,
};

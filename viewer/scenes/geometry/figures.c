/* A probe is tested against each kind of figure, with no world in the tests. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

enum {
    PROBE_KIND
};
enum {
    KINDS = URTO_FIGURE_POLYGON + 1,
    CORNERS = 5
};

static const viewer_region roaming = {{0, 6.5f}, {18, 7}};
static const char *const names[KINDS] = {"point",   "line", "segment", "circle",
                                         "capsule", "rect", "box",     "polygon"};

typedef struct figures_state {
    urto_vec2 probe;
} figures_state;

static urto_figure make(int kind, urto_pose pose, float size, urto_vec2 corners[CORNERS]) {
    urto_vec2 at = pose.position, tail = kit_polar(at, -size, pose.angle),
              tip = kit_polar(at, size, pose.angle);
    for (int i = 0; i < CORNERS; i++)
        corners[i] = kit_polar(at, size, pose.angle + 2 * URTO_PI * (float)i / CORNERS);
    const urto_figure figures[KINDS] = {
        urto_figure_point(at),
        urto_figure_line(at, (urto_vec2){at.x + 1, at.y + 0.04f}),
        urto_figure_segment(tail, tip),
        urto_figure_circle(at, size),
        urto_figure_capsule(tail, tip, 0.45f * size),
        urto_figure_rect((urto_vec2){at.x - size, at.y - 0.7f * size},
                         (urto_vec2){at.x + size, at.y + 0.7f * size}),
        urto_figure_box(at, 2 * size, 1.3f * size, pose.angle),
        urto_figure_polygon(corners, CORNERS),
    };
    return figures[kind];
}

static urto_vec2 place_of(int kind) {
    static const urto_vec2 places[KINDS] = {{-9, 9.5f}, {0, 0.2f},  {-3, 10.5f}, {3, 10.5f},
                                            {9, 9.5f},  {-7, 3.8f}, {0, 3.8f},   {7, 3.8f}};
    return places[kind];
}

static urto_figure target(const viewer_scene *scene, int kind, urto_vec2 corners[CORNERS]) {
    return make(kind, (urto_pose){place_of(kind), (float)kind + 0.25f * kit_seconds(scene->world)},
                1.4f, corners);
}

static urto_figure probe(const viewer_scene *scene, urto_vec2 corners[CORNERS]) {
    urto_pose pose = {((const figures_state *)scene->state)->probe,
                      -0.4f * kit_seconds(scene->world)};
    return make(URTO_FIGURE_SEGMENT + (int)scene->controls[PROBE_KIND], pose, 2.1f, corners);
}

static void draw_test(const viewer_scene *scene, viewer_sketch *sketch, urto_figure a,
                      urto_figure b) {
    const urto_context *context = urto_world_context(scene->world);
    urto_separation apart;
    urto_vec2 on_a, on_b;
    if (urto_figures_separation(context, a, b, &apart) != URTO_OK)
        return;
    urto_figures_distance(context, a, b, &on_a, &on_b);
    kit_draw_figure(sketch, a, kit_ink(apart.overlap ? KIT_RED : KIT_BLUE), 80);
    if (apart.overlap) {
        urto_viewer_sketch_arrow(sketch, on_a,
                                 urto_vec2_add(on_a, urto_vec2_scale(apart.axis, apart.depth)),
                                 kit_ink(KIT_YELLOW));
        return;
    }
    urto_viewer_sketch_line(sketch, on_a, on_b, 1, kit_faint(KIT_GREEN, 150));
    urto_viewer_sketch_dot(sketch, on_a, 2.5f, kit_ink(KIT_GREEN));
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    urto_vec2 corners[CORNERS], own_corners[CORNERS];
    urto_figure own = probe(scene, own_corners);
    kit_draw_figure(sketch, own, kit_ink(KIT_WHITE), 50);
    for (int kind = 0; kind < KINDS; kind++)
        draw_test(scene, sketch, target(scene, kind, corners), own);
    kit_draw_captions(scene, sketch);
}

static bool build(viewer_scene *scene) {
    for (int kind = 0; kind < KINDS; kind++)
        kit_caption(scene, place_of(kind).x,
                    place_of(kind).y - (kind <= URTO_FIGURE_LINE ? 0.6f : 2.1f), names[kind]);
    ((figures_state *)scene->state)->probe = roaming.center;
    return viewer_scene_make_world(scene, NULL);
}

static void hover(viewer_scene *scene, const viewer_input *input) {
    ((figures_state *)scene->state)->probe = kit_probe(scene->world, input, roaming);
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    urto_vec2 corners[CORNERS], own_corners[CORNERS];
    int count = 0;
    for (int kind = 0; kind < KINDS; kind++)
        count += urto_figures_overlap(urto_world_context(scene->world),
                                      target(scene, kind, corners), probe(scene, own_corners));
    snprintf(text, capacity, "Overlapping: %d\n", count);
}

const viewer_scene_type viewer_figures_scene = {
    .name = "figures",
    .group = "Geometry",
    .summary = "Overlap, depth and distance of figures",
    .hint = "The probe follows the pointer. Green joins closest points, and yellow is the shortest "
            "way out.",
    .view = {KIT_VIEW},
    .preview_steps = 90,
    .state_size = sizeof(figures_state),
    .controls = {[PROBE_KIND] = {"Probe", VIEWER_CHOICE, 4,
                                 .choices = {"Segment", "Circle", "Capsule", "Rect", "Box",
                                             "Polygon"}}},
    .build = build,
    .hover = hover,
    .draw_over = draw_over,
    .status = status,
};

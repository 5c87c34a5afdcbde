/* Four bounds round a compound shape that moves, and which of its parts a probe is on. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

enum {
    RECT,
    CIRCLE,
    BOX,
    HULL
};
enum {
    LINKS = 5,
    PARTS = 2 * LINKS,
    MOST_CORNERS = 200
};

static const viewer_region roaming = {{0, 6.3f}, {9, 6}};

typedef struct bounds_state {
    urto_vec2 probe;
} bounds_state;

/* A waving arm of capsules, with a knob at the end of each. */
static void pose_arm(const urto_world *world, urto_figure parts[PARTS]) {
    float angle = 0.45f;
    urto_vec2 at = {-4.6f, 4.2f};
    for (int i = 0; i < PARTS; i += 2) {
        angle +=
            0.75f * urto_sin(0.7f * kit_seconds(world) + 0.8f * (float)i) * (i == 0 ? 0.4f : 1);
        urto_vec2 next = kit_polar(at, 2.1f, angle);
        parts[i] = urto_figure_capsule(at, next, 0.3f);
        parts[i + 1] =
            i % 4 ? urto_figure_circle(next, 0.75f) : urto_figure_box(next, 1, 1.9f, angle);
        at = next;
    }
}

static urto_figure probe(const viewer_scene *scene) {
    return urto_figure_circle(((const bounds_state *)scene->state)->probe, 1.2f);
}

static void draw_bounds(const viewer_scene *scene, viewer_sketch *sketch,
                        const urto_figure *parts) {
    const urto_context *context = urto_world_context(scene->world);
    urto_figure bound;
    urto_vec2 hull[MOST_CORNERS];
    if (scene->controls[RECT] != 0 &&
        urto_figures_enclosing_rect(context, parts, PARTS, &bound) == URTO_OK)
        kit_draw_figure(sketch, bound, kit_ink(KIT_BLUE), 14);
    if (scene->controls[CIRCLE] != 0 &&
        urto_figures_enclosing_circle(context, parts, PARTS, &bound) == URTO_OK)
        kit_draw_figure(sketch, bound, kit_ink(KIT_PURPLE), 14);
    if (scene->controls[BOX] != 0 &&
        urto_figures_enclosing_box(context, parts, PARTS, &bound) == URTO_OK)
        kit_draw_figure(sketch, bound, kit_ink(KIT_GREEN), 14);
    int corners = scene->controls[HULL] != 0
                      ? urto_figures_hull(context, parts, PARTS, hull, MOST_CORNERS)
                      : 0;
    kit_draw_ring(sketch, hull, corners < MOST_CORNERS ? corners : MOST_CORNERS,
                  kit_ink(KIT_YELLOW));
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    static const char *const names[] = {"rect", "least circle", "least box", "hull"};
    static const kit_hue hues[] = {KIT_BLUE, KIT_PURPLE, KIT_GREEN, KIT_YELLOW};
    urto_figure parts[PARTS];
    pose_arm(scene->world, parts);
    draw_bounds(scene, sketch, parts);
    for (int i = 0; i < PARTS; i++)
        kit_draw_figure(sketch, parts[i], kit_ink(KIT_GREY), 190);

    int touched[PARTS];
    urto_compound *arm = urto_compound_create(urto_world_context(scene->world), parts, PARTS);
    int count =
        arm ? urto_compound_overlapping_parts(arm, (urto_pose){0}, probe(scene), touched, PARTS)
            : 0;
    urto_compound_destroy(arm);
    for (int i = 0; i < count; i++)
        kit_draw_figure(sketch, parts[touched[i]], kit_ink(KIT_RED), 220);
    kit_draw_figure(sketch, probe(scene), kit_ink(KIT_WHITE), 40);
    for (int i = 0; i < KIT_COUNT(names); i++)
        urto_viewer_sketch_label(sketch, (urto_vec2){-7.6f, 13 - 0.8f * (float)i}, kit_ink(hues[i]),
                                 "%s", names[i]);
}

static bool build(viewer_scene *scene) {
    ((bounds_state *)scene->state)->probe = roaming.center;
    return viewer_scene_make_world(scene, NULL);
}

static void hover(viewer_scene *scene, const viewer_input *input) {
    ((bounds_state *)scene->state)->probe = kit_probe(scene->world, input, roaming);
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    urto_figure parts[PARTS], rect = {0}, box = {0};
    pose_arm(scene->world, parts);
    urto_figures_enclosing_rect(urto_world_context(scene->world), parts, PARTS, &rect);
    urto_figures_enclosing_box(urto_world_context(scene->world), parts, PARTS, &box);
    snprintf(text, capacity, "Area of the rect: %.1f\nArea of the box: %.1f\n",
             (double)((rect.b.x - rect.a.x) * (rect.b.y - rect.a.y)),
             (double)(4 * box.b.x * box.b.y));
}

const viewer_scene_type viewer_bounds_scene = {
    .name = "bounds",
    .group = "Geometry",
    .summary = "Hulls and bounds of a compound shape",
    .hint = "The probe follows the pointer, and lights the parts that it overlaps.",
    .view = {.center = {-1, 6.8f}, .size = {17, 14}},
    .preview_steps = 60,
    .state_size = sizeof(bounds_state),
    .controls = {[RECT] = {"Rect", VIEWER_SWITCH, 1, .rebuilds = false},
                 [CIRCLE] = {"Circle", VIEWER_SWITCH, 1, .rebuilds = false},
                 [BOX] = {"Box", VIEWER_SWITCH, 1, .rebuilds = false},
                 [HULL] = {"Hull", VIEWER_SWITCH, 1, .rebuilds = false}},
    .build = build,
    .hover = hover,
    .draw_over = draw_over,
    .status = status,
};

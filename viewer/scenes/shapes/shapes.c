/* Each kind of shape, turning on show and lying on an edge, where it can be edited. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

enum {
    SCALE
};
enum {
    ROUNDED_BOX,
    CAPSULE,
    CONCAVE,
    HOLE,
    THICK,
    COMPOUND,
    KINDS
};
enum {
    TEETH = 8,
    HOLE_POINTS = 6,
    GROUND_POINTS = 13
};

typedef struct shapes_state {
    urto_collider breathing;
} shapes_state;

static void add_gear(urto_world *world, urto_body body) {
    urto_vec2 points[2 * TEETH + HOLE_POINTS];
    const int sizes[] = {2 * TEETH, HOLE_POINTS};
    kit_star(points, sizes[0], 1.35f, 1);
    kit_star(points + sizes[0], sizes[1], 0.7f, 0.7f);
    urto_add_outline(world, body, NULL, points, sizes, 2);
    urto_vec2 at = urto_body_position(world, body);
    kit_tint_body(world, kit_ball(world, at.x, at.y, 0.25f, NULL), KIT_RED);
}

static void add_shape(urto_world *world, urto_body body, int kind) {
    urto_collider_def def = urto_collider_defaults();
    urto_vec2 points[10];
    if (kind == ROUNDED_BOX) {
        def.radius = 0.45f;
        urto_add_box(world, body, &def, 2.2f, 1.6f);
    } else if (kind == CAPSULE) {
        urto_add_capsule(world, body, &def, 2.6f, 1.2f);
    } else if (kind == CONCAVE) {
        kit_star(points, 10, 1.4f, 0.6f);
        urto_add_polygon(world, body, &def, points, 10);
    } else if (kind == HOLE) {
        add_gear(world, body);
    } else if (kind == THICK) {
        def.radius = 0.3f;
        kit_star(points, 6, 1.1f, 0.3f);
        urto_add_polygon(world, body, &def, points, 6);
    } else {
        urto_add_box(world, body, &def, 1.8f, 0.3f);
        def.offset.x = -0.9f;
        urto_add_circle(world, body, &def, 0.5f);
        def.offset.x = 0.9f;
        urto_add_box(world, body, &def, 0.7f, 1.2f);
    }
}

static void add_ground(viewer_scene *scene) {
    static const float heights[GROUND_POINTS] = {6, 1.6f, 0.6f, 0.9f, 1.6f, 1.1f, 0.3f,
                                                 0, 0.6f, 1.4f, 1,    1.5f, 6};
    urto_vec2 points[GROUND_POINTS];
    for (int i = 0; i < GROUND_POINTS; i++)
        points[i] = (urto_vec2){2 * (float)i - 12, heights[i]};
    urto_collider_def def = urto_collider_defaults();
    def.radius = 0.08f;
    urto_add_edge(scene->world, URTO_NO_BODY, &def, points, GROUND_POINTS);
    kit_caption(scene, -4, 0.4f, "an edge");
}

static bool build(viewer_scene *scene) {
    static const char *const names[KINDS] = {"rounded",     "capsule",   "concave",
                                             "with a hole", "thickened", "compound"};
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    add_ground(scene);
    for (int kind = 0; kind < KINDS; kind++) {
        float x = 3.5f * (float)kind - 10.5f;
        urto_body shown = kit_body(world, URTO_KINEMATIC, x, 10.5f);
        urto_body_set_angular_velocity(world, shown, 0.6f);
        add_shape(world, shown, kind);
        kit_tag(scene, shown, 2.1f, names[kind]);
        add_shape(world, kit_body(world, URTO_DYNAMIC, x + 1.7f, 6), kind);
    }
    urto_body scaled = kit_body(world, URTO_KINEMATIC, 10.5f, 10.5f);
    add_shape(world, scaled, CONCAVE);
    kit_tag(scene, scaled, 2.1f, "scaled");
    ((shapes_state *)scene->state)->breathing = kit_collider(world, scaled);
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    (void)input;
    urto_world *world = scene->world;
    float swell = scene->controls[SCALE] * kit_wave(world, 3);
    urto_collider_set_scale(world, ((shapes_state *)scene->state)->breathing,
                            (urto_vec2){0.9f + swell, 0.9f - swell});
}

const viewer_scene_type viewer_shapes_scene = {
    .name = "shapes",
    .group = "Shapes and surfaces",
    .summary = "Round, concave, holed and scaled shapes",
    .hint = "Edit the points of a star or of the ground, and turn on the pieces overlay.",
    .view = {KIT_VIEW},
    .preview_steps = 220,
    .state_size = sizeof(shapes_state),
    .controls = {[SCALE] = {"Stretch", VIEWER_SLIDER, 0.35f, 0, 0.8f, 0.05f, .rebuilds = false}},
    .build = build,
    .update = update,
    .color = kit_color,
    .draw_over = kit_draw_captions,
};

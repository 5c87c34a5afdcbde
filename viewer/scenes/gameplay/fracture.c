/* Bodies are sliced along a line, shattered at a point, and carved. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

enum {
    TOOL,
    CELLS
};
enum {
    SLICE,
    SHATTER,
    CARVE,
    DRAG
};
enum {
    ROUND_STEPS = 600,
    MOST_CUT = 32,
    MOST_BODIES = 400
};

typedef struct fracture_state {
    urto_vec2 from, to; /* of the last cut */
    int shown_until;
} fracture_state;

static void add_targets(urto_world *world) {
    urto_vec2 points[12];
    kit_star(points, 12, 3.1f, 1.9f);
    urto_body star = kit_body(world, URTO_DYNAMIC, -7.5f, 3.1f);
    urto_body_set_angle(world, star, URTO_PI / 6);
    urto_add_polygon(world, star, NULL, points, 12);
    const urto_body targets[] = {star, kit_box(world, 0, 4.5f, 4, 9, NULL),
                                 kit_ball(world, 7.5f, 2.8f, 2.8f, NULL)};
    const kit_hue hues[] = {KIT_YELLOW, KIT_BLUE, KIT_GREEN};
    /* Fragments inherit both the hue and the life. */
    for (int i = 0; i < KIT_COUNT(targets); i++)
        kit_mortal(world, kit_tint_body(world, targets[i], hues[i]), ROUND_STEPS);
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    kit_room(scene->world);
    add_targets(scene->world);
    return true;
}

static void carve(urto_world *world, urto_collider collider, urto_vec2 at) {
    urto_region *bite = urto_region_from_circle(urto_world_context(world), at, 0.7f, 0.02f);
    if (bite)
        urto_collider_carve(world, collider, bite);
    urto_region_destroy(bite);
}

/* Uses a tool on each body that is on the way between two points. */
static void use(viewer_scene *scene, int tool, urto_vec2 from, urto_vec2 to) {
    urto_world *world = scene->world;
    if (urto_world_bodies(world, NULL, 0) > MOST_BODIES ||
        (tool == SLICE && urto_vec2_distance(from, to) < 0.1f))
        return;
    urto_shatter_def def = urto_shatter_defaults();
    def.fragment.min_area = 0.02f;
    def.cells = (int)scene->controls[CELLS];
    def.seed = urto_world_step_count(world);
    urto_collider found[MOST_CUT];
    int count = urto_overlap_shape(
        world, urto_figure_capsule(from, to, tool == CARVE ? 0.7f : 0.01f), NULL, found, MOST_CUT);
    for (int i = 0; i < count && i < MOST_CUT; i++) {
        if (!urto_collider_is_valid(world, found[i]) || urto_collider_body(world, found[i]).id == 0)
            continue;
        urto_body body = urto_collider_body(world, found[i]);
        if (tool == SLICE)
            urto_body_slice(world, body, from, to, &def.fragment, NULL, 0);
        else if (tool == SHATTER)
            urto_body_shatter(world, body, to, &def, NULL, 0);
        else
            carve(world, found[i], to);
    }
    *(fracture_state *)scene->state = (fracture_state){from, to, kit_now(world) + 30};
}

static void update(viewer_scene *scene, const viewer_input *input) {
    static const struct {
        int step, tool;
        urto_vec2 from, to;
    } show[] = {
        {40, CARVE, {7.5f, 5.4f}, {7.5f, 5.4f}}, {55, CARVE, {7.5f, 4.5f}, {7.5f, 4.5f}},
        {70, CARVE, {7.5f, 3.6f}, {7.5f, 3.6f}}, {100, SLICE, {-11, 1}, {-4, 5.5f}},
        {130, SLICE, {-9.5f, 6.5f}, {-6, 0.3f}}, {150, SHATTER, {0.5f, 5}, {0.5f, 5}},
        {330, SLICE, {3, 0.5f}, {11, 4.5f}},
    };
    (void)input;
    kit_reap(scene->world);
    if (kit_every(scene->world, ROUND_STEPS) && kit_now(scene->world) > 0)
        add_targets(scene->world);
    for (int i = 0; i < KIT_COUNT(show); i++)
        if (kit_now(scene->world) % ROUND_STEPS == show[i].step)
            use(scene, show[i].tool, show[i].from, show[i].to);
}

static bool pointer(viewer_scene *scene, viewer_gesture gesture, urto_vec2 at, float pixel_size) {
    (void)pixel_size;
    fracture_state *state = scene->state;
    int tool = (int)scene->controls[TOOL];
    if (tool == SLICE && gesture == VIEWER_RELEASE) {
        state->shown_until = 0;
        use(scene, tool, state->from, at);
    } else if (tool == SLICE) {
        *state = (fracture_state){gesture == VIEWER_PRESS ? at : state->from, at, INT32_MAX};
    } else if (tool == CARVE || (tool == SHATTER && gesture == VIEWER_PRESS)) {
        use(scene, tool, at, at);
    }
    return tool != DRAG;
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    const fracture_state *state = scene->state;
    if (kit_now(scene->world) >= state->shown_until)
        return;
    urto_viewer_sketch_line(sketch, state->from, state->to, 2, kit_ink(KIT_RED));
    urto_viewer_sketch_dot(sketch, state->to, 4, kit_ink(KIT_RED));
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    snprintf(text, capacity, "Bodies: %d\n", urto_world_bodies(scene->world, NULL, 0));
}

const viewer_scene_type viewer_fracture_scene = {
    .name = "fracture",
    .group = "Gameplay",
    .summary = "Slice, shatter and carve",
    .hint = "Draw a line across a body to slice it, or pick another tool and click.",
    .view = {KIT_VIEW},
    .preview_steps = 178,
    .state_size = sizeof(fracture_state),
    .controls = {[TOOL] = {"Tool", VIEWER_CHOICE, .choices = {"Slice", "Shatter", "Carve", "Drag"}},
                 [CELLS] = {"Shards", VIEWER_SLIDER, 30, 2, 80, 1, .rebuilds = false}},
    .build = build,
    .update = update,
    .pointer = pointer,
    .color = kit_color,
    .draw_over = draw_over,
    .status = status,
};

/* The layer matrix sorts balls by colour, and a group passes through itself. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

enum {
    GHOST_GROUP = 1,
    COLORS = 3
};

static const struct {
    const char *balls, *chute;
    kit_hue hue;
} kinds[COLORS] = {{"Red", "Red chute", KIT_RED},
                   {"Green", "Green chute", KIT_GREEN},
                   {"Blue", "Blue chute", KIT_BLUE}};

static void add_chute(viewer_scene *scene, int kind) {
    urto_world *world = scene->world;
    int layer = urto_layer_add(world, kinds[kind].chute);
    for (int other = 0; other < COLORS; other++)
        urto_layers_set_collide(world, layer, urto_layer_find(world, kinds[other].balls),
                                other == kind);

    float top = 11 - 3 * (float)kind, bin = 4.5f - 4.5f * (float)kind;
    float end = bin - 1.8f, bottom = top - 0.2f * (end + 11.5f);
    urto_collider chute = kit_ramp(world, -11.5f, top, end, bottom);
    urto_collider_set_layer(world, chute, layer);
    kit_tint(world, chute, kinds[kind].hue);
    kit_wall(world, bin + 2.25f, bottom / 2, 0.2f, bottom);
    kit_caption(scene, -7.2f, top - 1.6f, kinds[kind].chute);
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    kit_room(scene->world);
    kit_wall(scene->world, -6.75f, 1, 0.2f, 2);
    for (int i = 0; i < COLORS; i++)
        urto_layer_add(scene->world, kinds[i].balls);
    for (int i = 0; i < COLORS; i++)
        urto_layers_set_collide(scene->world, 1 + i, 1 + (i + 1) % COLORS, false);
    for (int i = 0; i < COLORS; i++)
        add_chute(scene, i);
    kit_caption(scene, 9.4f, 9, "one group");
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    (void)input;
    urto_world *world = scene->world;
    kit_reap(world);
    if (kit_every(world, 10)) {
        int kind = kit_now(world) / 10 % COLORS;
        urto_collider_def def = urto_collider_defaults();
        def.layer = urto_layer_find(world, kinds[kind].balls);
        urto_body ball = kit_ball(world, kit_random(world, 0, -11, -9.5f), 13, 0.35f, &def);
        kit_mortal(world, kit_tint_body(world, ball, kinds[kind].hue), 900);
    }
    if (kit_every(world, 45)) {
        urto_collider_def def = kit_surface(0, 0.8f);
        def.group = GHOST_GROUP;
        urto_body ghost = kit_ball(world, kit_random(world, 1, 8.2f, 10.6f), 7, 0.8f, &def);
        kit_mortal(world, kit_tint_body(world, ghost, KIT_WHITE), 360);
    }
}

const viewer_scene_type viewer_layers_scene = {
    .name = "layers",
    .group = "Basics",
    .summary = "Layers and groups choose what meets",
    .hint = "Open the layer matrix, and let the red chute catch blue balls too.",
    .view = {KIT_VIEW},
    .preview_steps = 600,
    .build = build,
    .update = update,
    .color = kit_color,
    .draw_over = kit_draw_captions,
};

/* Friction and bounciness, and how the values of two surfaces become one. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

enum {
    GROUND_FRICTION,
    GROUND_BOUNCE,
    COMBINE
};

static void pave(const viewer_scene *scene, urto_collider ground) {
    urto_material material =
        kit_surface(scene->controls[GROUND_FRICTION], scene->controls[GROUND_BOUNCE]).material;
    material.friction_combine = material.bounciness_combine =
        (urto_combine)scene->controls[COMBINE];
    urto_collider_set_material(scene->world, ground, material);
}

static void add_slide(viewer_scene *scene, float y, float friction) {
    urto_world *world = scene->world;
    urto_collider ramp = kit_ramp(world, -11.5f, y + 3, -1.5f, y);
    pave(scene, ramp);
    kit_wall(world, -1.4f, y + 0.4f, 0.2f, 1);

    urto_pose slope = urto_collider_pose(world, ramp);
    urto_vec2 at = urto_pose_to_world(slope, (urto_vec2){-4.2f, 0.5f});
    urto_collider_def def = kit_surface(friction, 0);
    urto_body box = kit_box(world, at.x, at.y, 1.2f, 0.8f, &def);
    urto_body_set_angle(world, box, slope.angle);
    char text[32];
    snprintf(text, sizeof text, "friction %g", (double)friction);
    kit_tag(scene, box, 1, text);
}

static void add_ball(viewer_scene *scene, float x, float bounciness) {
    urto_collider_def def = kit_surface(0.4f, bounciness);
    char text[32];
    snprintf(text, sizeof text, "%g", (double)bounciness);
    kit_tag(scene, kit_ball(scene->world, x, 11, 0.6f, &def), 1.1f, text);
}

static bool build(viewer_scene *scene) {
    static const float frictions[] = {0.6f, 0.15f, 0.05f, 0}, bounces[] = {0, 0.4f, 0.7f, 0.9f, 1};
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    for (int i = 0; i < KIT_COUNT(frictions); i++)
        add_slide(scene, 3 * (float)i, frictions[i]);
    pave(scene, kit_wall(scene->world, 6.3f, 0, 11, 0.4f));
    kit_caption(scene, 6.3f, -0.8f, "bounciness");
    for (int i = 0; i < KIT_COUNT(bounces); i++)
        add_ball(scene, 2.1f * (float)(i + 1), bounces[i]);
    kit_begin_loop(scene, 480);
    return true;
}

const viewer_scene_type viewer_materials_scene = {
    .name = "materials",
    .group = "Basics",
    .summary = "Friction, bounciness and combine modes",
    .hint = "By default friction is the geometric mean of the two surfaces, and bounciness the "
            "greater. Try Minimum.",
    .view = {KIT_VIEW},
    .preview_steps = 150,
    .state_size = sizeof(kit_loop),
    .controls = {[GROUND_FRICTION] = {"Ground friction", VIEWER_SLIDER, 0.4f, 0, 1, 0.05f,
                                      .rebuilds = true},
                 [GROUND_BOUNCE] = {"Ground bounce", VIEWER_SLIDER, 0, 0, 1, 0.05f,
                                    .rebuilds = true},
                 [COMBINE] = {"Combine", VIEWER_CHOICE,
                              .choices = {"Default", "Average", "Geometric", "Multiply", "Minimum",
                                          "Maximum"},
                              .rebuilds = true}},
    .build = build,
    .update = kit_update_loop,
    .draw_over = kit_draw_captions,
};

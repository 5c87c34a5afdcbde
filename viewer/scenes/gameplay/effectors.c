/* Triggers that push what is in them: a fan, a planet and a pool. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

enum {
    WIND,
    PULL,
    WATER_DENSITY
};
enum {
    MOONS = 6
};

static const urto_vec2 planet = {3.5f, 9.6f};

typedef struct effectors_state {
    urto_collider fan, field, pool;
} effectors_state;

static void add_pool(viewer_scene *scene, effectors_state *state) {
    static const char *const names[] = {"cork", "wood", "ice", "stone"};
    static const float densities[] = {0.4f, 1, 1.8f, 5};
    urto_world *world = scene->world;
    kit_wall(world, -4, 2, 0.3f, 4);
    state->pool = kit_zone(world, 4.05f, 1.6f, 15.9f, 3.2f);
    kit_tint(world, state->pool, KIT_BLUE);
    for (int i = 0; i < KIT_COUNT(names); i++) {
        urto_collider_def def = urto_collider_defaults();
        def.density = densities[i];
        urto_body raft = kit_box(world, 3.6f * (float)i - 1.5f, 4.4f, 2, 1, &def);
        urto_body_set_angle(world, raft, 0.5f);
        kit_tag(scene, raft, 1.1f, names[i]);
    }
    kit_caption(scene, 4, -1.1f, "buoyancy");
}

static void add_planet(viewer_scene *scene, effectors_state *state) {
    urto_world *world = scene->world;
    kit_peg(world, planet.x, planet.y, 0.7f);
    state->field = kit_peg(world, planet.x, planet.y, 3.8f);
    urto_collider_set_is_trigger(world, state->field, true);
    kit_tint(world, state->field, KIT_PURPLE);
    for (int i = 0; i < MOONS; i++) {
        urto_vec2 at = kit_polar(planet, 1.2f + 0.42f * (float)i, 2.4f * (float)i);
        urto_body moon = kit_tint_body(world, kit_ball(world, at.x, at.y, 0.17f, NULL), KIT_WHITE);
        urto_body_set_gravity_scale(world, moon, 0);
        /* Under a pull that falls as 1 / distance, every round orbit has the same speed. */
        urto_body_set_velocity(world, moon,
                               kit_polar((urto_vec2){0, 0}, 4, 2.4f * (float)i + URTO_PI / 2));
    }
    kit_caption(scene, 9.6f, 9.6f, "point effector");
}

static void tune(viewer_scene *scene) {
    urto_world *world = scene->world;
    const effectors_state *state = scene->state;
    urto_area_effector wind = {.force = {3 * kit_wave(world, 1.3f),
                                         scene->controls[WIND] * (1 + 0.5f * kit_wave(world, 4))},
                               .ignore_mass = true,
                               .linear_drag = 0.1f};
    urto_collider_set_area_effector(world, state->fan, &wind);
    urto_point_effector pull = {.strength = scene->controls[PULL],
                                .radius = 1,
                                .falloff = URTO_FALLOFF_INVERSE_LINEAR,
                                .ignore_mass = true};
    urto_collider_set_point_effector(world, state->field, &pull);
    urto_buoyancy_effector water = urto_buoyancy_effector_defaults();
    water.density = scene->controls[WATER_DENSITY];
    water.flow.x = 0.6f * kit_wave(world, 6);
    urto_collider_set_buoyancy_effector(world, state->pool, &water);
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    effectors_state *state = scene->state;
    kit_room(world);
    add_pool(scene, state);
    add_planet(scene, state);
    kit_wall(world, -6.6f, 6.5f, 0.2f, 13);
    state->fan = kit_zone(world, -9.35f, 3.5f, 5.3f, 7);
    for (int i = 0; i < 12; i++)
        kit_assorted(world, i, -11 + 1.1f * (float)(i % 4), 1 + 0.8f * (float)i, 0.7f);
    kit_caption(scene, -9.3f, -1.1f, "area effector");
    tune(scene);
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    (void)input;
    tune(scene);
}

const viewer_scene_type viewer_effectors_scene = {
    .name = "effectors",
    .group = "Gameplay",
    .summary = "Wind, a planet's pull and water",
    .hint = "Hold the cork under water and let go. Throw a box at the planet.",
    .view = {KIT_VIEW},
    .preview_steps = 330,
    .state_size = sizeof(effectors_state),
    .controls = {[WIND] = {"Wind", VIEWER_SLIDER, 14, 0, 20, 1, .rebuilds = false},
                 [PULL] = {"Pull", VIEWER_SLIDER, 16, -20, 60, 2, .rebuilds = false},
                 [WATER_DENSITY] = {"Water density", VIEWER_SLIDER, 2, 0.2f, 8, 0.2f,
                                    .rebuilds = false}},
    .build = build,
    .update = update,
    .color = kit_color,
    .draw_over = kit_draw_captions,
};

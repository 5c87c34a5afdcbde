/* A crossing seen from above. Floors carry one stream of balls over the other. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <math.h>
#include <stdio.h>

enum {
    ELEVATIONS
};
enum {
    LANES = 3
};

#define DECK 3.0f /* its elevation */
#define MIDDLE 6.5f

typedef struct overpass_state {
    urto_collider deck;
    int crashes;
} overpass_state;

/* `rise` is 1 for the way up, 0 for the deck and -1 for the way down. */
static urto_collider add_floor(urto_world *world, float rise) {
    urto_collider stretch = kit_zone(world, -6 * rise, MIDDLE, 6, 4.6f);
    urto_floor surface = urto_floor_defaults();
    surface.elevation = rise == 0 ? DECK : DECK / 2;
    surface.slope.x = rise * DECK / 6;
    urto_collider_set_floor(world, stretch, &surface);
    urto_collider_set_exclude_layers(world, stretch, UINT64_MAX);
    kit_tint(world, stretch, rise == 0 ? KIT_WHITE : KIT_GREY);
    return stretch;
}

static void on_collision_enter(urto_world *world, const urto_collision *collision, void *context) {
    (void)world;
    ((overpass_state *)context)->crashes +=
        collision->self.body.id != 0 && collision->other.body.id != 0;
}

static void add_ball(viewer_scene *scene, urto_vec2 at, urto_vec2 velocity) {
    urto_collider_def def = kit_surface(0, 1);
    if (scene->controls[ELEVATIONS] != 0)
        def.elevation_range = (urto_elevation_range){0, 1};
    else
        def.elevation_range = (urto_elevation_range){-2 * DECK, 2 * DECK};
    urto_body_set_velocity(scene->world, kit_ball(scene->world, at.x, at.y, 0.6f, &def), velocity);
}

static bool build(viewer_scene *scene) {
    urto_world_def def = urto_world_defaults();
    def.gravity.y = 0;
    if (!viewer_scene_make_world(scene, &def))
        return false;
    urto_world *world = scene->world;
    overpass_state *state = scene->state;
    kit_closed_room(world);
    add_floor(world, 1);
    add_floor(world, -1);
    state->deck = add_floor(world, 0);
    for (int i = 0; i < LANES; i++) {
        float lane = 1.5f * (float)(i - 1), speed = 4 + 0.7f * (float)i;
        add_ball(scene, (urto_vec2){-10.5f, MIDDLE + lane}, (urto_vec2){speed + 1.5f, 0});
        add_ball(scene, (urto_vec2){lane, i % 2 ? 12 : 1}, (urto_vec2){0, i % 2 ? -speed : speed});
    }
    urto_world_set_callbacks(
        world, &(urto_callbacks){.on_collision_enter = on_collision_enter, .context = state});
    kit_caption(scene, -6, MIDDLE + 2.8f, "ramp, 0 to 3 m");
    kit_caption(scene, 6, MIDDLE + 2.8f, "ramp, 3 to 0 m");
    kit_caption(scene, 0, MIDDLE + 2.8f, "bridge");
    return true;
}

static urto_color color(const viewer_scene *scene, urto_collider collider, urto_color usual) {
    const urto_world *world = scene->world;
    urto_body body = urto_collider_body(world, collider);
    urto_hit hit;
    if (body.id == 0)
        return kit_color(scene, collider, usual);
    float height = urto_body_elevation(world, body);
    urto_collider_closest_point(world, ((const overpass_state *)scene->state)->deck,
                                urto_body_position(world, body), &hit);
    if (hit.distance == 0 && height < DECK / 2)
        return kit_faint(KIT_BLUE, 110);
    return kit_blend(kit_ink(KIT_BLUE), kit_ink(KIT_YELLOW), height / DECK);
}

static void draw_under(const viewer_scene *scene, viewer_sketch *sketch) {
    (void)scene;
    kit_draw_figure(sketch, urto_figure_box((urto_vec2){0, MIDDLE}, 4.6f, 13, 0),
                    kit_faint(KIT_BLUE, 0), 36);
    for (int i = 0; i < 18; i++) {
        float x = (float)i - 8.5f, height = fminf(9 - fabsf(x), 6) / 6;
        kit_draw_figure(sketch, urto_figure_box((urto_vec2){x, MIDDLE}, 1, 4.6f, 0),
                        kit_faint(KIT_GREY, 0), (int)(20 + 100 * height));
    }
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    snprintf(text, capacity, "Crashes: %d\n", ((const overpass_state *)scene->state)->crashes);
}

const viewer_scene_type viewer_overpass_scene = {
    .name = "overpass",
    .group = "Gameplay",
    .summary = "Elevation: over and under, from above",
    .hint = "A ball is yellow on the bridge, and dim beneath it. Drag one up a ramp.",
    .view = {KIT_VIEW},
    .preview_steps = 78,
    .state_size = sizeof(overpass_state),
    .controls = {[ELEVATIONS] = {"Room to pass", VIEWER_SWITCH, 1, .rebuilds = true}},
    .build = build,
    .color = color,
    .draw_under = draw_under,
    .draw_over = kit_draw_captions,
    .status = status,
};

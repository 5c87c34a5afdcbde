/* Bullets that cross the stage in a few steps still meet thin walls, planks and triggers. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

enum {
    SPEED
};
enum {
    TRAIL = 48,
    STEPS_A_SHOT = 20,
    TRAIL_STEPS = 40
};

#define LAST_WALL 10.0f

static const urto_vec2 gun = {-11, 4};

typedef struct bullets_state {
    struct {
        urto_vec2 from, to;
        int last_step;
    } trail[TRAIL];
    urto_body bullet;
    urto_vec2 last_point;
    int legs, fired, tripped, through;
    bool seen;
} bullets_state;

static void extend_trail(const urto_world *world, bullets_state *state, urto_vec2 to) {
    int leg = state->legs++ % TRAIL;
    state->trail[leg].from = state->last_point;
    state->trail[leg].to = state->last_point = to;
    state->trail[leg].last_step = kit_now(world) + TRAIL_STEPS;
}

static void on_hit(urto_world *world, const urto_collision *collision, void *state) {
    extend_trail(world, state, collision->point);
}

static void on_tripwire(urto_world *world, const urto_trigger *trigger, void *context) {
    (void)world;
    bullets_state *state = context;
    /* Once for each bullet, however often it comes back. */
    if (trigger->other.body.id == state->bullet.id && !state->seen) {
        state->seen = true;
        state->tripped++;
    }
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    kit_floor(world);
    kit_wall(world, 0, 13, 24, 0.1f);
    kit_tint(world, kit_wall(world, LAST_WALL, 6.5f, 0.02f, 13), KIT_WHITE);
    kit_caption(scene, LAST_WALL, 13.6f, "a 2 cm wall");
    urto_collider_set_callbacks(
        world, kit_zone(world, -6, 6.5f, 0.02f, 13),
        &(urto_callbacks){.on_trigger_enter = on_tripwire, .context = scene->state});
    kit_caption(scene, -6, 13.6f, "a 2 cm trigger");
    for (int i = 0; i < 3; i++) {
        urto_vec2 pivot = {3 * (float)i - 0.5f, i % 2 ? 3.2f : 9};
        urto_body plank = kit_box(world, pivot.x, pivot.y, 0.06f, 3.6f, NULL);
        urto_body_set_mass(world, plank, 10);
        urto_body_set_angular_drag(world, plank, 0.5f);
        urto_add_hinge(world, URTO_NO_BODY, plank, pivot, NULL);
    }
    kit_caption(scene, 2.5f, 13.6f, "thin planks on hinges");
    return true;
}

static void fire(viewer_scene *scene, urto_vec2 target) {
    urto_world *world = scene->world;
    bullets_state *state = scene->state;
    urto_collider_def lead = kit_surface(0, 0.6f);
    state->bullet = kit_mortal(world, kit_ball(world, gun.x, gun.y, 0.05f, &lead), STEPS_A_SHOT);
    urto_body_set_mass(world, state->bullet, 0.05f);
    urto_body_set_velocity(
        world, state->bullet,
        urto_vec2_scale(urto_vec2_normalize(urto_vec2_sub(target, gun)), scene->controls[SPEED]));
    urto_body_set_callbacks(world, state->bullet,
                            &(urto_callbacks){.on_collision_hit = on_hit, .context = state});
    state->last_point = gun;
    state->seen = false;
    state->fired++;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    urto_world *world = scene->world;
    bullets_state *state = scene->state;
    if (!kit_every(world, STEPS_A_SHOT))
        return;
    if (urto_body_is_valid(world, state->bullet))
        state->through += urto_body_position(world, state->bullet).x > LAST_WALL;
    kit_reap(world);
    fire(scene, kit_probe(world, input, (viewer_region){{8, 6.5f}, {0, 14}}));
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    const bullets_state *state = scene->state;
    for (int i = 0; i < TRAIL; i++) {
        int left = state->trail[i].last_step - kit_now(scene->world);
        if (left <= 0)
            continue;
        urto_viewer_sketch_line(sketch, state->trail[i].from, state->trail[i].to, 1.5f,
                                kit_faint(KIT_YELLOW, 250 * left / TRAIL_STEPS));
        urto_viewer_sketch_dot(sketch, state->trail[i].to, 4,
                               kit_faint(KIT_RED, 250 * left / TRAIL_STEPS));
    }
    if (urto_body_is_valid(scene->world, state->bullet))
        urto_viewer_sketch_line(sketch, state->last_point,
                                urto_body_position(scene->world, state->bullet), 1.5f,
                                kit_ink(KIT_YELLOW));
    urto_viewer_sketch_dot(sketch, gun, 8, kit_ink(KIT_GREY));
    kit_draw_captions(scene, sketch);
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    const bullets_state *state = scene->state;
    snprintf(text, capacity, "Fired: %d\nSeen by the trigger: %d\nThrough the wall: %d\n",
             state->fired, state->tripped, state->through);
}

const viewer_scene_type viewer_bullets_scene = {
    .name = "bullets",
    .group = "Simulation",
    .summary = "Fast bodies do not pass through",
    .hint = "The gun aims at the pointer. No body has a flag for this: it is always on.",
    .view = {KIT_VIEW},
    .preview_steps = 250,
    .state_size = sizeof(bullets_state),
    .controls = {[SPEED] = {"Speed, m/s", VIEWER_SLIDER, 300, 100, 2000, 50, .rebuilds = false}},
    .build = build,
    .update = update,
    .color = kit_color,
    .draw_over = draw_over,
    .status = status,
};

/* A weightless ball flies between two walls and through a trigger, which changes its colour. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#define WALL_X 6.5f
#define WALL_HEIGHT 7.0f

static const urto_color white = {226, 230, 238, 255};
static const urto_color red = {240, 60, 60, 255};
static const urto_color blue = {56, 120, 250, 255};

typedef struct bounce_state {
    urto_collider ball;
    urto_color ball_color;
} bounce_state;

static void say_event(const viewer_scene *scene, const char *event, const char *effect) {
    viewer_scene_say(scene, "%6.2f s  %-15s  %s", urto_world_time(scene->world), event, effect);
}

static void on_trigger_enter(urto_world *world, const urto_trigger *trigger, void *context) {
    (void)world, (void)trigger;
    viewer_scene *scene = context;
    ((bounce_state *)scene->state)->ball_color = red;
    say_event(scene, "trigger Enter", "the ball turns red");
}

static void on_trigger_exit(urto_world *world, const urto_trigger *trigger, void *context) {
    (void)world, (void)trigger;
    viewer_scene *scene = context;
    ((bounce_state *)scene->state)->ball_color = blue;
    say_event(scene, "trigger Exit", "the ball turns blue");
}

/* The normal points from the wall towards the ball. */
static void on_collision_enter(urto_world *world, const urto_collision *collision, void *context) {
    (void)world;
    say_event(context, "collision Enter",
              collision->normal.x < 0 ? "the ball bounces off the right wall"
                                      : "the ball bounces off the left wall");
}

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    kit_wall(world, -WALL_X, 0, 1, WALL_HEIGHT);
    kit_wall(world, WALL_X, 0, 1, WALL_HEIGHT);
    kit_zone(world, 0, 0, 2, WALL_HEIGHT);
    kit_caption(scene, 0, 3.9f, "trigger");

    urto_collider_def rubber = kit_surface(0, 1);
    urto_body ball = kit_ball(world, -4, 0, 0.6f, &rubber);
    urto_body_set_gravity_scale(world, ball, 0);
    urto_body_set_velocity(world, ball, (urto_vec2){6, 0});
    urto_callbacks callbacks = {
        .on_collision_enter = on_collision_enter,
        .on_trigger_enter = on_trigger_enter,
        .on_trigger_exit = on_trigger_exit,
        .context = scene,
    };
    urto_body_set_callbacks(world, ball, &callbacks);
    *(bounce_state *)scene->state = (bounce_state){kit_collider(world, ball), white};
    return true;
}

static urto_color color(const viewer_scene *scene, urto_collider collider, urto_color usual) {
    const bounce_state *state = scene->state;
    return collider.id == state->ball.id ? state->ball_color : usual;
}

const viewer_scene_type viewer_bounce_scene = {
    .name = "bounce",
    .group = "Basics",
    .summary = "Red on trigger Enter, blue on Exit",
    .hint = "Drag the ball into the trigger and out again, and watch the log.",
    .view = {.center = {0, 0}, .size = {16, 9}},
    .preview_steps = 435,
    .state_size = sizeof(bounce_state),
    .build = build,
    .color = color,
    .draw_over = kit_draw_captions,
};

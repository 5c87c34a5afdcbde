#include "viewer/scenes/bounce.h"

#include "urto/urto.h"

#define WALL_X 6.5f
#define WALL_HEIGHT 7.0f

static const viewer_color white = {226, 230, 238, 255};
static const viewer_color red = {240, 60, 60, 255};
static const viewer_color blue = {56, 120, 250, 255};

typedef struct bounce_state {
    urto_collider ball;
    viewer_color ball_color;
    FILE *log;
} bounce_state;

static void log_event(const urto_world *world, const bounce_state *state, const char *event,
                      const char *effect) {
    fprintf(state->log, "%6.2f s  %-15s  %s\n", urto_world_time(world), event, effect);
    fflush(state->log);
}

static void on_trigger_enter(urto_world *world, const urto_trigger *trigger, void *context) {
    (void)trigger;
    bounce_state *state = context;
    state->ball_color = red;
    log_event(world, state, "trigger Enter", "the ball turns red");
}

static void on_trigger_exit(urto_world *world, const urto_trigger *trigger, void *context) {
    (void)trigger;
    bounce_state *state = context;
    state->ball_color = blue;
    log_event(world, state, "trigger Exit", "the ball turns blue");
}

/* The normal points from the wall towards the ball. */
static void on_collision_enter(urto_world *world, const urto_collision *collision, void *context) {
    log_event(world, context, "collision Enter",
              collision->normal.x < 0 ? "the ball bounces off the right wall"
                                      : "the ball bounces off the left wall");
}

static bool add_wall(urto_world *world, float x, float width, bool is_trigger) {
    urto_collider_def wall = urto_collider_defaults();
    wall.offset.x = x;
    wall.is_trigger = is_trigger;
    return urto_add_box(world, URTO_NO_BODY, &wall, width, WALL_HEIGHT).id != 0;
}

static bool add_ball(urto_world *world, bounce_state *state) {
    urto_body_def body_def = urto_body_defaults();
    body_def.position.x = -4;
    body_def.velocity.x = 6;
    body_def.gravity_scale = 0;
    urto_body body = urto_body_create(world, &body_def);
    if (body.id == 0)
        return false;

    urto_collider_def circle = urto_collider_defaults();
    circle.material.bounciness = 1;
    circle.material.friction = 0;
    state->ball = urto_add_circle(world, body, &circle, 0.6f);

    urto_callbacks callbacks = {
        .on_collision_enter = on_collision_enter,
        .on_trigger_enter = on_trigger_enter,
        .on_trigger_exit = on_trigger_exit,
        .context = state,
    };
    return state->ball.id != 0 && urto_body_set_callbacks(world, body, &callbacks) == URTO_OK;
}

static bool build(urto_world *world, void *memory, FILE *log) {
    bounce_state *state = memory;
    state->ball_color = white;
    state->log = log;
    return add_wall(world, -WALL_X, 1, false) && add_wall(world, WALL_X, 1, false) &&
           add_wall(world, 0, 2, true) && add_ball(world, state);
}

static viewer_color color(urto_collider collider, viewer_color usual, const void *context) {
    const bounce_state *state = context;
    return collider.id == state->ball.id ? state->ball_color : usual;
}

const viewer_scene_type viewer_bounce_scene = {
    .title = "red on trigger Enter, blue on Exit (Esc quits)",
    .view = {.center = {0, 0}, .size = {16, 9}},
    .preview_seconds = 7.25,
    .state_size = sizeof(bounce_state),
    .build = build,
    .color = color,
};

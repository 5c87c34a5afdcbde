/* Breakout: a kinematic paddle, and a ball that keeps its speed. */
#include <math.h>
#include <urto/urto.h>

/* ---- The game ---- */

#define HALF_WIDTH 6.0f
#define HEIGHT 14.0f
#define BALL_RADIUS 0.15f
#define BALL_SPEED 25.0f
#define PADDLE_REACH 1.0f /* half its width */
#define PADDLE_SPEED 30.0f
#define WIDEST_RETURN 1.0f /* radians from straight up */

enum {
    BRICK_COLUMNS = 10,
    BRICK_ROWS = 4
};

typedef struct game {
    urto_world *world;
    urto_body ball, paddle;
    float mouse_x;
    int bricks, returns, misses;
} game;

static void serve(game *g) {
    urto_body_set_position(g->world, g->ball, (urto_vec2){0, 2});
    urto_body_set_velocity(g->world, g->ball, urto_vec2_rotate((urto_vec2){0, BALL_SPEED}, 0.4f));
}

/* Enter comes after the bounce, so the brick can go at once. */
static void break_brick(urto_world *world, const urto_collision *collision, void *context) {
    ((game *)context)->bricks--;
    urto_collider_destroy(world, collision->self.collider);
}

/* Everything else is still, so only here could the ball gain or lose speed. */
static void aim_return(urto_world *world, const urto_collision *collision, void *context) {
    game *g = context;
    float off_center = (collision->point.x - urto_body_position(world, g->paddle).x) / PADDLE_REACH;
    float angle = -WIDEST_RETURN * fmaxf(-1, fminf(off_center, 1));
    urto_body_set_velocity(world, g->ball, urto_vec2_rotate((urto_vec2){0, BALL_SPEED}, angle));
    g->returns++;
}

static void lose_ball(urto_world *world, const urto_trigger *event, void *context) {
    (void)world, (void)event;
    ((game *)context)->misses++;
    serve(context);
}

/* Unlike a teleport, move_position meets the ball on the way. */
static void follow_mouse(urto_world *world, float dt, void *context) {
    const game *g = context;
    float x = urto_body_position(world, g->paddle).x, room = HALF_WIDTH - PADDLE_REACH;
    float goal = fmaxf(-room, fminf(g->mouse_x, room));
    x += fmaxf(-PADDLE_SPEED * dt, fminf(goal - x, PADDLE_SPEED * dt));
    urto_body_move_position(world, g->paddle, (urto_vec2){x, 1});
}

static void add_court(game *g) {
    const urto_vec2 walls[] = {
        {-HALF_WIDTH, -2}, {-HALF_WIDTH, HEIGHT}, {HALF_WIDTH, HEIGHT}, {HALF_WIDTH, -2}};
    urto_add_edge(g->world, URTO_NO_BODY, NULL, walls, 4);

    urto_collider_def def = urto_collider_defaults();
    for (int row = 0; row < BRICK_ROWS; row++)
        for (int column = 0; column < BRICK_COLUMNS; column++, g->bricks++) {
            def.offset =
                (urto_vec2){(float)column - (BRICK_COLUMNS - 1) / 2.0f, 9 + (float)row / 2};
            urto_collider_set_callbacks(
                g->world, urto_add_box(g->world, URTO_NO_BODY, &def, 1, 0.5f),
                &(urto_callbacks){.on_collision_enter = break_brick, .context = g});
        }

    def.offset = (urto_vec2){0, -1};
    def.is_trigger = true;
    urto_collider_set_callbacks(g->world,
                                urto_add_box(g->world, URTO_NO_BODY, &def, 2 * HALF_WIDTH, 1),
                                &(urto_callbacks){.on_trigger_enter = lose_ball, .context = g});
}

static void start_game(game *g, urto_world_def def) {
    def.gravity = (urto_vec2){0, 0};
    *g = (game){.world = urto_world_create(&def)};
    add_court(g);

    /* The larger bounciness counts, and no friction on one side means none at all. */
    urto_collider_def rubber = urto_collider_defaults();
    rubber.material = (urto_material){.friction = 0, .bounciness = 1};
    g->ball = urto_body_create(g->world, NULL);
    urto_add_circle(g->world, g->ball, &rubber, BALL_RADIUS);

    urto_body_def paddle = urto_body_defaults();
    paddle.type = URTO_KINEMATIC;
    paddle.position.y = 1;
    g->paddle = urto_body_create(g->world, &paddle);
    urto_add_capsule(g->world, g->paddle, NULL, 2 * PADDLE_REACH, 0.3f);
    urto_body_set_callbacks(g->world, g->paddle,
                            &(urto_callbacks){.on_collision_enter = aim_return, .context = g});

    urto_world_set_fixed_update(g->world, follow_mouse, g);
    serve(g);
}

/* ---- The script, in place of a player ---- */

#include "docs/examples/check.h"

int main(void) {
    game g;
    start_game(&g, checked_world_defaults());
    float speed_error = 0, escape = -1;
    for (int step = 0; step < 60 * 300 && g.bricks > 0; step++) {
        urto_vec2 ball = urto_body_position(g.world, g.ball),
                  velocity = urto_body_velocity(g.world, g.ball);
        g.mouse_x = ball.x + velocity.x / 60 + 0.6f * urto_sin(2.4f * (float)g.returns);
        speed_error = fmaxf(speed_error, fabsf(urto_vec2_length(velocity) - BALL_SPEED));
        escape = fmaxf(escape, fmaxf(fabsf(ball.x) - HALF_WIDTH, ball.y - HEIGHT) + BALL_RADIUS);
        urto_world_step(g.world);
    }
    printf("%d returns in %.0f s\n", g.returns, urto_world_time(g.world));
    check("every brick is broken, each once",
          g.bricks == 0 && urto_world_colliders(g.world, NULL, 0) == 4);
    check("no ball is lost", g.misses == 0);
    check_between("most change in its speed", speed_error, 0, 0.001f);
    check_between("deepest in a wall", escape, -0.05f, 0.001f);

    for (int step = 0; step < 600 && g.misses == 0; step++) {
        g.mouse_x = urto_body_position(g.world, g.ball).x > 0 ? -HALF_WIDTH : HALF_WIDTH;
        urto_world_step(g.world);
    }
    check("a missed ball is served again",
          g.misses == 1 && urto_body_position(g.world, g.ball).y == 2);
    urto_world_destroy(g.world);
    return failures != 0;
}

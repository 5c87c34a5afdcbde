/* Rollback netcode: air hockey for two peers, who send each other only their input. */
#include <urto/urto.h>

/* ---- The game ---- */

#define HALF_LENGTH 6.0f
#define HALF_WIDTH 3.0f
#define MALLET_FORCE 40.0f

enum {
    PLAYERS = 2,
    RING = 16, /* more than the most steps that an input can be late */
    MATCH_STEPS = 1800,
};

typedef struct input {
    signed char x, y; /* -1, 0 or 1 */
} input;

/* What the game keeps outside the world must roll back with it. */
typedef struct score {
    int goals[PLAYERS];
} score;

typedef struct game {
    urto_world *world;
    urto_body mallets[PLAYERS], puck; /* handles stay valid through a restore */
    score tally;
} game;

static urto_body add_disc(urto_world *world, float x, float radius, float drag) {
    urto_body_def def = urto_body_defaults();
    def.position.x = x;
    def.linear_drag = drag;
    urto_body disc = urto_body_create(world, &def);
    urto_collider_set_bounciness(world, urto_add_circle(world, disc, NULL, radius), 0.8f);
    return disc;
}

static void serve(game *g) {
    urto_body_set_position(g->world, g->puck, (urto_vec2){0, 0});
    urto_body_set_velocity(g->world, g->puck, (urto_vec2){2, 5});
}

static void score_goal(urto_world *world, const urto_trigger *trigger, void *context) {
    (void)world;
    game *g = context;
    if (trigger->other.body.id != g->puck.id)
        return;
    g->tally.goals[trigger->point.x < 0]++;
    serve(g);
}

static void start_game(game *g, urto_world_def def) {
    def.gravity = (urto_vec2){0, 0};
    *g = (game){.world = urto_world_create(&def)};
    const float x = HALF_LENGTH, y = HALF_WIDTH;
    const urto_vec2 rink[] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}, {-x, -y}};
    urto_collider_set_bounciness(g->world, urto_add_edge(g->world, URTO_NO_BODY, NULL, rink, 5),
                                 0.8f);
    g->puck = add_disc(g->world, 0, 0.25f, 0.1f);
    for (int player = 0; player < PLAYERS; player++) {
        urto_collider_def goal = urto_collider_defaults();
        goal.is_trigger = true;
        goal.offset.x = player ? x : -x;
        urto_collider_set_callbacks(
            g->world, urto_add_box(g->world, URTO_NO_BODY, &goal, 0.4f, 3),
            &(urto_callbacks){.on_trigger_enter = score_goal, .context = g});
        g->mallets[player] = add_disc(g->world, goal.offset.x / 2, 0.5f, 6);
    }
    serve(g);
}

/* ---- The netcode ---- */

/* The game just before one step, and the input that the step was taken with. */
typedef struct frame {
    urto_snapshot *world;
    score tally;
    uint64_t hash;
    input remote;
} frame;

typedef struct peer {
    game g;
    int player;
    int step;                           /* the next to take */
    input inputs[PLAYERS][MATCH_STEPS]; /* the other player's, only as far as `heard` */
    int heard;
    frame ring[RING];
    int rollbacks;
} peer;

/* The guess is that the other player still holds the same keys. */
static input remote_input(const peer *p, int step) {
    int known = step < p->heard ? step : p->heard - 1;
    return known < 0 ? (input){0} : p->inputs[!p->player][known];
}

static void save_and_step(peer *p) {
    frame *f = &p->ring[p->step % RING];
    if (f->world)
        urto_world_save(p->g.world, f->world);
    else
        f->world = urto_snapshot_create(p->g.world);
    f->tally = p->g.tally;
    f->hash = urto_world_hash(p->g.world);
    f->remote = remote_input(p, p->step);

    /* In the same order on both peers. */
    for (int player = 0; player < PLAYERS; player++) {
        input keys = player == p->player ? p->inputs[player][p->step] : f->remote;
        urto_body_add_force(
            p->g.world, p->g.mallets[player],
            (urto_vec2){MALLET_FORCE * (float)keys.x, MALLET_FORCE * (float)keys.y});
    }
    urto_world_step(p->g.world);
    p->step++;
}

static void roll_back_to(peer *p, int step) {
    int present = p->step;
    urto_world_restore(p->g.world, p->ring[step % RING].world);
    p->g.tally = p->ring[step % RING].tally;
    for (p->step = step; p->step < present;)
        save_and_step(p);
    p->rollbacks++;
}

/* Takes the other player's input for every step before `count`. */
static void receive(peer *p, const input *theirs, int count) {
    int first_wrong = p->step;
    for (; p->heard < count; p->heard++) {
        input real = theirs[p->heard], guess = p->ring[p->heard % RING].remote;
        p->inputs[!p->player][p->heard] = real;
        if (p->heard < first_wrong && (real.x != guess.x || real.y != guess.y))
            first_wrong = p->heard;
    }
    if (first_wrong < p->step)
        roll_back_to(p, first_wrong);
}

static void play(peer *p, input keys) {
    p->inputs[p->player][p->step] = keys;
    save_and_step(p);
}

static void end_match(peer *p) {
    for (int i = 0; i < RING; i++)
        urto_snapshot_destroy(p->ring[i].world);
    urto_world_destroy(p->g.world);
}

/* ---- The script, in place of two players and a network ---- */

#include "docs/examples/check.h"

enum {
    LONGEST_DELAY = 9
};

static signed char towards(float gap) { return (signed char)((gap > 0.1f) - (gap < -0.1f)); }

/* Each player darts at the puck where their own screen shows it, and then back to guard. */
static input chase(const peer *p) {
    urto_vec2 aim = urto_body_position(p->g.world, p->g.puck);
    if ((p->step + 25 * p->player) % 70 >= 35)
        aim = (urto_vec2){p->player ? 4 : -4, aim.y / 2};
    urto_vec2 gap = urto_vec2_sub(aim, urto_body_position(p->g.world, p->g.mallets[p->player]));
    return (input){towards(gap.x), towards(gap.y)};
}

static void join(peer *p, int player) {
    p->player = player;
    start_game(&p->g, checked_world_defaults());
}

static bool agree(const peer *a, const peer *b) {
    return urto_world_hash(a->g.world) == urto_world_hash(b->g.world) &&
           a->g.tally.goals[0] == b->g.tally.goals[0] && a->g.tally.goals[1] == b->g.tally.goals[1];
}

int main(void) {
    static peer peers[PLAYERS], referee;
    int apart = 0, desyncs = 0;
    for (int i = 0; i < PLAYERS; i++)
        join(&peers[i], i);
    for (int step = 0; step < MATCH_STEPS; step++) {
        for (int i = 0; i < PLAYERS; i++) {
            int delay = LONGEST_DELAY - (step * 7 + i * 3) % 5;
            receive(&peers[i], peers[!i].inputs[!i], step - delay);
            play(&peers[i], chase(&peers[i]));
        }
        apart += !agree(&peers[0], &peers[1]);
        /* Both have all the input that led to this step, so they could compare it over the wire. */
        int settled = step - LONGEST_DELAY;
        desyncs += settled >= 0 &&
                   peers[0].ring[settled % RING].hash != peers[1].ring[settled % RING].hash;
    }
    for (int i = 0; i < PLAYERS; i++)
        receive(&peers[i], peers[!i].inputs[!i], MATCH_STEPS);

    join(&referee, 0);
    receive(&referee, peers[1].inputs[1], MATCH_STEPS);
    while (referee.step < MATCH_STEPS)
        play(&referee, peers[0].inputs[0][referee.step]);

    const int *goals = referee.g.tally.goals;
    printf("%d-%d after %d and %d rollbacks; the peers showed different worlds in %d of %d steps\n",
           goals[0], goals[1], peers[0].rollbacks, peers[1].rollbacks, apart, MATCH_STEPS);
    check("both guess wrong, and their worlds part",
          peers[0].rollbacks > 50 && peers[1].rollbacks > 50 && apart > MATCH_STEPS / 10);
    check("goals are scored", goals[0] + goals[1] > 0);
    check("their hashes agree at every step whose input has arrived", desyncs == 0);
    check("both end as a game with no delay does",
          referee.rollbacks == 0 && agree(&peers[0], &referee) && agree(&peers[1], &referee));
    end_match(&peers[0]);
    end_match(&peers[1]);
    end_match(&referee);
    return failures != 0;
}

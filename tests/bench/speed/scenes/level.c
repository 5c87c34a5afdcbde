/* A large world in which little moves, with the events and rays that a game asks for. It is a
 * block of rooms, and in some a ball hops to and fro through the trigger. */
#include "tests/bench/speed/scenes/level.h"

#include "tests/bench/speed/scene.h"

#define ROOM_COLUMNS 25
#define ROOMS 500
#define ROOM_WIDTH 40
#define ROOM_HEIGHT 12
#define WALKERS 200 /* the first bodies */
#define WALKER_MASS (PI / 4)
#define WALK_STEPS 250 /* there and back */
#define WALK_REACH 7.0
#define WALK_STIFFNESS 16.0 /* towards where it should be, per second squared */
#define WALK_DAMPING 8.0
#define HOP_STEPS 125
#define HOP_SPEED 4.0
#define MAX_SLEEPER_SHIFT 0.02
#define SHORTEST_RAY 1.0
#define LONGEST_RAY 30.0

/* 100 static boxes of 1 m, 4 sleepers (s), the middle of a trigger (T) and a walker's start (w). */
static const char *const room[ROOM_HEIGHT] = {
    "##                                    ##", "#    s                        s         ",
    "#  #######      #####       ######      ", "#                                       ",
    "#                                       ", "#          s            s               ",
    "#       #########    ########     ####  ", "                                        ",
    "                                        ", "     ##             T            ##     ",
    "#   ###      w                   ###    ", "########################################",
};

static char cell_at(int x, int y) { return room[ROOM_HEIGHT - 1 - y][x]; }

static vector room_corner(int index) {
    int storey = index / ROOM_COLUMNS;
    return (vector){(index % ROOM_COLUMNS - ROOM_COLUMNS / 2.0) * ROOM_WIDTH, storey * ROOM_HEIGHT};
}

static void add_thing(layout *plan, char kind, vector place) {
    plan->material.is_trigger = kind == 'T';
    if (kind == 'w') {
        add_shaped_body(plan, BODY_DYNAMIC, (body_state){.position = place}, circle(1));
    } else if (kind == 's') {
        add_shaped_body(plan, BODY_DYNAMIC, (body_state){.position = place, .asleep = true},
                        box(1, 1));
    } else {
        add_collider(plan, NO_BODY, placed(kind == 'T' ? box(2, 2.5) : box(1, 1), place, 0));
    }
}

/* Adds each thing of one kind, in `rooms` of the rooms, evenly spread. */
static void furnish(layout *plan, char kind, int rooms) {
    for (int i = 0; i < rooms; i++) {
        vector corner = room_corner(i * ROOMS / rooms);
        for (int y = 0; y < ROOM_HEIGHT; y++) {
            for (int x = 0; x < ROOM_WIDTH; x++) {
                if (cell_at(x, y) == kind) {
                    add_thing(plan, kind, add(corner, (vector){x + 0.5, y + 0.5}));
                }
            }
        }
    }
}

static void build(layout *plan) {
    plan->count_events = true;
    furnish(plan, '#', ROOMS);
    furnish(plan, 'T', ROOMS);
    furnish(plan, 'w', WALKERS);
    furnish(plan, 's', ROOMS);
}

static void walk(const layout *plan, const engine *physics, void *world, int step) {
    double ahead = WALK_REACH * (1 - cos(2 * PI * step / WALK_STEPS));
    for (int i = 0; i < WALKERS; i++) {
        body_state now = physics->state(world, i);
        double behind = plan->bodies[i].start.position.x + ahead - now.position.x;
        vector push = {WALK_STIFFNESS * behind - WALK_DAMPING * now.velocity.x,
                       (step + i) % HOP_STEPS == 0 ? HOP_SPEED / plan->dt : 0};
        physics->add_force(world, i, scaled(push, WALKER_MASS));
    }
}

ray level_ray(generator *random, double reach) {
    vector place;
    do {
        place.x = random_between(random, 0, ROOM_WIDTH);
        place.y = random_between(random, 0, ROOM_HEIGHT);
    } while (cell_at((int)place.x, (int)place.y) == '#');
    vector corner = room_corner(random_below(random, ROOMS));
    return ray_from(random, add(corner, place), reach);
}

static ray draw_ray(generator *random) {
    return level_ray(random, random_between(random, SHORTEST_RAY, LONGEST_RAY));
}

static bool keeps_its_part(const layout *plan, const body_state *states, int body_index) {
    body_state now = states[body_index];
    vector moved = subtract(now.position, plan->bodies[body_index].start.position);
    if (body_index >= WALKERS) {
        return now.asleep && length(moved) < MAX_SLEEPER_SHIFT;
    }
    return !now.asleep && fabs(moved.x - WALK_REACH) < WALK_REACH + 1 && moved.y > -0.5 &&
           moved.y < ROOM_HEIGHT;
}

/* Each walker has crossed its trigger twice in each walk, and landed after each hop. */
static bool events_are_sound(event_counts events, int steps) {
    int crossings = 2 * steps / WALK_STEPS * WALKERS;
    int landings = (steps / HOP_STEPS - 1) * WALKERS;
    return events.trigger_exits >= crossings && events.trigger_enters >= events.trigger_exits &&
           events.trigger_enters <= crossings + WALKERS && events.collision_exits >= landings &&
           events.collision_enters >= events.collision_exits;
}

const speed_scene level_scene = {
    .name = "level",
    .contents = "50,000 static boxes, 2,000 sleepers, 200 awake bodies, 500 triggers, events on, "
                "1,000 rays a step",
    .steps = 1000,
    .build = build,
    .body_is_sound = keeps_its_part,
    .fault = "a walker slept or strayed, or a sleeper stirred",
    .bound.depth = {.mean = 0.0001, .high = 0.0025},
    .drive = walk,
    .draw_ray = draw_ray,
    .events_are_sound = events_are_sound,
};

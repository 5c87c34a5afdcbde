/* The size of most games, where the fixed cost of a step is what counts: a room with a rope
 * bridge, and loose things that are kicked in turn so that it never settles. */
#include "tests/bench/speed/scene.h"

#define PLANKS 9 /* of 1 m; the first bodies */
#define BRIDGE_HEIGHT 3.0
#define BRIDGE_SAG (5 * DEGREE) /* from each plank to the next */
#define LOOSE 51
#define COLUMNS 17
#define ROOM_WIDTH 20.0
#define ROOM_HEIGHT 12.0
#define WALL 1.0
#define STEPS_PER_KICK 10
#define KICK_IMPULSE 2.5 /* about 9 m/s */

static void add_room(layout *plan) {
    for (int side = -1; side <= 1; side += 2) {
        vector level = {0, (ROOM_HEIGHT + side * (ROOM_HEIGHT + WALL)) / 2};
        vector upright = {side * (ROOM_WIDTH + WALL) / 2, ROOM_HEIGHT / 2};
        add_collider(plan, NO_BODY, placed(box(ROOM_WIDTH + 2 * WALL, WALL), level, 0));
        add_collider(plan, NO_BODY, placed(box(WALL, ROOM_HEIGHT), upright, 0));
    }
}

static void add_bridge(layout *plan) {
    plan->material.group = 1;
    vector anchor = {-PLANKS / 2.0, BRIDGE_HEIGHT};
    int before = NO_BODY;
    for (int i = 0; i < PLANKS; i++) {
        double angle = (i - (PLANKS - 1) / 2.0) * BRIDGE_SAG;
        body_state start = {.position = add(anchor, scaled(heading(angle), 0.5)), .angle = angle};
        int plank = add_shaped_body(plan, BODY_DYNAMIC, start, box(1, 0.25));
        add_hinge(plan, (hinge){.first = before, .second = plank, .anchor = anchor});
        anchor = add(anchor, heading(angle));
        before = plank;
    }
    add_hinge(plan, (hinge){.first = NO_BODY, .second = before, .anchor = anchor});
    plan->material.group = 0;
}

static void build(layout *plan) {
    add_room(plan);
    add_bridge(plan);
    const shape shapes[] = {box(0.5, 0.5), circle(0.6), capsule(0.8, 0.4), regular_polygon(5, 0.7)};
    for (int i = 0; i < LOOSE; i++) {
        int row = i / COLUMNS;
        vector place = {i % COLUMNS - (COLUMNS - 1) / 2.0, BRIDGE_HEIGHT + 1 + row};
        add_shaped_body(plan, BODY_DYNAMIC, (body_state){.position = place},
                        shapes[i % COUNT_OF(shapes)]);
    }
}

static void kick(const layout *plan, const engine *physics, void *world, int step) {
    if (step % STEPS_PER_KICK != 0) {
        return;
    }
    generator random = {(uint64_t)step};
    vector way = heading(random_between(&random, PI / 4, 3 * PI / 4));
    physics->add_force(world, PLANKS + step / STEPS_PER_KICK % LOOSE,
                       scaled(way, KICK_IMPULSE / plan->dt));
}

static bool is_inside(const layout *plan, const body_state *states, int body_index) {
    (void)plan;
    vector position = states[body_index].position;
    return fabs(position.x) < ROOM_WIDTH / 2 && position.y > 0 && position.y < ROOM_HEIGHT;
}

const speed_scene small_scene = {
    .name = "small",
    .contents = "60 mixed bodies, kicked in turn, and 10 joints: the size of most games",
    .steps = 20000,
    /* So few bodies and joints need many samples for a steady mean. This count also drifts through
     * the steps between two kicks. */
    .checkpoints = 1999,
    .build = build,
    .body_is_sound = is_inside,
    .fault = "a body left the room",
    .bound = {.depth = {.mean = 0.0014, .high = 0.016}, .joints = {.mean = 0.0023, .high = 0.0031}},
    .drive = kick,
};

/* Joints at their limits among contacts, in islands that keep arriving and merging. */
#include "tests/bench/speed/scene.h"

#define COLUMNS 100
#define WAVES 10
#define STEPS_PER_WAVE 90
#define PITCH 3.0
#define DROP_HEIGHT 10.0
#define FALL_SPEED 2.0
#define TILES 304 /* of 1 m */
#define WALL 2.0
#define WALL_HEIGHT 30.0

/* A capsule from its hinge to its far end, on a figure that stands with its arms out. */
typedef struct limb {
    int parent;
    vector from, to;
    double width;
    double lower, upper; /* degrees */
} limb;

enum {
    HIPS,
    CHEST,
    HEAD,
    LEFT_THIGH,
    RIGHT_THIGH,
    LEFT_ARM,
    RIGHT_ARM
};

static const limb limbs[] = {
    [HIPS] = {NO_BODY, {0, -0.05}, {0, 0.12}, 0.26, 0, 0},
    [CHEST] = {HIPS, {0, 0.15}, {0, 0.45}, 0.28, -30, 30},
    [HEAD] = {CHEST, {0, 0.62}, {0, 0.74}, 0.2, -40, 40},
    [LEFT_THIGH] = {HIPS, {-0.08, -0.1}, {-0.12, -0.5}, 0.16, -70, 30},
    [RIGHT_THIGH] = {HIPS, {0.08, -0.1}, {0.12, -0.5}, 0.16, -30, 70},
    [LEFT_ARM] = {CHEST, {-0.16, 0.48}, {-0.45, 0.48}, 0.11, -70, 80},
    [RIGHT_ARM] = {CHEST, {0.16, 0.48}, {0.45, 0.48}, 0.11, -80, 70},
    {LEFT_THIGH, {-0.12, -0.5}, {-0.12, -0.9}, 0.13, -5, 120},
    {RIGHT_THIGH, {0.12, -0.5}, {0.12, -0.9}, 0.13, -120, 5},
    {LEFT_ARM, {-0.45, 0.48}, {-0.75, 0.48}, 0.1, -120, 5},
    {RIGHT_ARM, {0.45, 0.48}, {0.75, 0.48}, 0.1, -5, 120},
};

static void add_ragdoll(layout *plan, vector place, double angle) {
    int first = plan->body_count;
    plan->material.group++;
    for (const limb *part = limbs; part < limbs + COUNT_OF(limbs); part++) {
        vector anchor = add(place, rotated(part->from, angle));
        vector along = rotated(subtract(part->to, part->from), angle);
        body_state start = {.position = add(anchor, scaled(along, 0.5)),
                            .angle = atan2(along.y, along.x),
                            .velocity = {0, -FALL_SPEED}};
        int index = add_shaped_body(plan, BODY_DYNAMIC, start,
                                    capsule(length(along) + part->width, part->width));
        if (part->parent != NO_BODY) {
            add_hinge(plan, (hinge){first + part->parent, index, anchor, true, part->lower * DEGREE,
                                    part->upper * DEGREE});
        }
    }
}

static void add_ground(layout *plan) {
    for (int i = 0; i < TILES; i++) {
        add_collider(plan, NO_BODY, placed(box(1, 1), (vector){i - (TILES - 1) / 2.0, -0.5}, 0));
    }
    for (int side = -1; side <= 1; side += 2) {
        vector middle = {side * (TILES + WALL) / 2, WALL_HEIGHT / 2 - 1};
        add_collider(plan, NO_BODY, placed(box(WALL, WALL_HEIGHT), middle, 0));
    }
}

static void build(layout *plan) {
    generator random = {1};
    add_ground(plan);
    for (int row = 0; row < WAVES; row++) {
        if (row > 0) {
            begin_wave(plan, row * STEPS_PER_WAVE);
        }
        double shift = random_between(&random, -PITCH / 2, PITCH / 2);
        for (int column = 0; column < COLUMNS; column++) {
            vector place = {(column - (COLUMNS - 1) / 2.0) * PITCH + shift, DROP_HEIGHT};
            place.y += random_between(&random, 0, DROP_HEIGHT / 2);
            add_ragdoll(plan, place, random_between(&random, -PI, PI));
        }
    }
}

static bool is_above_ground(const layout *plan, const body_state *states, int body_index) {
    (void)plan;
    vector position = states[body_index].position;
    return fabs(position.x) < TILES / 2.0 && position.y > 0 && position.y < 2 * DROP_HEIGHT;
}

const speed_scene ragdolls_scene = {
    .name = "ragdolls",
    .contents = "1,000 ragdolls of 11 capsules with limited hinges, raining on tiled ground",
    .steps = 1000,
    .build = build,
    .body_is_sound = is_above_ground,
    .fault = "a limb sank into the ground or flew off",
    .bound = {.depth = {.mean = 0.009, .high = 0.13}, .joints = {.mean = 0.0033, .high = 0.033}},
};

/* What things that do nothing add to a step. The awake bodies are kicked about in pens, which are
 * spread over a field of static boxes. On every tenth box lies a sleeper. */
#include "tests/bench/scaling/relay.h"

#include <stdio.h>

#define PEN_COLUMNS 5
#define PEN_ROWS 4
#define PER_PEN 10
#define AWAKE (PEN_COLUMNS * PEN_ROWS * PER_PEN)
#define SLEEPERS_PER_AWAKE 500
#define STATICS_PER_SLEEPER 10
#define PEN_SIZE 4 /* inside, in cells of 1 m */
#define WALL 0.5
#define STATIC_SIZE 0.5
#define SLEEPER_SIZE 0.3
#define STEPS_PER_KICK 20
#define KICK_IMPULSE 1.5 /* about 3 m/s */
#define MOST_TIMES 1.1

/* `side` is the field's, in cells. */
static vector pen_middle(int side, int pen) {
    int column = pen % PEN_COLUMNS, row = pen / PEN_COLUMNS;
    return (vector){floor(side * ((column + 0.5) / PEN_COLUMNS - 0.5)),
                    floor(side * ((row + 0.5) / PEN_ROWS - 0.5))};
}

static bool is_in_a_pen(int side, vector place) {
    for (int pen = 0; pen < PEN_COLUMNS * PEN_ROWS; pen++) {
        vector offset = subtract(place, pen_middle(side, pen));
        if (fabs(offset.x) < PEN_SIZE / 2.0 + 1 && fabs(offset.y) < PEN_SIZE / 2.0 + 1) {
            return true;
        }
    }
    return false;
}

static void add_pens(layout *plan, int side) {
    shape wall = placed(box(PEN_SIZE + 2 * WALL, WALL), (vector){0, (PEN_SIZE + WALL) / 2}, 0);
    for (int pen = 0; pen < PEN_COLUMNS * PEN_ROWS; pen++) {
        for (int turn = 0; turn < 4; turn++) {
            add_collider(plan, NO_BODY, placed(wall, pen_middle(side, pen), turn * PI / 2));
        }
    }
}

static void add_awake_body(layout *plan, int side, int index) {
    const shape shapes[] = {box(0.7, 0.7), circle(0.8), capsule(0.9, 0.6)};
    int column = index % PER_PEN % PEN_SIZE, row = index % PER_PEN / PEN_SIZE;
    vector offset = {column - (PEN_SIZE - 1) / 2.0, row - (PEN_SIZE - 1) / 2.0};
    add_shaped_body(plan, BODY_DYNAMIC,
                    (body_state){.position = add(pen_middle(side, index / PER_PEN), offset)},
                    shapes[index % COUNT_OF(shapes)]);
}

/* Goes on from `*cell`, row by row. */
static void add_sleeper_and_statics(layout *plan, int side, int *cell) {
    vector place = {0, 0};
    for (int added = 0; added < STATICS_PER_SLEEPER; ++*cell) {
        int column = *cell % side - side / 2, row = *cell / side - side / 2;
        place = (vector){column + 0.5, row + 0.5};
        if (!is_in_a_pen(side, place)) {
            add_collider(plan, NO_BODY, placed(box(STATIC_SIZE, STATIC_SIZE), place, 0));
            added++;
        }
    }
    place.y += (STATIC_SIZE + SLEEPER_SIZE) / 2;
    add_shaped_body(plan, BODY_DYNAMIC, (body_state){.position = place, .asleep = true},
                    box(SLEEPER_SIZE, SLEEPER_SIZE));
}

/* Awake bodies are made in between the sleepers, so that they are among them in memory too. */
static layout lay_out_field(int side, int sleepers_per_awake) {
    layout plan = layout_create();
    add_pens(&plan, side);
    for (int i = 0, cell = 0; i < AWAKE; i++) {
        add_awake_body(&plan, side, i);
        for (int j = 0; j < sleepers_per_awake; j++) {
            add_sleeper_and_statics(&plan, side, &cell);
        }
    }
    return plan;
}

static void kick(const layout *plan, const engine *physics, void *world, int step) {
    generator random = {(uint64_t)step};
    for (int i = step % STEPS_PER_KICK; i < AWAKE; i += STEPS_PER_KICK) {
        vector way = heading(random_between(&random, 0, PI));
        physics->add_force(world, i * (plan->body_count / AWAKE),
                           scaled(way, KICK_IMPULSE / plan->dt));
    }
}

static bool keeps_its_part(const layout *plan, const body_state *states, int body_index) {
    body_state start = plan->bodies[body_index].start, now = states[body_index];
    return now.asleep == start.asleep && distance(now.position, start.position) < 1.5 * PEN_SIZE;
}

static const speed_scene field_scene = {
    .steps = 5000,
    .body_is_sound = keeps_its_part,
    .fault = "a body woke, slept or left its pen",
    .drive = kick,
};

static relay start_field(const options *chosen, int side, int sleepers_per_awake) {
    layout plan = lay_out_field(side, sleepers_per_awake);
    return start_relay(player_with_plan(&field_scene, &engine_urto, plan), 1, chosen);
}

void measure_idle(report *table) {
    int shrink = table->chosen->shrink;
    int sleepers_per_awake = (int)ceil((double)SLEEPERS_PER_AWAKE / (shrink * shrink));
    int statics = AWAKE * sleepers_per_awake * STATICS_PER_SLEEPER;
    int side = (int)ceil(sqrt(statics));
    relay full = start_field(table->chosen, side, sleepers_per_awake);
    relay bare = start_field(table->chosen, side, 0);
    entrant fields[] = {{time_leg, &full, {0}}, {time_leg, &bare, {0}}};
    race(table->chosen, fields, COUNT_OF(fields));
    name_subject(table, "%d static, %d asleep", statics, statics / STATICS_PER_SLEEPER);
    report_growth(table, "200 awake, against alone", fields[0].laps[0], fields[1].laps[0],
                  MOST_TIMES);
    end_relay(&full);
    end_relay(&bare);
}

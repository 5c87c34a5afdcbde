/* A tall column, stacked a little carelessly, neither sags nor sways. */
#include "tests/bench/accuracy/scene.h"
#include "tests/bench/accuracy/stage.h"

#define BOXES 30
#define DURATION 60.0
#define MAX_OFFSET 0.01

static stage open_column(trial *run, const vector *starts, bool allow_sleep) {
    name_case(run, "sleep %s", allow_sleep ? "on" : "off");
    layout plan = layout_create();
    plan.allow_sleep = allow_sleep;
    add_collider(&plan, NO_BODY, placed(box(400, 2), (vector){0, -1}, 0));
    for (int i = 0; i < BOXES; i++) {
        add_shaped_body(&plan, BODY_DYNAMIC, (body_state){.position = starts[i]},
                        box(run->scale, run->scale));
    }
    return stage_open(run, &plan);
}

static void let_sleep(trial *run, const vector *starts) {
    stage scene = open_column(run, starts, true);
    while (!state_of(&scene, BOXES - 1).asleep && step_until(&scene, DURATION)) {
    }
    bool sleeps_standing = true;
    for (int i = 0; i < BOXES; i++) {
        body_state now = state_of(&scene, i);
        sleeps_standing =
            sleeps_standing && now.asleep && distance(now.position, starts[i]) < run->scale;
    }
    record_fault(run, "falls or stays awake", !sleeps_standing);
    stage_close(&scene);
}

static void keep_awake(trial *run, const vector *starts) {
    stage scene = open_column(run, starts, false);
    double sway = 0;
    double sink = 0;
    while (step_until(&scene, DURATION)) {
        for (int i = 0; i < BOXES; i++) {
            vector moved = subtract(state_of(&scene, i).position, starts[i]);
            sway = fmax(sway, fabs(moved.x));
            sink = fmax(sink, -moved.y);
        }
    }
    record(run, "sway", sway, 0.05, MILLIMETERS);
    record(run, "sink", sink, 0.1, MILLIMETERS);
    stage_close(&scene);
}

void measure_column(trial *run) {
    vector starts[BOXES];
    for (int i = 0; i < BOXES; i++) {
        double offset = random_between(&run->random, -MAX_OFFSET, MAX_OFFSET);
        starts[i] = scaled((vector){offset, i + 0.5}, run->scale);
    }
    let_sleep(run, starts);
    keep_awake(run, starts);
}

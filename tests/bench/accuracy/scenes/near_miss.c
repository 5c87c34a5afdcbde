/* A body that passes close to another neither feels nor reports it. */
#include "tests/bench/accuracy/scene.h"
#include "tests/bench/accuracy/stage.h"

#define CLEARANCE 0.01
/* Anything above rounding is a push. */
#define MAX_CHANGE 1e-6

static void pass(trial *run, double phase) {
    form_kind kind = vary_form(run, FORM_BALL);
    form passer = form_of(kind, 0.5 * run->scale);
    double speed = 10 * run->speed;
    double reach = (run->scale + passer.width) / 2 + (2 + phase) * speed * run->dt;
    name_case(run, "%s from %g m away", form_name(kind), reach);

    layout plan = layout_create();
    plan.gravity = (vector){0, 0};
    plan.count_events = true;
    add_collider(&plan, NO_BODY, box(run->scale, run->scale));
    body_state start = {.position = {-reach, (run->scale + passer.height) / 2 + CLEARANCE},
                        .velocity = {speed, 0}};
    int index = add_form(&plan, BODY_DYNAMIC, start, &passer);

    stage scene = stage_open(run, &plan);
    run_until(&scene, 2 * reach / speed);
    double change = distance(state_of(&scene, index).velocity, start.velocity) / speed;
    record_fault(run, "gives an event", events_of(&scene).collision_enters > 0);
    record_fault(run, "is deflected", change > MAX_CHANGE);
    stage_close(&scene);
}

void measure_near_miss(trial *run) {
    int count = case_count(run, 100, 10);
    for (int i = 0; i < count; i++) {
        pass(run, spread(run, i, count, 0, 0.99));
    }
}

/* A floor of separate boxes is as smooth as a floor of one. */
#include "tests/bench/accuracy/scene.h"
#include "tests/bench/accuracy/stage.h"

#define TILES 200
/* A variation is cut short after this many seconds, to keep the tests quick. */
#define VARIED_DURATION 10

static void glide(trial *run, double speed) {
    form_kind kind = vary_form(run, FORM_BOX);
    form glider = form_of(kind, run->scale);
    name_case(run, "%s at %g m/s", form_name(kind), speed);
    layout plan = layout_create();
    plan.material.friction = 0;
    for (int i = 0; i < TILES; i++) {
        body_state place = {.position = scaled((vector){i, -0.5}, run->scale)};
        add_shaped_body(&plan, BODY_STATIC, place, box(run->scale, run->scale));
    }
    body_state start = {.position = {run->scale, glider.height / 2}, .velocity = {speed, 0}};
    int index = add_form(&plan, BODY_DYNAMIC, start, &glider);

    stage scene = stage_open(run, &plan);
    double duration = (TILES - 3) * run->scale / speed - run->dt;
    if (run->seed != PLAIN_SEED) {
        duration = fmin(duration, VARIED_DURATION);
    }
    double change = 0;
    double rise = 0;
    while (step_until(&scene, duration)) {
        body_state now = state_of(&scene, index);
        change = fmax(change, fabs(now.velocity.x / speed - 1));
        rise = fmax(rise, now.position.y - start.position.y);
    }
    record(run, "change of speed", change, 0.001, PERCENT);
    record(run, "rise", rise, 0.001, MILLIMETERS);
    stage_close(&scene);
}

void measure_tiles(trial *run) {
    int count = case_count(run, 8, 2);
    for (int i = 0; i < count; i++) {
        glide(run, pow(50, spread(run, i, count, 0, 1)));
    }
}

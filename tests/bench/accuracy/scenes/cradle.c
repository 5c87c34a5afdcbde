/* Newton's cradle: the first of five strikes the rest, and only the last one leaves. */
#include "tests/bench/accuracy/scene.h"
#include "tests/bench/accuracy/stage.h"

#define BALLS 5

static void strike(trial *run, double gap, bool reversed) {
    form_kind kind = vary_choice(run, 0, 2) ? FORM_BOX : FORM_BALL;
    form ball = form_of(kind, run->scale);
    double speed = 5 * run->speed;
    double run_up = speed * vary(run, 0.21, 0.05, 0.8); /* the longest finds the row asleep */
    name_case(run, "%s, gap %g m, run-up %g m, made %s", form_name(kind), gap, run_up,
              reversed ? "last to first" : "first to last");

    layout plan = layout_create();
    plan.gravity = (vector){0, 0};
    plan.material = (material){.density = 1, .bounciness = 1};
    int row[BALLS];
    for (int i = 0; i < BALLS; i++) {
        int place = reversed ? BALLS - 1 - i : i;
        body_state start = {.position = {place * (ball.width + gap), 0}};
        if (place == 0) {
            start = (body_state){.position = {-run_up, 0}, .velocity = {speed, 0}};
        }
        row[place] = add_form(&plan, BODY_DYNAMIC, start, &ball);
    }

    stage scene = stage_open(run, &plan);
    run_until(&scene, run_up / speed + 0.3);
    double fastest = 0;
    for (int place = 0; place < BALLS - 1; place++) {
        fastest = fmax(fastest, length(state_of(&scene, row[place]).velocity));
    }
    double last = state_of(&scene, row[BALLS - 1]).velocity.x;
    record(run, "error of the last ball's speed", fabs(last / speed - 1), 0.01, PERCENT);
    record(run, "speed left in another", fastest / speed, 0.01, PERCENT);
    stage_close(&scene);
}

void measure_cradle(trial *run) {
    for (int millimeters = -1; millimeters <= 1; millimeters++) {
        strike(run, millimeters * 1e-3, false);
        strike(run, millimeters * 1e-3, true);
    }
}

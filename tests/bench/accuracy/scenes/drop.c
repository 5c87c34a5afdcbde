/* A dropped body returns to its height times the square of its bounciness. */
#include "tests/bench/accuracy/scene.h"
#include "tests/bench/accuracy/stage.h"

#define HEIGHTS 21

/* The worst error of the first `bounces` apexes, as a share of the right height. */
static double apex_error(trial *run, form_kind kind, double height, double bounciness,
                         int bounces) {
    name_case(run, "%s from %g m", form_name(kind), height);
    form dropped = form_of(kind, 0.5 * run->scale);
    layout plan = layout_create();
    plan.material.bounciness = bounciness;
    add_collider(&plan, NO_BODY, placed(box(40, 2), (vector){0, -1}, 0));
    body_state start = {.position = {0, height + dropped.height / 2}};
    int ball = add_form(&plan, BODY_DYNAMIC, start, &dropped);

    stage scene = stage_open(run, &plan);
    double time_allowed = 4 * (bounces + 1) * sqrt(2 * height / GRAVITY);
    double expected = height;
    double error = 0;
    int apexes = 0;
    bool rising = false;
    while (apexes < bounces && step_until(&scene, time_allowed)) {
        body_state now = state_of(&scene, ball);
        double climb = now.velocity.y;
        if (rising && climb <= 0) {
            /* The apex fell between two steps; the speed since gained says how far above. */
            double apex = now.position.y - dropped.height / 2 + climb * climb / (2 * GRAVITY);
            expected *= bounciness * bounciness;
            error = fmax(error, fabs(apex / expected - 1));
            apexes++;
        }
        rising = climb > 0;
    }
    stage_close(&scene);
    /* An apex that never came is wrong by all of its height. */
    return apexes < bounces ? fmax(error, 1) : error;
}

static double drop_height(trial *run, int index, int count) {
    return run->scale * spread(run, index, count, 4.5, 5.5);
}

/* Only a ball: anything else would turn the least rounding error into a tumble. */
void measure_elastic_drop(trial *run) {
    int count = case_count(run, HEIGHTS, 1);
    for (int i = 0; i < count; i++) {
        double error = apex_error(run, FORM_BALL, drop_height(run, i, count), 1, 100);
        record(run, "error of any apex", error, 0.01, PERCENT);
    }
}

void measure_damped_drop(trial *run) {
    int count = case_count(run, HEIGHTS, 4);
    for (int i = 0; i < count; i++) {
        form_kind kind = vary_form(run, FORM_BALL);
        double error = apex_error(run, kind, drop_height(run, i, count), 0.5, 1);
        record(run, "error of the first apex", error, 0.02, PERCENT);
    }
}

/* Coulomb friction holds a box below the friction angle, and above it takes a known share. */
#include "tests/bench/accuracy/scene.h"
#include "tests/bench/accuracy/stage.h"

#define FRICTION 0.5
/* It starts this far in, so that rounding cannot give it a first step of free fall. */
#define BEDDING 1e-4
#define SLIDER 0 /* the only body */

/* Downhill is +x. */
static stage open_slope(trial *run, double incline) {
    form_kind kind = vary_flat_form(run, FORM_BOX);
    /* Long enough not to tip over, even on a capsule's short underside. */
    form slider = stretched_form(kind, (kind == FORM_BOX ? 1 : 2) * run->scale, run->scale);
    name_case(run, "%s on %g degrees", form_name(kind), incline / DEGREE);
    layout plan = layout_create();
    plan.gravity = rotated(plan.gravity, incline);
    plan.material.friction = FRICTION;
    add_collider(&plan, NO_BODY, placed(box(100, 2), (vector){0, -1}, 0));
    add_form(&plan, BODY_DYNAMIC, (body_state){.position = {0, slider.height / 2 - BEDDING}},
             &slider);
    return stage_open_turned(run, &plan, -incline);
}

static void hold(trial *run, double incline) {
    stage scene = open_slope(run, incline);
    double creep = 0;
    while (step_until(&scene, 10)) {
        creep = fmax(creep, fabs(state_of(&scene, SLIDER).position.x));
    }
    record(run, "creep", creep, 0.002, MILLIMETERS);
    stage_close(&scene);
}

static void slide(trial *run, double incline) {
    stage scene = open_slope(run, incline);
    run_until(&scene, 1);
    double time = stage_time(&scene);
    double speed = state_of(&scene, SLIDER).velocity.x;
    run_until(&scene, 3);
    double gained = state_of(&scene, SLIDER).velocity.x - speed;
    double exact = GRAVITY * (sin(incline) - FRICTION * cos(incline)) * (stage_time(&scene) - time);
    record(run, "error of the acceleration", fabs(gained / exact - 1), 0.001, PERCENT);
    stage_close(&scene);
}

void measure_slope(trial *run) {
    hold(run, atan(FRICTION) - DEGREE);
    for (int i = 0; i < 2; i++) {
        slide(run, atan(FRICTION) + spread(run, i, 2, 1, 10) * DEGREE);
    }
}

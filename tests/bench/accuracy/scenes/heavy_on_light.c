/* A light body is not crushed by a heavy one that rests on it. */
#include "tests/bench/accuracy/scene.h"
#include "tests/bench/accuracy/stage.h"

#define MASS_RATIO 1000
#define SLEEP_BY 5.0

static void stack(trial *run, double offset) {
    form_kind kind = vary_flat_form(run, FORM_BOX);
    form block = form_of(kind, run->scale);
    name_case(run, "%s, offset %g m", form_name(kind), offset);
    layout plan = layout_create();
    add_collider(&plan, NO_BODY, placed(box(40, 2), (vector){0, -1}, 0));
    int light =
        add_form(&plan, BODY_DYNAMIC, (body_state){.position = {0, block.height / 2}}, &block);
    plan.material.density *= MASS_RATIO;
    body_state start = {.position = {offset, 1.5 * block.height}};
    int heavy = add_form(&plan, BODY_DYNAMIC, start, &block);

    stage scene = stage_open(run, &plan);
    double sink = 0;
    while (step_until(&scene, SLEEP_BY)) {
        sink = fmax(sink, start.position.y - state_of(&scene, heavy).position.y);
    }
    record(run, "peak sink", sink, 0.02, MILLIMETERS);
    record_fault(run, "awake after 5 s",
                 !state_of(&scene, light).asleep || !state_of(&scene, heavy).asleep);
    stage_close(&scene);
}

void measure_heavy_on_light(trial *run) {
    stack(run, 0);
    stack(run, vary(run, 0.1, -0.1, 0.1) * run->scale);
}

/* A bullet that covers fifty times its own size in a step still meets a thin target. */
#include "tests/bench/accuracy/scene.h"
#include "tests/bench/accuracy/stage.h"

#define MAX_ANGLE (80 * DEGREE)
#define PLANK_MASS 10.0

typedef enum target {
    WALL,
    TRIGGER,
    PLANK,
    TARGETS,
} target;

/* The target lies along y, and the bullet comes from -x. */
static bool is_missed(trial *run, target aim, double angle) {
    form_kind kind = vary_form(run, FORM_BALL);
    form bullet = form_of(kind, 0.1 * run->scale);
    vector size = scaled((vector){0.02, 4}, run->scale);
    vector velocity = scaled(heading(angle), 300 * run->speed);
    double flight = random_between(&run->random, 1, 2) * run->dt;
    name_case(run, "%s at %g rad, arriving after %g s", form_name(kind), angle, flight);

    layout plan = layout_create();
    plan.gravity = (vector){0, 0};
    plan.count_events = true;
    vector arrival = {-(bullet.width + size.x) / 2, 0};
    body_state start = {.position = subtract(arrival, scaled(velocity, flight)),
                        .velocity = velocity};
    int shot = add_form(&plan, BODY_DYNAMIC, start, &bullet);
    plan.material.is_trigger = aim == TRIGGER;
    plan.material.density = PLANK_MASS * run->scale * run->scale / (size.x * size.y);
    int wall = add_shaped_body(&plan, aim == PLANK ? BODY_DYNAMIC : BODY_STATIC,
                               (body_state){.angle = 0}, box(size.x, size.y));

    stage scene = stage_open(run, &plan);
    bool behind = false;
    while (step_until(&scene, flight + 0.05)) {
        body_state board = state_of(&scene, wall);
        vector from_board = subtract(state_of(&scene, shot).position, board.position);
        vector local = rotated(from_board, -board.angle);
        behind = behind || (local.x > 0 && fabs(local.y) < size.y / 2);
    }
    bool unchecked = state_of(&scene, shot).velocity.x > velocity.x / 2;
    bool missed = aim == TRIGGER ? events_of(&scene).trigger_enters == 0 : behind || unchecked;
    stage_close(&scene);
    return missed;
}

void measure_bullet(trial *run) {
    static const char *const faults[] = {"misses the wall", "misses the trigger",
                                         "misses the plank"};
    int count = case_count(run, 1000, 20);
    for (int aim = 0; aim < TARGETS; aim++) {
        for (int i = 0; i < count; i++) {
            double angle = spread(run, i, count, -MAX_ANGLE, MAX_ANGLE);
            record_fault(run, faults[aim], is_missed(run, (target)aim, angle));
        }
    }
}

/* A ball between two walls keeps its speed for ever. */
#include "tests/bench/accuracy/scene.h"
#include "tests/bench/accuracy/stage.h"

#define BOUNCES 1000
#define MAX_SPEED_ERROR 1e-4
/* The ball meets the walls at a slant, but within this length of them. */
#define MAX_DRIFT 100.0
/* Thick, since tunnelling has a scene of its own. */
#define WALL 4.0

static void play(trial *run, double speed, double wall_angle) {
    double size = 0.5 * run->scale;
    /* Wide enough that no step holds two bounces, so that they can be counted. */
    double free_path = 0.103 * speed + 0.2 * size;
    double slant = atan(fmin(1, MAX_DRIFT / (BOUNCES * free_path)));
    name_case(run, "%g m/s, walls at %g rad", speed, wall_angle);

    layout plan = layout_create();
    plan.gravity = (vector){0, 0};
    plan.material = (material){.density = 1, .bounciness = 1};
    for (int side = -1; side <= 1; side += 2) {
        vector middle = {side * (free_path + size + WALL) / 2, 0};
        add_collider(&plan, NO_BODY, placed(box(WALL, 2 * MAX_DRIFT), middle, 0));
    }
    body_state start = {.position = {0, -MAX_DRIFT / 2}, .velocity = scaled(heading(slant), speed)};
    int ball = add_shaped_body(&plan, BODY_DYNAMIC, start, circle(size));

    stage scene = stage_open_turned(run, &plan, wall_angle);
    double time_allowed = 1.4 * BOUNCES * free_path / start.velocity.x;
    double error = 0;
    int bounces = 0;
    while (bounces < BOUNCES && step_until(&scene, time_allowed)) {
        vector velocity = state_of(&scene, ball).velocity;
        error = fmax(error, fabs(length(velocity) / speed - 1));
        bounces += bounces % 2 ? velocity.x > 0 : velocity.x < 0;
    }
    record(run, "change of speed", error, MAX_SPEED_ERROR, PERCENT);
    record_fault(run, "stops bouncing", bounces < BOUNCES);
    stage_close(&scene);
}

void measure_rally(trial *run) {
    int speeds = case_count(run, 5, 1);
    int angles = case_count(run, 3, 1);
    for (int i = 0; i < speeds; i++) {
        for (int j = 0; j < angles; j++) {
            play(run, 0.5 * pow(100, spread(run, i, speeds, 0, 1)), j * 37 * DEGREE);
        }
    }
}

/* A running world, seen from the scene's own frame. A trial turns and moves the whole scene,
 * gravity included, which changes every number inside the engine and no exact answer. */
#ifndef BENCH_STAGE_H
#define BENCH_STAGE_H

#include "tests/bench/accuracy/trial.h"

typedef struct stage {
    trial *run;
    void *world;
    double angle;
    int steps;
} stage;

/* These destroy the layout. The second turns the scene by a further angle. */
stage stage_open(trial *run, layout *plan);
stage stage_open_turned(trial *run, layout *plan, double angle);
void stage_close(stage *scene);

/* Takes a step and returns true, unless the clock has reached `seconds`. */
bool step_until(stage *scene, double seconds);
void run_until(stage *scene, double seconds);
double stage_time(const stage *scene);

/* A state that is not finite fails the trial, since a comparison might let it through. */
body_state state_of(const stage *scene, int body_index);
event_counts events_of(const stage *scene);
/* A force for the next step. */
void push(const stage *scene, int body_index, vector force);

#endif

/* A scene, and the means to step it. */
#ifndef URTO_WORLD_WORLD_H
#define URTO_WORLD_WORLD_H

#include "dynamics/solver/solver.h"
#include "engine/stages/broad_phase.h"
#include "engine/stages/continuous/pass.h"
#include "engine/stages/events/dispatcher.h"
#include "engine/stages/narrow_phase.h"
#include "urto/stats.h"

struct urto_world {
    scene s;

    urto_context context;
    urto_job_system jobs;
    team *crew;

    /* Scratch: nothing in it shapes the next step. */
    solver solving;
    broad_phase broad;
    narrow_phase narrow;
    continuous_pass continuous;
    dispatcher events;
    double phase_times[URTO_PHASE_COUNT];
};

/* One step, with no checks. False if it ran out of memory. */
bool urto_take_step(urto_world *world);

/* Runs one of the observer's functions, unless it is NULL. */
void urto_tell_observer(urto_world *world, void (*function)(urto_world *, void *));
/* After the scene has been replaced by one that may have had another observer, or none. */
void urto_observer_follow_restore(urto_world *world);

#endif

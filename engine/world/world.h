/* A scene, and the means to step it. */
#ifndef URTO_WORLD_WORLD_H
#define URTO_WORLD_WORLD_H

#include "dynamics/solver/solver.h"
#include "engine/scene/images/image.h"
#include "engine/stages/broad_phase.h"
#include "engine/stages/continuous/pass.h"
#include "engine/stages/events/dispatcher.h"
#include "engine/stages/narrow_phase.h"
#include "urto/stats.h"

/* How things stood when the step that is being taken began. */
typedef struct step_start {
    bool is_stepping;
    uint64_t steps;
    int past_events; /* recorded by earlier steps of the same call */
} step_start;

typedef struct phase_time {
    double whole, serial;
} phase_time;

struct urto_world {
    scene s;
    baseline last_saved;

    urto_context context;
    urto_job_system jobs;
    int threads; /* as set; the crew may be smaller */
    team *crew;

    /* Scratch: nothing in it shapes the next step. */
    solver solving;
    broad_phase broad;
    narrow_phase narrow;
    continuous_pass continuous;
    dispatcher events;
    step_start present_step;
    phase_time times[URTO_PHASE_COUNT];
};

/* A world to load a state into. Of `host`, which may be NULL, it takes only the threads, lanes,
 * allocator and on_error. Faults are reported under `call_name`. */
urto_world *urto_blank_world(const char *call_name, const urto_world_def *host);

/* For a copy of the scene that a callback may have taken: makes its plain data what they would be
 * had the call that ran the callback ended there. */
void urto_end_call_in_copy(const urto_world *world, scene *copy);

/* One step, with no checks. False if it ran out of memory. */
bool urto_take_step(urto_world *world);

/* Runs one of the observer's functions, unless it is NULL. */
void urto_tell_observer(urto_world *world, void (*function)(urto_world *, void *));
/* After the scene has been replaced by one that may have had another observer, or none. */
void urto_observer_follow_restore(urto_world *world);

#endif

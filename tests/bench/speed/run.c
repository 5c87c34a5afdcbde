#include "tests/bench/speed/run.h"

#include "tests/bench/layout/support.h"
#include "tests/bench/speed/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define RESIDENT_UNIT 1.0
#else
#define RESIDENT_UNIT 1024.0
#endif

typedef struct recording {
    int steps, checkpoints;
    double *step_seconds;
    body_state *states[CHECKPOINTS];
} recording;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static double peak_resident_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return RESIDENT_UNIT * (double)usage.ru_maxrss;
}

/* Every page is written now, so that none is charged to the engine later. */
static recording recording_create(const layout *plan, int steps) {
    recording record = {.steps = steps, .checkpoints = steps < CHECKPOINTS ? steps : CHECKPOINTS};
    record.step_seconds = allocate(steps, sizeof(double));
    for (int i = 0; i < steps; i++) {
        record.step_seconds[i] = HUGE_VAL;
    }
    for (int checkpoint = 0; checkpoint < record.checkpoints; checkpoint++) {
        record.states[checkpoint] = allocate(plan->body_count, sizeof(body_state));
        for (int i = 0; i < plan->body_count; i++) {
            record.states[checkpoint][i] = plan->bodies[i].start;
        }
    }
    return record;
}

static void recording_destroy(recording *record) {
    for (int checkpoint = 0; checkpoint < record->checkpoints; checkpoint++) {
        free(record->states[checkpoint]);
    }
    free(record->step_seconds);
}

static void simulate(const layout *plan, const engine *physics, int threads, recording *record) {
    void *world = physics->create(plan, threads);
    int step = 0;
    for (int checkpoint = 0; checkpoint < record->checkpoints; checkpoint++) {
        for (; step < record->steps * (checkpoint + 1) / record->checkpoints; step++) {
            double start = seconds_now();
            physics->step(world);
            record->step_seconds[step] = seconds_now() - start;
        }
        for (int i = 0; i < plan->body_count; i++) {
            record->states[checkpoint][i] = physics->state(world, i);
        }
    }
    physics->destroy(world);
}

static void inspect(const speed_scene *scene, const layout *plan, const recording *record,
                    run_result *result) {
    for (int checkpoint = 0; checkpoint < record->checkpoints; checkpoint++) {
        const char *fault = check_state(scene, plan, record->states[checkpoint]);
        if (fault) {
            snprintf(result->fault, sizeof result->fault, "%s by step %d", fault,
                     record->steps * (checkpoint + 1) / record->checkpoints);
            return;
        }
        penetration depth = measure_penetration(plan, record->states[checkpoint]);
        result->depth.mean += depth.mean / record->checkpoints;
        result->depth.high += depth.high / record->checkpoints;
    }
}

static run_result run_here(const speed_scene *scene, const engine *physics, int threads,
                           int steps) {
    layout plan = layout_create();
    scene->build(&plan);
    recording record = recording_create(&plan, steps);

    double bytes_before = peak_resident_bytes();
    simulate(&plan, physics, threads, &record);
    run_result result = {.peak_bytes = peak_resident_bytes() - bytes_before};

    for (int i = 0; i < steps; i++) {
        result.total_seconds += record.step_seconds[i];
    }
    result.slow_step_seconds = percentile(record.step_seconds, steps, 0.99);
    inspect(scene, &plan, &record, &result);
    recording_destroy(&record);
    layout_destroy(&plan);
    return result;
}

run_result run_scene(const speed_scene *scene, const engine *physics, int threads, int steps) {
    int ends[2];
    fflush(NULL); /* or the child would print the parent's pending output again */
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        give_up("cannot start a process for a run");
    }
    run_result result;
    if (child == 0) {
        result = run_here(scene, physics, threads, steps);
        bool sent = write(ends[1], &result, sizeof result) == (ssize_t)sizeof result;
        /* Not _exit: the sanitizers report from exit handlers. */
        exit(sent ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    bool received = read(ends[0], &result, sizeof result) == (ssize_t)sizeof result;
    close(ends[0]);
    int status = 0;
    if (waitpid(child, &status, 0) != child || status != 0 || !received) {
        return (run_result){.fault = "the run crashed"};
    }
    return result;
}

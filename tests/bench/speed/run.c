#include "tests/bench/speed/run.h"

#include "tests/bench/clock.h"
#include "tests/bench/speed/check.h"
#include "tests/bench/speed/player.h"
#include "tests/bench/speed/resident.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define LEAST_STEPS_PER_CHECKPOINT 10

typedef struct checkpoint {
    int steps; /* taken by then */
    body_state *states;
    event_counts events;
    const ray *rays;
    ray_hit *hits; /* NULL if the scene has no rays */
} checkpoint;

typedef struct recording {
    double *step_seconds;
    checkpoint *checkpoints;
    int checkpoint_count;
} recording;

static int count_checkpoints(const speed_scene *scene, int steps) {
    int wanted = scene->checkpoints ? scene->checkpoints : CHECKPOINTS;
    int most = (steps + LEAST_STEPS_PER_CHECKPOINT - 1) / LEAST_STEPS_PER_CHECKPOINT;
    return wanted < most ? wanted : most;
}

static checkpoint checkpoint_create(const player *game, int steps) {
    checkpoint stop = {steps, .states = allocate(game->plan.body_count, sizeof(body_state))};
    for (int i = 0; i < game->plan.body_count; i++) {
        stop.states[i] = game->plan.bodies[i].start;
    }
    if (game->rays) {
        stop.hits = allocate(RAYS_PER_STEP, sizeof(ray_hit));
        for (int i = 0; i < RAYS_PER_STEP; i++) {
            stop.hits[i].point.x = HUGE_VAL;
        }
    }
    return stop;
}

/* Every page is written now, so that none is charged to the engine later. */
static recording recording_create(const player *game, int steps) {
    int count = count_checkpoints(game->scene, steps);
    recording record = {allocate(steps, sizeof(double)), allocate(count, sizeof(checkpoint)),
                        count};
    for (int i = 0; i < steps; i++) {
        record.step_seconds[i] = HUGE_VAL;
    }
    for (int i = 0; i < count; i++) {
        record.checkpoints[i] = checkpoint_create(game, (int)((int64_t)steps * (i + 1) / count));
    }
    return record;
}

static void recording_destroy(recording *record) {
    for (int i = 0; i < record->checkpoint_count; i++) {
        free(record->checkpoints[i].states);
        free(record->checkpoints[i].hits);
    }
    free(record->checkpoints);
    free(record->step_seconds);
}

static void simulate_until(player *game, checkpoint *stop, double *step_seconds) {
    for (int step = game->steps; step < stop->steps; step++) {
        double start = seconds_now();
        stop->rays = play_step(game, stop->hits);
        step_seconds[step] = seconds_now() - start;
    }
    for (int i = 0; i < game->present.body_count; i++) {
        stop->states[i] = game->physics->state(game->world, i);
    }
    stop->events = game->physics->events(game->world);
}

static const char *find_fault(const speed_scene *scene, const layout *present,
                              const checkpoint *stop) {
    const char *fault = check_state(scene, present, stop->states);
    if (!fault && stop->rays) {
        fault = check_rays(present, stop->states, stop->rays, stop->hits, RAYS_PER_STEP);
    }
    return fault ? fault : check_events(scene, stop->events, stop->steps);
}

static void add_share(error_summary *average, error_summary sample, int samples) {
    average->mean += sample.mean / samples;
    average->high += sample.high / samples;
}

static void inspect(const player *game, const recording *record, run_result *result) {
    for (int i = 0; i < record->checkpoint_count; i++) {
        const checkpoint *stop = &record->checkpoints[i];
        layout present = layout_after(&game->plan, stop->steps);
        const char *fault = find_fault(game->scene, &present, stop);
        if (fault) {
            snprintf(result->fault, sizeof result->fault, "%s by step %d", fault, stop->steps);
            return;
        }
        run_errors errors = measure_errors(&present, stop->states);
        add_share(&result->errors.depth, errors.depth, record->checkpoint_count);
        add_share(&result->errors.joints, errors.joints, record->checkpoint_count);
    }
}

static run_result run_here(const speed_scene *scene, const engine *physics, int threads,
                           int steps) {
    player game = player_create(scene, physics);
    recording record = recording_create(&game, steps);

    make_code_resident();
    double bytes_before = peak_resident_bytes();
    player_start(&game, threads);
    for (int i = 0; i < record.checkpoint_count; i++) {
        simulate_until(&game, &record.checkpoints[i], record.step_seconds);
    }
    run_result result = {.peak_bytes = peak_resident_bytes() - bytes_before};

    for (int i = 0; i < steps; i++) {
        result.total_seconds += record.step_seconds[i];
    }
    result.slow_step_seconds = percentile(record.step_seconds, steps, 0.99);
    inspect(&game, &record, &result);
    recording_destroy(&record);
    player_destroy(&game);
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

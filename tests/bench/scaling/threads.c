/* What too many threads cost, and what workers do while the game sleeps. */
#include "tests/bench/clock.h"
#include "tests/bench/scaling/relay.h"

#include <stdio.h>

#define MAX_COUNTS 5
#define MANY_THREADS 32
#define MOST_TIMES 1.1

#define FRAMES 20
#define SLEEP_SECONDS 0.015
/* The system charges a running thread in arrears, so a step's own work can show up this late. */
#define GRACE_SECONDS 0.002
#define MOST_ASLEEP_SECONDS (SLEEP_SECONDS / 100)

enum {
    STEP_LAP,
    WORKERS_FRAME_LAP,
    WORKERS_ASLEEP_LAP
};

/* In rising order. Returns how many. */
static int list_counts(int counts[MAX_COUNTS]) {
    int cores = core_count(), listed = 0;
    for (int threads = 1; threads <= URTO_MAX_THREADS; threads++) {
        if (threads <= 2 || threads == cores || threads == 4 * cores || threads == MANY_THREADS) {
            counts[listed++] = threads;
        }
    }
    return listed;
}

static void measure_counts(report *table, const speed_scene *scene) {
    int counts[MAX_COUNTS];
    int listed = list_counts(counts);
    relay relays[MAX_COUNTS];
    entrant entrants[MAX_COUNTS];
    for (int i = 0; i < listed; i++) {
        relays[i] = start_relay(player_create(scene, &engine_urto), counts[i], table->chosen);
        entrants[i] = (entrant){time_leg, &relays[i], {0}};
    }
    race(table->chosen, entrants, listed);
    double best = HUGE_VAL;
    for (int i = 0; i < listed; i++) {
        best = fmin(best, entrants[i].laps[STEP_LAP]);
    }
    uint64_t first_hash = 0;
    for (int i = 0; i < listed; i++) {
        uint64_t hash = urto_world_hash(relay_world(&relays[i]));
        first_hash = i == 0 ? hash : first_hash;
        bool is_too_many = counts[i] > (scene == &small_scene ? 1 : core_count());
        name_subject(table, "%s, %d thread%s", scene->name, counts[i], counts[i] > 1 ? "s" : "");
        report_growth(table, "a step, against the best",
                      hash == first_hash ? entrants[i].laps[STEP_LAP] : nan(""), best,
                      is_too_many ? MOST_TIMES : NO_TARGET);
        end_relay(&relays[i]);
    }
}

static bool play_frames(void *job, double laps[MAX_LAPS]) {
    relay *self = job;
    int frames = self->leg_steps < FRAMES ? self->leg_steps : FRAMES;
    for (int i = 0; i < frames; i++) {
        double at_start = other_threads_seconds(), start = seconds_now();
        take_step(self);
        laps[STEP_LAP] += (seconds_now() - start) / frames;
        sleep_for(GRACE_SECONDS);
        double after_grace = other_threads_seconds();
        sleep_for(SLEEP_SECONDS);
        double at_end = other_threads_seconds();
        laps[WORKERS_FRAME_LAP] += (at_end - at_start) / frames;
        laps[WORKERS_ASLEEP_LAP] += fmax(0, at_end - after_grace) / frames;
    }
    return relay_is_sound(self);
}

static void measure_sleep(report *table, const speed_scene *scene, int threads) {
    relay played = start_relay(player_create(scene, &engine_urto), threads, table->chosen);
    entrant game = {play_frames, &played, {0}};
    race(table->chosen, &game, 1);
    name_subject(table, "%s, %d threads", scene->name, threads);
    report_growth(table, "workers in a frame, to step", game.laps[WORKERS_FRAME_LAP],
                  game.laps[STEP_LAP], NO_TARGET);
    report_time(table, "workers in 15 ms of sleep", game.laps[WORKERS_ASLEEP_LAP],
                MOST_ASLEEP_SECONDS);
    end_relay(&played);
}

void measure_threads(report *table) {
    const speed_scene *scenes[] = {&small_scene, &drum_scene, &pyramid_scene, &pyramids_scene,
                                   &net_scene};
    /* A job that is cut down leaves out the largest. */
    int scene_count = table->chosen->shrink > 1 ? 2 : COUNT_OF(scenes);
    for (int i = 0; i < scene_count; i++) {
        measure_counts(table, scenes[i]);
    }
    measure_sleep(table, &drum_scene, 2);
    measure_sleep(table, &drum_scene, MANY_THREADS);
}

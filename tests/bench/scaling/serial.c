/* Amdahl's fraction: how much of a step no number of cores would shorten. */
#include "tests/bench/scaling/relay.h"

#include <stdio.h>

#define MOST_SHARE 0.05

/* The laps before these are each phase's serial time. */
enum {
    SERIAL_LAP = URTO_PHASE_COUNT,
    STEP_LAP
};
_Static_assert(STEP_LAP < MAX_LAPS, "raise MAX_LAPS");

static bool read_timers(void *job, double laps[MAX_LAPS]) {
    relay *self = job;
    const urto_world *world = relay_world(self);
    take_step(self); /* untimed, as in time_leg */
    for (int i = 0; i < self->leg_steps; i++) {
        take_step(self);
        for (int phase = 0; phase < URTO_PHASE_COUNT; phase++) {
            double serial = urto_world_serial_time(world, (urto_phase)phase) / self->leg_steps;
            laps[phase] += serial;
            laps[SERIAL_LAP] += serial;
            laps[STEP_LAP] += urto_world_phase_time(world, (urto_phase)phase) / self->leg_steps;
        }
    }
    return relay_is_sound(self);
}

static void print_heading(const report *table) {
    printf("%sThe time in which the calling thread works alone, on %d threads, in percent of a\n"
           "whole step on one thread. The target for All is under %g. Own is the same time in\n"
           "percent of the step on %d threads.\n\n| %-9s |",
           table->has_heading ? "\n" : "", table->chosen->threads, 100 * MOST_SHARE,
           table->chosen->threads, "Scene");
    for (int phase = 0; phase < URTO_PHASE_COUNT; phase++) {
        printf(" %10s |", urto_phase_name((urto_phase)phase));
    }
    printf("    All |    Own | Result |\n|-----------|");
    for (int phase = 0; phase < URTO_PHASE_COUNT; phase++) {
        printf("-----------:|");
    }
    printf("-------:|-------:|--------|\n");
}

static void measure_scene(report *table, const speed_scene *scene) {
    const options *chosen = table->chosen;
    relay shared = start_relay(player_create(scene, &engine_urto), chosen->threads, chosen);
    relay alone = start_relay(player_create(scene, &engine_urto), 1, chosen);
    entrant twins[] = {{read_timers, &shared, {0}}, {read_timers, &alone, {0}}};
    race(chosen, twins, COUNT_OF(twins));
    const double *laps = twins[0].laps;
    double whole = twins[1].laps[STEP_LAP];
    double share = laps[SERIAL_LAP] / whole;
    printf("| %-9s |", scene->name);
    for (int phase = 0; phase < URTO_PHASE_COUNT; phase++) {
        printf(" %10.1f |", 100 * laps[phase] / whole);
    }
    printf(" %6.1f | %6.1f | %-6s |\n", 100 * share, 100 * laps[SERIAL_LAP] / laps[STEP_LAP],
           judge(table, isnan(share), true, share < MOST_SHARE));
    fflush(stdout);
    end_relay(&shared);
    end_relay(&alone);
}

void measure_serial_share(report *table) {
    const speed_scene *scenes[] = {&drum_scene, &mixer_scene, &pyramid_scene, &pyramids_scene};
    print_heading(table);
    /* A job that is cut down leaves out the largest. */
    int scene_count = table->chosen->shrink > 1 ? 1 : COUNT_OF(scenes);
    for (int i = 0; i < scene_count; i++) {
        measure_scene(table, scenes[i]);
    }
}

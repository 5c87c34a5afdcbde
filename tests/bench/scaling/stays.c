/* What it costs to hear of every touching pair in every step. */
#include "tests/bench/scaling/relay.h"

#include <stdio.h>

#define MOST_SECONDS 25e-9

enum {
    STEP_LAP,
    CALLS_LAP
};

typedef struct listener {
    relay played;
    int calls;
} listener;

static void count_stay(urto_world *world, const urto_collision *collision, void *calls) {
    (void)world;
    (void)collision;
    ++*(int *)calls;
}

/* Every box stands on something, and no pair is told of twice. */
static bool listen_to_leg(void *job, double laps[MAX_LAPS]) {
    listener *self = job;
    int first_step = self->played.game.steps;
    self->calls = 0;
    bool stands = time_leg(&self->played, laps);
    laps[CALLS_LAP] = (double)self->calls / (self->played.game.steps - first_step);
    urto_stats stats = urto_world_stats(relay_world(&self->played));
    return stands && laps[CALLS_LAP] >= stats.bodies && laps[CALLS_LAP] <= stats.pairs;
}

void measure_stays(report *table) {
    relay deaf = start_relay(player_create(&pyramid_scene, &engine_urto), 1, table->chosen);
    listener hearing = {start_relay(player_create(&pyramid_scene, &engine_urto), 1, table->chosen),
                        0};
    urto_world_set_callbacks(
        relay_world(&hearing.played),
        &(urto_callbacks){.on_collision_stay = count_stay, .context = &hearing.calls});
    /* A new listener's first step is one of Enters. */
    take_step(&hearing.played);
    take_step(&deaf);

    entrant twins[] = {{listen_to_leg, &hearing, {0}}, {time_leg, &deaf, {0}}};
    race(table->chosen, twins, COUNT_OF(twins));
    double with = twins[0].laps[STEP_LAP], without = twins[1].laps[STEP_LAP];
    double calls = twins[0].laps[CALLS_LAP];
    name_subject(table, "pyramid, %.0f Stays a step", calls);
    report_growth(table, "a step, against no callback", with, without, NO_TARGET);
    report_time(table, "added for each pair", (with - without) / calls, MOST_SECONDS);
    end_relay(&hearing.played);
    end_relay(&deaf);
}

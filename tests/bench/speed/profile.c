#include "tests/bench/speed/profile.h"

#include "tests/bench/speed/player.h"

#include <stdio.h>
#include <urto/urto.h>

static const char *const counter_names[] = {"bodies",   "awake",   "colliders", "pairs",
                                            "contacts", "islands", "sweeps",    "impacts"};
#define COUNTERS COUNT_OF(counter_names)

/* Means over the steps of one run. */
typedef struct profile {
    double phase_seconds[URTO_PHASE_COUNT];
    double counters[COUNTERS];
} profile;

static profile profile_scene(const speed_scene *scene, int threads, int steps) {
    player game = player_create(scene, &engine_urto);
    player_start(&game, threads);
    const urto_world *world = engine_urto_world(game.world);
    ray_hit hits[RAYS_PER_STEP];
    profile mean = {{0}, {0}};
    for (int step = 0; step < steps; step++) {
        play_step(&game, hits);
        for (int phase = 0; phase < URTO_PHASE_COUNT; phase++) {
            mean.phase_seconds[phase] += urto_world_phase_time(world, (urto_phase)phase) / steps;
        }
        urto_stats stats = urto_world_stats(world);
        const int counters[COUNTERS] = {stats.bodies, stats.awake_bodies, stats.colliders,
                                        stats.pairs,  stats.contacts,     stats.awake_islands,
                                        stats.sweeps, stats.impacts};
        for (int i = 0; i < COUNTERS; i++) {
            mean.counters[i] += (double)counters[i] / steps;
        }
    }
    player_destroy(&game);
    return mean;
}

static void print_rule(int columns) {
    printf("\n|-----------|");
    for (int i = 0; i < columns; i++) {
        printf("-----------:|");
    }
}

static void print_phases(const options *chosen, const profile *profiles) {
    printf("Mean milliseconds a step, from one unchecked run:\n\n| %-9s |", "Scene");
    for (int phase = 0; phase < URTO_PHASE_COUNT; phase++) {
        printf(" %10s |", urto_phase_name((urto_phase)phase));
    }
    printf(" %10s |", "all");
    print_rule(URTO_PHASE_COUNT + 1);
    for (int i = 0; i < chosen->scene_count; i++) {
        double sum = 0;
        printf("\n| %-9s |", chosen->scenes[i]->name);
        for (int phase = 0; phase < URTO_PHASE_COUNT; phase++) {
            printf(" %10.3f |", 1e3 * profiles[i].phase_seconds[phase]);
            sum += profiles[i].phase_seconds[phase];
        }
        printf(" %10.3f |", 1e3 * sum);
    }
    printf("\n");
}

static void print_counters(const options *chosen, const profile *profiles) {
    printf("\nMean counts a step:\n\n| %-9s |", "Scene");
    for (int counter = 0; counter < COUNTERS; counter++) {
        printf(" %10s |", counter_names[counter]);
    }
    print_rule(COUNTERS);
    for (int i = 0; i < chosen->scene_count; i++) {
        printf("\n| %-9s |", chosen->scenes[i]->name);
        for (int counter = 0; counter < COUNTERS; counter++) {
            printf(" %10.1f |", profiles[i].counters[counter]);
        }
    }
    printf("\n");
}

void print_profile(const options *chosen) {
    profile profiles[MAX_SPEED_SCENES];
    for (int i = 0; i < chosen->scene_count; i++) {
        const speed_scene *scene = chosen->scenes[i];
        profiles[i] = profile_scene(scene, chosen->threads, steps_for(chosen, scene));
    }
    print_phases(chosen, profiles);
    print_counters(chosen, profiles);
}

/* One of Urto's worlds, played a leg at a time, so that several can take short turns in a race. */
#ifndef BENCH_RELAY_H
#define BENCH_RELAY_H

#include "tests/bench/engines/urto.h"
#include "tests/bench/race.h"
#include "tests/bench/speed/player.h"

typedef struct relay {
    player game;
    int leg_steps;
} relay;

/* Plays the first quarter of the scene; a leg is then a tenth of it. --shrink divides both. */
relay start_relay(player game, int threads, const options *chosen);
void end_relay(relay *self);

urto_world *relay_world(const relay *self);
void take_step(relay *self);
bool relay_is_sound(const relay *self);

/* An entrant of a race, whose first lap is a mean step. */
bool time_leg(void *job, double laps[MAX_LAPS]);

#endif

#include "tests/bench/scaling/relay.h"

#include "tests/bench/clock.h"
#include "tests/bench/speed/check.h"

#include <stdlib.h>

relay start_relay(player game, int threads, const options *chosen) {
    int steps = game.scene->steps / chosen->shrink;
    relay self = {game, .leg_steps = steps < 10 ? 1 : steps / 10};
    player_start(&self.game, threads);
    while (self.game.steps < steps / 4) {
        take_step(&self);
    }
    return self;
}

void end_relay(relay *self) { player_destroy(&self->game); }

urto_world *relay_world(const relay *self) { return engine_urto_world(self->game.world); }

void take_step(relay *self) {
    ray_hit hits[RAYS_PER_STEP];
    play_step(&self->game, hits);
}

bool relay_is_sound(const relay *self) {
    const layout *present = &self->game.present;
    body_state *states = allocate(present->body_count, sizeof *states);
    for (int i = 0; i < present->body_count; i++) {
        states[i] = engine_urto.state(self->game.world, i);
    }
    bool is_sound = !check_state(self->game.scene, present, states);
    free(states);
    return is_sound;
}

bool time_leg(void *job, double laps[MAX_LAPS]) {
    relay *self = job;
    take_step(self); /* untimed: it fills the caches that another entrant has just emptied */
    double start = seconds_now();
    for (int i = 0; i < self->leg_steps; i++) {
        take_step(self);
    }
    laps[0] = (seconds_now() - start) / self->leg_steps;
    return relay_is_sound(self);
}

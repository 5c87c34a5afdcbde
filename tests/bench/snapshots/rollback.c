#include "tests/bench/snapshots/rollback.h"

#include "tests/bench/clock.h"
#include "tests/bench/layout/random.h"
#include "tests/bench/layout/support.h"

#define SETTLING_STEPS 180
#define FRAMES (2 * (RING - 1))
#define PLAIN_STEPS 70
/* In newtons: about twice a body's weight. */
#define MOST_PUSH 7.0
#define STEPS_PER_PUSH 30

typedef struct stopwatch {
    double seconds[MAX_LAPS];
    int counts[MAX_LAPS];
} stopwatch;

static void add_lap(stopwatch *watch, int lap, double start) {
    watch->seconds[lap] += seconds_now() - start;
    watch->counts[lap]++;
}

static void take_means(const stopwatch *watch, double laps[MAX_LAPS]) {
    for (int lap = 0; lap < MAX_LAPS; lap++) {
        laps[lap] = watch->counts[lap] > 0 ? watch->seconds[lap] / watch->counts[lap] : 0;
    }
}

/* The input depends only on the step. */
static void take_step(session *self, stopwatch *watch) {
    for (int i = 0; self->pushes && i < self->body_count; i++) {
        generator random = {(uint64_t)i << 32U | (uint64_t)((self->step + i) / STEPS_PER_PUSH)};
        vector push = scaled(heading(random_between(&random, -PI, PI)), MOST_PUSH);
        self->physics->add_force(self->world, i, push);
    }
    double start = seconds_now();
    self->physics->step(self->world);
    add_lap(watch, STEP_LAP, start);
    self->step++;
}

static void step_and_save(session *self, stopwatch *watch) {
    take_step(self, watch);
    void **snapshot = &self->ring[self->step % RING];
    double start = seconds_now();
    *snapshot = self->physics->snapshots->save(self->world, *snapshot);
    add_lap(watch, SAVE_LAP, start);
}

/* NaN if a body is asleep. */
static double digest_of(const session *self) {
    double sum = 0;
    for (int i = 0; i < self->body_count; i++) {
        body_state state = self->physics->state(self->world, i);
        sum += state.asleep ? nan("") : state.position.x + 3 * state.position.y + state.spin;
    }
    return sum;
}

void settle(session *self) {
    while (self->step < SETTLING_STEPS) {
        take_step(self, &(stopwatch){0});
    }
}

static bool play_frame(session *self, int depth, stopwatch *watch) {
    double expected = digest_of(self);
    self->step -= depth;
    double start = seconds_now();
    self->physics->snapshots->restore(self->world, self->ring[self->step % RING]);
    add_lap(watch, RESTORE_LAP, start);
    for (int i = 0; i < depth; i++) {
        step_and_save(self, watch);
    }
    bool agrees = digest_of(self) == expected;
    step_and_save(self, watch);
    return agrees;
}

bool play_with_rollback(void *job, double laps[MAX_LAPS]) {
    session *self = job;
    /* Untimed: this fills the ring, and the caches that another entrant has just emptied. */
    for (int i = 0; i < RING; i++) {
        step_and_save(self, &(stopwatch){0});
    }
    stopwatch watch = {0};
    bool agrees = true;
    for (int frame = 0; frame < FRAMES; frame++) {
        agrees = play_frame(self, 1 + frame % (RING - 1), &watch) && agrees;
    }
    take_means(&watch, laps);
    return agrees;
}

bool play_without_snapshots(void *job, double laps[MAX_LAPS]) {
    stopwatch watch = {0};
    for (int i = -RING; i < PLAIN_STEPS; i++) {
        take_step(job, i < 0 ? &(stopwatch){0} : &watch);
    }
    take_means(&watch, laps);
    return !isnan(digest_of(job));
}

size_t whole_bytes(const session *self) {
    return self->physics->snapshots->bytes(self->ring[self->step % RING], NULL);
}

size_t added_bytes(const session *self) {
    return self->physics->snapshots->bytes(self->ring[self->step % RING],
                                           self->ring[(self->step - 1) % RING]);
}

void end_session(session *self) {
    for (int i = 0; i < RING && self->ring[i]; i++) {
        self->physics->snapshots->destroy(self->ring[i]);
    }
    self->physics->destroy(self->world);
}

/* A world that is played as rollback netcode plays it. Each frame it goes back from 1 to 7 steps,
 * takes them again and one more, and saves after every step into a ring of snapshots. */
#ifndef BENCH_ROLLBACK_H
#define BENCH_ROLLBACK_H

#include "tests/bench/engines/engine.h"
#include "tests/bench/race.h"

#define RING 8

enum {
    STEP_LAP,
    SAVE_LAP,
    RESTORE_LAP
};

/* Starts as zeros but for the first four fields. */
typedef struct session {
    const engine *physics;
    void *world;
    int body_count;
    bool pushes; /* every body, every step */

    int step;
    void *ring[RING];
} session;

/* Until the bodies have landed. */
void settle(session *self);
/* These are entrants of a race; their laps are means. They fail if a body is asleep, and the first
 * also if a step that is taken again ends differently. */
bool play_with_rollback(void *job, double laps[MAX_LAPS]);
bool play_without_snapshots(void *job, double laps[MAX_LAPS]);

/* What the newest snapshot holds, and how much of that the one before does not share. */
size_t whole_bytes(const session *self);
size_t added_bytes(const session *self);
void end_session(session *self);

#endif

/* A race round a circuit. It owns no memory, so a copy of its bytes and a snapshot of its world are
 * a moment to go back to. */
#ifndef VIEWER_SCENES_RACING_RACE_H
#define VIEWER_SCENES_RACING_RACE_H

#include "viewer/scenes/racing/driver.h"

#define RACE_GRID_SPACING 3.9f

enum {
    RACE_MOST_CARS = 8
};

typedef struct racer {
    car vehicle;
    driver pilot;
    int checkpoints_passed;   /* in order, counting the start line each time */
    double lap_began;         /* 0 until it has crossed the line */
    float last_lap, best_lap; /* 0 until there is one */
} racer;

typedef struct race {
    urto_body circuit;
    int checkpoint_count;
    racer racers[RACE_MOST_CARS];
    sighting field[RACE_MOST_CARS];
    int count;
} race;

/* Puts the track and the cars in a world with no gravity, the slowest in front. With `head_start`,
 * the slower half begin further round the lap. The race must not move afterwards, since it listens
 * to the checkpoints. False on failure. */
bool race_begin(race *self, urto_world *world, const urto_track *track, const course *route,
                int car_count, bool head_start);
/* Before each step. Car 0, which starts last, obeys `player` unless that is NULL. */
void race_drive(race *self, urto_world *world, const course *route, const car_controls *player);

int race_laps_done(const race *self, int index);
/* From 1. */
int race_position(const race *self, int index);

#endif

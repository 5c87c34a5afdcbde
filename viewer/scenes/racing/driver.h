/* The computer's driver: it follows the course, brakes for bends, overtakes, and backs out of
 * trouble. It has only the controls that a player has. */
#ifndef VIEWER_SCENES_RACING_DRIVER_H
#define VIEWER_SCENES_RACING_DRIVER_H

#include "viewer/scenes/racing/car.h"
#include "viewer/scenes/racing/course.h"

/* A car as the course has it. */
typedef struct sighting {
    float along; /* from the start line, counting on from lap to lap */
    float across, speed;
    int mark;
} sighting;

typedef struct driver {
    float pace;    /* the share of the course's speeds that it dares */
    float swerve;  /* how far to the left of the racing line it aims */
    float stalled; /* for how long it has been getting nowhere */
    float backing; /* for how much longer it reverses */
} driver;

/* `field[own]` is its own car. */
car_controls driver_decide(driver *self, const car *vehicle, const urto_world *world,
                           const course *route, const sighting *field, int count, int own);

#endif

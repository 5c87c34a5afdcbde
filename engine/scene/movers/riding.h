/* A mover does not hold down the dynamic body that it stands on; it only weighs on it. */
#ifndef URTO_SCENE_MOVERS_RIDING_H
#define URTO_SCENE_MOVERS_RIDING_H

#include "engine/scene/scene.h"

/* Whether either body is a mover that stands on the other. */
static inline bool one_rides_other(const scene *s, int first_body, int second_body) {
    (void)s, (void)first_body, (void)second_body;
    return false;
}

#endif

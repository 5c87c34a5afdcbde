/* What a scene shows after some steps with no input. */
#ifndef URTO_TESTS_VIEWER_SCENES_CLAIMS_H
#define URTO_TESTS_VIEWER_SCENES_CLAIMS_H

#include "tests/viewer/scenes/tally.h"

typedef struct claim {
    const char *scene; /* NULL ends a list */
    int steps;
    const char *name;
    void (*check)(play *game, urto_world *world);
} claim;

#define CLAIM(name) static void name(play *game, urto_world *world __attribute__((unused)))
#define NAMED(check) #check, check

extern const claim basic_claims[], world_claims[], geometry_claims[];

#endif

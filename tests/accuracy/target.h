/* What the tests of fast bodies share: empty space, and a thin thing to aim at. */
#ifndef ACCURACY_TARGET_H
#define ACCURACY_TARGET_H

#include "tests/bench/layout/layout.h"

typedef struct target {
    body_type type;
    vector size;  /* a static one of no height is an edge chain */
    double speed; /* along +y; a static one has none */
    double mass;  /* of a dynamic one */
    bool is_trigger;
} target;

/* No gravity and no friction, with events counted. */
layout empty_space(double bounciness);
/* It lies along x, and its top reaches y = 0 at `time`. Returns its body, or NO_BODY. */
int add_target(layout *plan, target board, double time);
const char *body_type_name(body_type type);

#endif

/* Holds Urto, at its default settings, to the bounds of accuracy scenes.
 *
 * Each program here takes: [TEST_PATTERN [FIRST_SEED [LAST_SEED]]]. Give the seed of a failure to
 * run it alone, or a long range to look for new ones. */
#ifndef ACCURACY_HOLD_H
#define ACCURACY_HOLD_H

#include "tests/bench/accuracy/stage.h"
#include "tests/bench/layout/support.h"

/* One cmocka test: a scene in its plain form and in `variations` more. */
typedef struct rule {
    const char *name;
    accuracy_scene_fn *scene;
    int variations;
} rule;

#define RULE(scene, variations)                                                                    \
    { #scene, scene, variations }

/* Returns the exit status for main. */
int hold_to(const rule *rules, int rule_count, int argument_count, char **arguments);

#endif

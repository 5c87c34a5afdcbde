/* Comparing two worlds through their getters. */
#ifndef URTO_TESTS_FILE_TWINS_H
#define URTO_TESTS_FILE_TWINS_H

#include "urto/urto.h"

/* All that the lasting part of a file promises to keep. */
void assert_alike(const urto_world *a, const urto_world *b);
/* The hash, the render poses and the polled events. */
void assert_in_step(const urto_world *a, const urto_world *b);

#endif

/* A wide world that is mostly asleep, so that a write which nothing marks is alone in its page. */
#ifndef URTO_TESTS_YARD_H
#define URTO_TESTS_YARD_H

#include "tests/support/random.h"
#include "urto/urto.h"

void build_yard(urto_world *world, generator *source);
/* One call, of any kind that changes a world. The world may refuse it. */
void disturb_yard(urto_world *world, generator *source);

#endif

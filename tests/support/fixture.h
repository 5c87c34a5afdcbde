/* Worlds that last for one test, and the things that most tests put in them.
 *
 * List a test with RULE. It then fails if a world leaks or makes a report that the test does not
 * claim, so a test need not check the status of every call. */
#ifndef URTO_TESTS_FIXTURE_H
#define URTO_TESTS_FIXTURE_H

#include "tests/support/check.h"
#include "tests/support/event_log.h"
#include "tests/support/reports.h"

#define RULE(name) cmocka_unit_test_teardown(name, end_test)

/* The defaults, in double for closed forms. */
#define STEP_TIME (1.0 / 60.0)
#define GRAVITY 9.81
/* How far a resting contact may sink, in metres. */
#define RESTING_OVERLAP 0.0015
/* Enough steps for something at rest to fall asleep. */
#define STEPS_TO_SLEEP 70

/* A body with one collider. The user data of both is the name that the event log prints. */
typedef struct thing {
    urto_body body;
    urto_collider collider;
} thing;

static inline urto_vec2 vec2(float x, float y) { return (urto_vec2){x, y}; }

urto_world *make_world(void);
urto_world *make_weightless_world(void);
/* Replaces the definition's allocator and on_error. */
urto_world *make_world_from(urto_world_def def);
/* For a test that makes too many worlds to keep until it ends. */
void discard_world(urto_world *world);
uint64_t hash_of_every_world(void);
int end_test(void **state);

void take_steps(urto_world *world, int count);

urto_collider_def named(const char *name);
urto_body add_body(urto_world *world, urto_body_type type, float x, float y);
thing add_slab(urto_world *world, const char *name, urto_body_type type, urto_vec2 center,
               float width, float height);
/* A dynamic 1 m box of 1 kg. */
thing add_crate(urto_world *world, const char *name, float x, float y);
thing add_ball(urto_world *world, const char *name, float x, float y, float radius);
/* Boxes with no body: a solid, a trigger, and a solid "floor" 200 m wide whose top is y = 0. */
urto_collider add_wall(urto_world *world, const char *name, urto_vec2 center, float width,
                       float height);
urto_collider add_zone(urto_world *world, const char *name, urto_vec2 center, float width,
                       float height);
urto_collider add_floor(urto_world *world);

#endif

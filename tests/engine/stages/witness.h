/* Listeners that hold every event to the rules, for the test of random calls. */
#ifndef URTO_TESTS_WITNESS_H
#define URTO_TESTS_WITNESS_H

#include "urto/urto.h"

/* The user data of a collider. */
typedef struct entity {
    urto_collider collider;
    urto_body body;
    bool removed; /* a call that destroyed or disabled it has returned: no event may name it */
    bool edited;  /* since the last step was solved, so its pairs may be out of date */
} entity;

/* Runs at the end of each callback. */
typedef void aftermath_fn(urto_world *world, const entity *self, const entity *other);

void start_witnesses(uint64_t seed, aftermath_fn *aftermath);
/* Replaces the listener of the collider, or else of the body, or else of the world. */
void set_witness(urto_world *world, urto_body body, urto_collider collider, bool present);
/* Marks the entity as removed, and checks that every listener has had its Exits. */
void confirm_removed(entity *removed);
/* Steps, and checks each listener's open pairs against the entities' shapes and filters. */
void step_before_witnesses(urto_world *world, entity *entities, const int *count);
/* Of each type, since start_witnesses. */
int events_witnessed(urto_event_type type);

#endif

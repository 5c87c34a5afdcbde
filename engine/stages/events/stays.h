/* A step's Stays. There may be one for every contact, so they are described in batches. */
#ifndef URTO_STAGES_EVENTS_STAYS_H
#define URTO_STAGES_EVENTS_STAYS_H

#include "engine/base/lanes/dispatch.h"
#include "engine/stages/events/delivery.h"

#define STAY_BATCH 16

/* Collisions of one pair each, with no strikes and no parts. */
typedef struct plain_stays {
    int count;
    int places[STAY_BATCH]; /* in the batch */
    int pairs[STAY_BATCH], bodies[2][STAY_BATCH];
    _Alignas(CACHE_LINE) float facings[STAY_BATCH]; /* see summarize_touch */
} plain_stays;

_Static_assert(STAY_BATCH % WIDEST_LANE == 0, "the last lanes have room to repeat an entry");

typedef struct stay_kernels {
    /* Gives them the details that urto_describe_touches would, in deliveries that were blank. */
    void (*describe)(const scene *s, plain_stays *plain, delivery *batch);
} stay_kernels;

DECLARE_KERNELS(stay_kernels, urto_stay_kernels)

void urto_give_stays(dispatcher *events);

#endif

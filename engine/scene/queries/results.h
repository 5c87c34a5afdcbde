/* Gathering a query's results with no memory but the stack and the caller's buffer. */
#ifndef URTO_SCENE_QUERIES_RESULTS_H
#define URTO_SCENE_QUERIES_RESULTS_H

#include "engine/scene/queries/sieve.h"

typedef bool precedes_fn(const void *a, const void *b);

/* Counts all that it is offered, and keeps as many of the first in order as fit. */
typedef struct shortlist {
    void *items;
    size_t item_size;
    int capacity;
    precedes_fn *precedes;
    int count;
} shortlist;

void urto_shortlist_offer(shortlist *list, const void *item);
/* Puts the items in order, and returns how many were offered. */
int urto_shortlist_finish(shortlist *list);
/* By handle. */
shortlist urto_collider_shortlist(urto_collider *colliders, int capacity);

enum {
    ROLL_WORDS = 256,
    ROLL_SPAN = 64 * ROLL_WORDS
};

/* Lets a search count each collider once. It has a bit for each in one span of indices, so the
 * search is run again for any later span that it found colliders in:
 *
 *   for (roll_begin(&seen); urto_roll_next_round(&seen);) search(...);
 */
typedef struct roll {
    int first, next_first;
    int round;
    bool is_cleared;
    uint64_t bits[ROLL_WORDS];
} roll;

static inline void roll_begin(roll *seen) {
    seen->next_first = 0;
    seen->round = -1;
}
bool urto_roll_next_round(roll *seen);
/* Whether the collider is this round's to count, and is not yet counted. */
bool urto_roll_wants(roll *seen, int collider_index);
void urto_roll_count(roll *seen, int collider_index);

#endif

/* The generator's random numbers (SplitMix64). C leaves the order of arguments and initialisers
 * open, so draw at most once in a statement. */
#ifndef URTO_COLLIDERS_TRACKS_DICE_H
#define URTO_COLLIDERS_TRACKS_DICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct dice {
    uint64_t state;
} dice;

static inline double blend(double from, double to, double share) {
    return from + (to - from) * share;
}

/* At least 0 and less than 1. */
static inline double roll(dice *luck) {
    uint64_t bits = luck->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return (double)(bits >> 32) * 0x1p-32;
}

static inline double roll_between(dice *luck, double low, double high) {
    return blend(low, high, roll(luck));
}
/* The same, but mostly near `low`. */
static inline double roll_low(dice *luck, double low, double high) {
    double share = roll(luck);
    return blend(low, high, share * share);
}
static inline int roll_index(dice *luck, int count) { return (int)(roll(luck) * count); }
static inline bool roll_chance(dice *luck, double chance) { return roll(luck) < chance; }

#endif

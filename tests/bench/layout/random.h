/* Seeded random numbers that are the same on every platform (SplitMix64). */
#ifndef BENCH_RANDOM_H
#define BENCH_RANDOM_H

#include <stdint.h>

typedef struct generator {
    uint64_t state;
} generator;

static inline uint64_t random_bits(generator *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

static inline double random_between(generator *random, double low, double high) {
    return low + (high - low) * ((double)(random_bits(random) >> 11U) * 0x1p-53);
}

static inline int random_below(generator *random, int count) {
    return (int)(random_bits(random) % (uint64_t)count);
}

#endif

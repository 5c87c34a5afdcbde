/* A seeded generator that gives the same numbers on every platform. C leaves the order of
 * arguments and initialisers open, so draw at most once in a statement. */
#ifndef URTO_TESTS_RANDOM_H
#define URTO_TESTS_RANDOM_H

#include "urto/math.h"

typedef struct generator {
    uint64_t state; /* starts as the seed */
} generator;

uint64_t random_bits(generator *source);
/* From 0 to `count` - 1. */
int random_index(generator *source, int count);
bool random_one_in(generator *source, int count);
float random_between(generator *source, float low, float high);
/* Each coordinate is from -`reach` to `reach`. */
urto_vec2 random_vector(generator *source, float reach);

#endif

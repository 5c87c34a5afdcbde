/* Sorting that gives the same order everywhere, which qsort does not promise. */
#ifndef URTO_BASE_SORT_H
#define URTO_BASE_SORT_H

#include <math.h>
#include <stdint.h>
#include <string.h>

/* A stable sort by the bits from `lowest_bit` up. `spare` has room for `count` keys. */
void urto_sort_keys(uint64_t *keys, uint64_t *spare, int count, int lowest_bit);

static inline uint64_t make_key(uint32_t high, int low) {
    return (uint64_t)high << 32 | (uint32_t)low;
}
/* The same whichever way round the two indices come. */
static inline uint64_t unordered_key(int first, int second) {
    return first < second ? make_key((uint32_t)first, second) : make_key((uint32_t)second, first);
}
static inline int key_high(uint64_t key) { return (int)(key >> 32); }
static inline int key_low(uint64_t key) { return (int)(key & UINT32_MAX); }

/* Floats that are not negative sort as their bits do. */
static inline uint32_t float_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Sorts as the value does, whatever its sign. */
static inline uint32_t ordered_bits(float value) {
    const uint32_t sign = UINT32_C(1) << 31;
    uint32_t bits = float_bits(fabsf(value));
    return value < 0 ? sign - bits : sign + bits;
}

static inline float from_ordered_bits(uint32_t ordered) {
    const uint32_t sign = UINT32_C(1) << 31;
    uint32_t bits = ordered < sign ? sign | (sign - ordered) : ordered - sign;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

#endif

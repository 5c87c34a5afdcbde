/* Digests. They go word by word, so they are the same on every platform. */
#ifndef URTO_BASE_HASH_H
#define URTO_BASE_HASH_H

#include "engine/base/sort.h"
#include "engine/base/vector.h"

static inline void mix(uint64_t *hash, uint64_t word) {
    uint64_t product = (*hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    *hash = product ^ product >> 29;
}

static inline void mix_integers(uint64_t *hash, int first, int second) {
    mix(hash, make_key((uint32_t)first, second));
}
static inline void mix_floats(uint64_t *hash, float first, float second) {
    mix(hash, (uint64_t)float_bits(first) << 32 | float_bits(second));
}
static inline void mix_vector(uint64_t *hash, vec2 v) { mix_floats(hash, v.x, v.y); }

#endif

/* Rounding a double outwards, so that a bound still encloses once it is in floats. */
#ifndef URTO_COLLIDERS_FIGURES_ROUNDING_H
#define URTO_COLLIDERS_FIGURES_ROUNDING_H

#include "colliders/figures/dvec2.h"
#include "engine/base/sort.h"

static inline float rounded_up(double value) {
    float result = to_float(value);
    if ((double)result >= value)
        return result;
    uint32_t bits = float_bits(result);
    bits = signbit(result) ? bits - 1 : bits + 1;
    memcpy(&result, &bits, sizeof result);
    return result;
}

static inline float rounded_down(double value) { return -rounded_up(-value); }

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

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

#endif

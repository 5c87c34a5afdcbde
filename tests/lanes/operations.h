/* Every lane operation, behind a function that any back end can be asked for. */
#ifndef URTO_TESTS_LANES_OPERATIONS_H
#define URTO_TESTS_LANES_OPERATIONS_H

#include "engine/base/lanes/dispatch.h"

typedef enum operation {
    OPERATION_ADD,
    OPERATION_SUB,
    OPERATION_MUL,
    OPERATION_DIVIDE,
    OPERATION_SQUARE_ROOT,
    OPERATION_AXIS_OF,
    /* From here on a NaN must keep its very bits. */
    OPERATION_MAGNITUDE,
    OPERATION_NEGATE,
    OPERATION_LESSER,
    OPERATION_GREATER,
    OPERATION_CLAMP,
    OPERATION_IS_LESS,
    OPERATION_IS_AT_MOST,
    OPERATION_BOTH,
    OPERATION_EITHER,
    OPERATION_BUT_NOT,
    OPERATION_OPPOSITE,
    OPERATION_HAS_FLAG,
    OPERATION_MASK_BITS,
    OPERATION_COUNT,
} operation;

typedef struct lane_values {
    _Alignas(64) float at[WIDEST_LANE];
} lane_values;

typedef struct sample_record {
    _Alignas(16) float skipped[4];
    float quad[4];
} sample_record;

typedef struct lane_operations {
    void (*apply)(operation chosen, const lane_values *a, const lane_values *b,
                  lane_values *result);
    /* These take WIDEST_LANE indices. */
    void (*gather)(const sample_record *records, const int *indices, lane_values fields[4]);
    void (*scatter)(sample_record *records, const int *indices, const lane_values fields[4]);
} lane_operations;

DECLARE_KERNELS(lane_operations, lane_operations_for)

#endif

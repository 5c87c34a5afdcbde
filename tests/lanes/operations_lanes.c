#include "tests/lanes/operations.h"

#include "engine/base/lanes/vectors.h"

static lane from_bits(uint32_t bits) {
    lane_floats values;
    for (int i = 0; i < LANE_COUNT; i++)
        values.at[i] = (float)(bits >> i & 1);
    return load(values.at);
}

static lane result_of(operation chosen, lane a, lane b) {
    switch (chosen) {
    case OPERATION_ADD:
        return add(a, b);
    case OPERATION_SUB:
        return sub(a, b);
    case OPERATION_MUL:
        return mul(a, b);
    case OPERATION_DIVIDE:
        return divide(a, b);
    case OPERATION_SQUARE_ROOT:
        return square_root(a);
    case OPERATION_AXIS_OF:
        return choose(is_positive(b), axis_of(a).x, axis_of(a).y);
    case OPERATION_MAGNITUDE:
        return magnitude(a);
    case OPERATION_NEGATE:
        return negate(a);
    case OPERATION_LESSER:
        return lesser(a, b);
    case OPERATION_GREATER:
        return greater(a, b);
    case OPERATION_CLAMP:
        return clamp(a, b);
    case OPERATION_IS_LESS:
        return only_if(is_less(a, b), splat(1.0f));
    case OPERATION_IS_AT_MOST:
        return only_if(is_at_most(a, b), splat(1.0f));
    case OPERATION_BOTH:
        return choose(both(is_positive(a), is_positive(b)), a, b);
    case OPERATION_EITHER:
        return choose(either(is_positive(a), is_positive(b)), a, b);
    case OPERATION_BUT_NOT:
        return choose(but_not(is_positive(a), is_positive(b)), a, b);
    case OPERATION_OPPOSITE:
        return choose(opposite(is_positive(a)), a, b);
    case OPERATION_HAS_FLAG:
        return choose(has_flag(a, 5), a, b);
    default:
        return from_bits(mask_bits(is_less(a, b)));
    }
}

static void apply(operation chosen, const lane_values *a, const lane_values *b,
                  lane_values *result) {
    for (int i = 0; i < WIDEST_LANE; i += LANE_COUNT)
        store(result->at + i, result_of(chosen, load(a->at + i), load(b->at + i)));
}

static void gather_all(const sample_record *records, const int *indices, lane_values fields[4]) {
    for (int i = 0; i < WIDEST_LANE; i += LANE_COUNT) {
        lane_quad found = GATHER(records, quad, indices + i);
        store(fields[0].at + i, found.x);
        store(fields[1].at + i, found.y);
        store(fields[2].at + i, found.z);
        store(fields[3].at + i, found.w);
    }
}

static void scatter_all(sample_record *records, const int *indices, const lane_values fields[4]) {
    for (int i = 0; i < WIDEST_LANE; i += LANE_COUNT)
        SCATTER(records, quad, indices + i,
                ((lane_quad){load(fields[0].at + i), load(fields[1].at + i), load(fields[2].at + i),
                             load(fields[3].at + i)}));
}

const lane_operations LANE_NAME(lane_operations_for) = {apply, gather_all, scatter_all};

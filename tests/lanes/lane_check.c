/* Holds every back end that this processor has to the bits of the scalar one, on awkward values. */
#include "engine/base/sort.h"
#include "tests/lanes/operations.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

static const float awkward[WIDEST_LANE] = {
    0.0f,         -0.0f,       1.0f,        -1.0f,    0.1f,
    -2.5f,        3.14159274f, 16777215.0f, FLT_MIN,  5 * FLT_TRUE_MIN,
    -FLT_MIN / 4, FLT_MAX,     -FLT_MAX,    INFINITY, -INFINITY,
    NAN,
};

/* Processors differ in the sign and payload of a NaN that arithmetic makes. */
static bool agree(operation chosen, float first, float second) {
    return float_bits(first) == float_bits(second) ||
           (chosen < OPERATION_MAGNITUDE && isnan(first) && isnan(second));
}

static bool check_operation(urto_simd simd, operation chosen) {
    bool passed = true;
    for (int shift = 0; shift < WIDEST_LANE; shift++) {
        lane_values a, b, expected, found;
        for (int i = 0; i < WIDEST_LANE; i++) {
            a.at[i] = awkward[i];
            b.at[i] = awkward[(i + shift) % WIDEST_LANE];
        }
        lane_operations_for(URTO_SIMD_SCALAR)->apply(chosen, &a, &b, &expected);
        lane_operations_for(simd)->apply(chosen, &a, &b, &found);
        for (int i = 0; i < WIDEST_LANE; i++) {
            if (agree(chosen, expected.at[i], found.at[i]))
                continue;
            printf("%s, operation %d of %a and %a: %a, not %a\n", urto_simd_name(simd), (int)chosen,
                   (double)a.at[i], (double)b.at[i], (double)found.at[i], (double)expected.at[i]);
            passed = false;
        }
    }
    return passed;
}

static bool check_records(urto_simd simd) {
    enum {
        RECORDS = 2 * WIDEST_LANE + 1
    };
    sample_record records[RECORDS] = {0};
    lane_values written[4], read[4];
    int indices[WIDEST_LANE];
    for (int i = 0; i < WIDEST_LANE; i++) {
        indices[i] = (7 * i + 3) % RECORDS;
        for (int field = 0; field < 4; field++)
            written[field].at[i] = awkward[(i + 5 * field) % WIDEST_LANE];
    }
    lane_operations_for(simd)->scatter(records, indices, written);
    lane_operations_for(simd)->gather(records, indices, read);

    bool passed = true;
    for (int i = 0; i < WIDEST_LANE; i++) {
        for (int field = 0; field < 4; field++) {
            uint32_t expected = float_bits(written[field].at[i]);
            passed = passed && float_bits(records[indices[i]].quad[field]) == expected &&
                     float_bits(read[field].at[i]) == expected &&
                     records[indices[i]].skipped[field] == 0;
        }
    }
    if (!passed)
        printf("%s: gather or scatter misplaces a value\n", urto_simd_name(simd));
    return passed;
}

int main(void) {
    int passed = 0, checks = 0;
    for (urto_simd simd = URTO_SIMD_SCALAR; simd <= URTO_SIMD_AVX512; simd++) {
        if (urto_simd_pick(simd) != simd)
            continue;
        printf("checking %s\n", urto_simd_name(simd));
        for (operation chosen = 0; simd != URTO_SIMD_SCALAR && chosen < OPERATION_COUNT;
             chosen++, checks++)
            passed += check_operation(simd, chosen);
        passed += check_records(simd);
        checks++;
    }
    printf("%d passed, %d failed\n", passed, checks - passed);
    return passed != checks;
}

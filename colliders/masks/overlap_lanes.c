/* Plain loops over words, which the compiler widens for each instruction set. */
#include "colliders/masks/overlap.h"
#include "engine/base/lanes/lanes.h"

enum {
    /* Rows searched between looks at the result, which lets them share vectors. */
    SEARCH_ROWS = 32
};

/* One strip of a, and the columns of b that lie on it, from the top of the shared box. */
typedef struct strip_pair {
    const uint64_t *a;
    window b;
} strip_pair;

static inline strip_pair strips_at(const mask_pair *pair, int x) {
    return (strip_pair){strip_of(pair->a, x / WORD_BITS) + pair->box.top,
                        window_at(pair->b, x - pair->offset.x, pair->box.top - pair->offset.y)};
}

static inline uint64_t shared_in_row(strip_pair strips, int row) {
    return strips.a[row] & window_row(strips.b, row);
}

/* The first row with a shared pixel, or `rows`. */
static inline int first_shared_row(strip_pair strips, int rows) {
    for (int start = 0; start < rows; start += SEARCH_ROWS) {
        uint64_t shared = 0;
        for (int row = start, end = min_int(start + SEARCH_ROWS, rows); row < end; row++)
            shared |= shared_in_row(strips, row);
        if (!shared)
            continue;
        while (!shared_in_row(strips, start))
            start++;
        return start;
    }
    return rows;
}

static inline int count_shared(strip_pair strips, int rows) {
    int count = 0;
    for (int start = 0; start < rows; start += TALLY_ROWS) {
        uint64_t tally = 0;
        for (int row = start, end = min_int(start + TALLY_ROWS, rows); row < end; row++)
            tally += tally_of(shared_in_row(strips, row));
        count += sum_of_tally(tally);
    }
    return count;
}

/* Once a strip has a shared pixel, those to its right are searched only above it. */
static bool find_shared(const mask_pair *pair, urto_pixel *first) {
    pixel_box box = pair->box;
    int rows = box.bottom - box.top;
    for (int x = box.left - box.left % WORD_BITS; x < box.right; x += WORD_BITS) {
        strip_pair strips = strips_at(pair, x);
        int row = first_shared_row(strips, rows);
        if (row == rows)
            continue;
        if (!first)
            return true;
        rows = row;
        *first = (urto_pixel){x + lowest_bit(shared_in_row(strips, row)), box.top + row};
    }
    return rows < box.bottom - box.top;
}

static int count_all_shared(const mask_pair *pair) {
    pixel_box box = pair->box;
    int area = 0;
    for (int x = box.left - box.left % WORD_BITS; x < box.right; x += WORD_BITS)
        area += count_shared(strips_at(pair, x), box.bottom - box.top);
    return area;
}

const overlap_kernels LANE_NAME(urto_overlap_kernels) = {find_shared, count_all_shared};

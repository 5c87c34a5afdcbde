/* Two upright masks: their boxes first, then a word at a time. */
#include "colliders/masks/mask.h"

enum {
    /* Rows searched between looks at the result, which lets them share vectors. */
    SEARCH_ROWS = 32
};

typedef struct mask_pair {
    const urto_mask *a, *b;
    urto_pixel offset; /* of b from a */
    pixel_box box;     /* what they share, in a's pixels */
} mask_pair;

/* One strip of a, and the columns of b that lie on it, from the top of the shared box. */
typedef struct strip_pair {
    const uint64_t *a;
    window b;
} strip_pair;

ALWAYS_INLINE bool pair_up(call *c, const urto_mask *a, urto_pixel a_at, const urto_mask *b,
                           urto_pixel b_at, mask_pair *pair) {
    if (!check_pointer(c, "a", a) || !check_pointer(c, "b", b) || !check_pixel(c, "a_at", a_at) ||
        !check_pixel(c, "b_at", b_at))
        return false;
    urto_pixel offset = {b_at.x - a_at.x, b_at.y - a_at.y};
    *pair = (mask_pair){a, b, offset, shared_box(box_of(a), box_at(b, offset))};
    return true;
}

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

bool urto_masks_overlap(const urto_mask *a, urto_pixel a_at, const urto_mask *b, urto_pixel b_at,
                        urto_pixel *first) {
    mask_pair pair;
    if (!pair_up(&MASK_CALL(a), a, a_at, b, b_at, &pair) || box_is_empty(pair.box))
        return false;
    /* Once a strip has a shared pixel, those to its right are searched only above it. */
    int height = pair.box.bottom - pair.box.top, rows = height;
    for (int x = pair.box.left - pair.box.left % WORD_BITS; x < pair.box.right; x += WORD_BITS) {
        strip_pair strips = strips_at(&pair, x);
        int row = first_shared_row(strips, rows);
        if (row == rows)
            continue;
        if (!first)
            return true;
        rows = row;
        *first = (urto_pixel){a_at.x + x + lowest_bit(shared_in_row(strips, row)),
                              a_at.y + pair.box.top + row};
    }
    return rows < height;
}

int urto_masks_overlap_area(const urto_mask *a, urto_pixel a_at, const urto_mask *b,
                            urto_pixel b_at) {
    mask_pair pair;
    if (!pair_up(&MASK_CALL(a), a, a_at, b, b_at, &pair))
        return -1;
    if (box_is_empty(pair.box))
        return 0;
    int area = 0;
    for (int x = pair.box.left - pair.box.left % WORD_BITS; x < pair.box.right; x += WORD_BITS)
        area += count_shared(strips_at(&pair, x), pair.box.bottom - pair.box.top);
    return area;
}

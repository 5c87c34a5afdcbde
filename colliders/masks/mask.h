/* A mask is kept as strips, each 64 pixels wide and one word a row, with the leftmost pixel in the
 * lowest bit. Going down a strip keeps one shift and reads memory in order, so loops vectorise
 * however narrow the sprite. Bits past the width are zero. So are a word above and below each
 * strip, and one whole strip that stands in for all those to the left and right. */
#ifndef URTO_COLLIDERS_MASKS_MASK_H
#define URTO_COLLIDERS_MASKS_MASK_H

#include "engine/base/checks.h"
#include "urto/jobs.h"
#include "urto/mask.h"

enum {
    WORD_BITS = 64
};

struct urto_mask {
    urto_context context;
    int width, height;
    int strip_count;
    urto_simd simd;
    uint64_t words[];
};

#define FARTHEST_PIVOT (2.0f * URTO_MAX_MASK_SIZE)
#define MASK_CALL(mask) CONTEXT_CALL((mask) ? &(mask)->context : NULL)

/* Pixels from (left, top) up to but not including (right, bottom). */
typedef struct pixel_box {
    int left, top, right, bottom;
} pixel_box;

static inline bool box_is_empty(pixel_box box) {
    return box.left >= box.right || box.top >= box.bottom;
}
static inline pixel_box shared_box(pixel_box a, pixel_box b) {
    return (pixel_box){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                       min_int(a.bottom, b.bottom)};
}
static inline pixel_box box_at(const urto_mask *mask, urto_pixel at) {
    return (pixel_box){at.x, at.y, at.x + mask->width, at.y + mask->height};
}
static inline pixel_box box_of(const urto_mask *mask) { return box_at(mask, (urto_pixel){0, 0}); }

static inline size_t strip_start(const urto_mask *mask, int strip) {
    return (size_t)strip * (size_t)(mask->height + 2) + 1;
}
/* Indexed by row, from -1 to the height. Any strip may be asked for. */
static inline const uint64_t *strip_of(const urto_mask *mask, int strip) {
    bool exists = strip >= 0 && strip < mask->strip_count;
    return mask->words + strip_start(mask, exists ? strip : mask->strip_count);
}
static inline uint64_t *strip_to_edit(urto_mask *mask, int strip) {
    return mask->words + strip_start(mask, strip);
}

static inline bool pixel_is_solid(const urto_mask *mask, uint64_t x, uint64_t y) {
    return x < (uint64_t)mask->width && y < (uint64_t)mask->height &&
           mask->words[strip_start(mask, (int)(x / WORD_BITS)) + y] >> x % WORD_BITS & 1;
}

/* 64 columns of a mask from any x, which straddle two strips. */
typedef struct window {
    const uint64_t *left, *right;
    int shift;
} window;

static inline window window_at(const urto_mask *mask, int x, int y) {
    int shift = (int)((unsigned)x % WORD_BITS), strip = (x - shift) / WORD_BITS;
    return (window){strip_of(mask, strip) + y, strip_of(mask, shift ? strip + 1 : -1) + y, shift};
}
static inline uint64_t window_row(window view, int row) {
    return view.left[row] >> view.shift | view.right[row] << (-view.shift & (WORD_BITS - 1));
}

/* The bits from `from` up to but not including `to`, which may be any numbers. */
static inline uint64_t bits_between(int from, int to) {
    from = max_int(from, 0);
    to = min_int(to, WORD_BITS);
    return from < to ? UINT64_MAX >> (WORD_BITS - (to - from)) << from : 0;
}

/* Counting goes in two halves, so that a loop can add up to TALLY_ROWS tallies before it sums
 * their bytes. The baseline x86-64 has no instruction for it. */
enum {
    TALLY_ROWS = 28
};
static inline uint64_t tally_of(uint64_t word) {
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    return (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
}
static inline int sum_of_tally(uint64_t tally) {
    const uint64_t even_bytes = UINT64_C(0x00FF00FF00FF00FF);
    uint64_t pairs = (tally & even_bytes) + (tally >> 8 & even_bytes);
    return (int)(pairs * UINT64_C(0x0001000100010001) >> 48);
}
static inline int pixels_in(uint64_t word) { return sum_of_tally(tally_of(word)); }

static inline bool check_pixel(call *c, const char *name, urto_pixel at) {
    const int limit = (int)URTO_MAX_LENGTH;
    return (at.x >= -limit && at.x <= limit && at.y >= -limit && at.y <= limit) ||
           urto_refuse(c, URTO_ERROR_ARGUMENT, "%s is (%d, %d), but must be within %d", name, at.x,
                       at.y, limit);
}

/* Empty, and of a size that is known to be sound. NULL once a failure is reported. */
urto_mask *urto_mask_allocate(call *c, int width, int height);

#endif

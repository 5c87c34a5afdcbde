#include "engine/base/sort.h"

enum {
    DIGIT_BITS = 8,
    DIGIT_VALUES = 1 << DIGIT_BITS,
    FEW_KEYS = 48
};

static void insertion_sort(uint64_t *keys, int count, int lowest_bit) {
    for (int i = 1; i < count; i++) {
        uint64_t key = keys[i];
        int place = i;
        for (; place > 0 && keys[place - 1] >> lowest_bit > key >> lowest_bit; place--)
            keys[place] = keys[place - 1];
        keys[place] = key;
    }
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, int count, int shift) {
    int starts[DIGIT_VALUES] = {0};
    for (int i = 0; i < count; i++)
        starts[from[i] >> shift & (DIGIT_VALUES - 1)]++;
    for (int digit = 0, total = 0; digit < DIGIT_VALUES; digit++) {
        int size = starts[digit];
        starts[digit] = total;
        total += size;
    }
    for (int i = 0; i < count; i++)
        to[starts[from[i] >> shift & (DIGIT_VALUES - 1)]++] = from[i];
}

void urto_sort_keys(uint64_t *keys, uint64_t *spare, int count, int lowest_bit) {
    if (count <= FEW_KEYS) {
        insertion_sort(keys, count, lowest_bit);
        return;
    }
    uint64_t differing = 0;
    for (int i = 1; i < count; i++)
        differing |= keys[i] ^ keys[0];

    uint64_t *from = keys, *to = spare;
    for (int shift = lowest_bit; shift < 64; shift += DIGIT_BITS) {
        if ((differing >> shift & (DIGIT_VALUES - 1)) == 0)
            continue;
        sort_by_digit(from, to, count, shift);
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != keys)
        memcpy(keys, from, (size_t)count * sizeof *keys);
}

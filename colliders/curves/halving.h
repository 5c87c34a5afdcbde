/* Walks an interval from start to end in parts, each halved until the caller is content with it.
 * It needs no stack, which matters when a part's curve takes kilobytes. */
#ifndef URTO_COLLIDERS_CURVES_HALVING_H
#define URTO_COLLIDERS_CURVES_HALVING_H

#include <stdbool.h>
#include <stdint.h>

typedef struct halving {
    double start, end;
    uint64_t part, parts; /* which of how many equal parts */
} halving;

static inline halving halving_of(double start, double end) { return (halving){start, end, 0, 1}; }
static inline bool halving_is_done(const halving *walk) { return walk->part == walk->parts; }

/* `share` is 0 for the start of the present part, and 1 for its end. */
static inline double halving_at(const halving *walk, double share) {
    double along = ((double)walk->part + share) / (double)walk->parts;
    return along == 1 ? walk->end : walk->start + (walk->end - walk->start) * along;
}

/* Goes on to the first half of the present part, unless that is too small to matter. */
static inline bool halving_split(halving *walk) {
    if (walk->parts >> 40)
        return false;
    walk->part *= 2;
    walk->parts *= 2;
    return true;
}

static inline void halving_advance(halving *walk) {
    for (walk->part++; walk->part % 2 == 0; walk->part /= 2)
        walk->parts /= 2;
}

#endif

/* A scene's solid shapes where they are now, for the checks to look through. */
#ifndef BENCH_PIECES_H
#define BENCH_PIECES_H

#include "tests/bench/layout/layout.h"

typedef struct piece {
    vector low, high;
    int body; /* NO_BODY unless it is dynamic */
    int group;
    shape shape;
} piece;

/* In order of low.x, for free(). `states` has one finite state for each body of the layout. */
piece *gather_pieces(const layout *plan, const body_state *states, int *count);

#endif

#include "tests/bench/speed/penetration.h"

#include "tests/bench/layout/overlap.h"
#include "tests/bench/layout/pieces.h"
#include "tests/bench/layout/support.h"

#include <stdlib.h>

static void deepen(double *depths, int body_index, double depth) {
    if (body_index != NO_BODY) {
        depths[body_index] = fmax(depths[body_index], depth);
    }
}

static bool may_meet(const piece *a, const piece *b) {
    return a->body != b->body && (a->group == 0 || a->group != b->group);
}

static void find_depths(const piece *pieces, int count, double *depths) {
    for (const piece *a = pieces; a < pieces + count; a++) {
        for (const piece *b = a + 1; b < pieces + count && b->low.x < a->high.x; b++) {
            if (may_meet(a, b) && a->low.y < b->high.y && b->low.y < a->high.y) {
                double depth = overlap_depth(&a->shape, &b->shape);
                deepen(depths, a->body, depth);
                deepen(depths, b->body, depth);
            }
        }
    }
}

error_summary measure_penetration(const layout *plan, const body_state *states) {
    int piece_count = 0;
    piece *pieces = gather_pieces(plan, states, &piece_count);
    double *depths = allocate(plan->body_count, sizeof *depths);
    find_depths(pieces, piece_count, depths);

    int count = 0;
    for (int i = 0; i < plan->body_count; i++) {
        if (plan->bodies[i].type == BODY_DYNAMIC) {
            depths[count++] = depths[i];
        }
    }
    error_summary result = summarize(depths, count);
    free(depths);
    free(pieces);
    return result;
}

#include "tests/bench/layout/pieces.h"

#include "tests/bench/layout/support.h"

#include <stdlib.h>

static piece make_piece(shape convex, int body_index, int group) {
    return (piece){
        .shape = convex,
        .low = {-shape_reach(&convex, (vector){-1, 0}), -shape_reach(&convex, (vector){0, -1})},
        .high = {shape_reach(&convex, (vector){1, 0}), shape_reach(&convex, (vector){0, 1})},
        .body = body_index,
        .group = group};
}

static int left_to_right(const void *left, const void *right) {
    double a = ((const piece *)left)->low.x;
    double b = ((const piece *)right)->low.x;
    return (a > b) - (a < b);
}

piece *gather_pieces(const layout *plan, const body_state *states, int *count) {
    int capacity = plan->collider_count;
    for (int i = 0; i < plan->chain_count; i++) {
        capacity += plan->chains[i].count - 1;
    }
    piece *pieces = allocate(capacity, sizeof *pieces);
    *count = 0;
    for (int i = 0; i < plan->collider_count; i++) {
        const collider *source = &plan->colliders[i];
        if (source->material.is_trigger) {
            continue;
        }
        bool dynamic = source->body != NO_BODY && plan->bodies[source->body].type == BODY_DYNAMIC;
        body_state pose = state_among(states, source->body);
        pieces[(*count)++] = make_piece(placed(source->shape, pose.position, pose.angle),
                                        dynamic ? source->body : NO_BODY, source->material.group);
    }
    for (int i = 0; i < plan->chain_count; i++) {
        const vector *points = plan->chains[i].points;
        for (int j = 0; j + 1 < plan->chains[i].count; j++) {
            pieces[(*count)++] = make_piece(segment(points[j], points[j + 1]), NO_BODY,
                                            plan->chains[i].material.group);
        }
    }
    qsort(pieces, (size_t)*count, sizeof *pieces, left_to_right);
    return pieces;
}

#include "tests/bench/speed/penetration.h"

#include "tests/bench/layout/overlap.h"
#include "tests/bench/layout/support.h"

#include <stdlib.h>

/* A solid shape where it is in the world. */
typedef struct piece {
    shape shape;
    vector low, high;
    int body; /* NO_BODY unless it is dynamic */
} piece;

static piece make_piece(shape convex, int body_index) {
    return (piece){
        .shape = convex,
        .low = {-shape_reach(&convex, (vector){-1, 0}), -shape_reach(&convex, (vector){0, -1})},
        .high = {shape_reach(&convex, (vector){1, 0}), shape_reach(&convex, (vector){0, 1})},
        .body = body_index};
}

static piece *gather_pieces(const layout *plan, const body_state *states, int *count) {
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
        bool has_body = source->body != NO_BODY;
        bool dynamic = has_body && plan->bodies[source->body].type == BODY_DYNAMIC;
        body_state pose = has_body ? states[source->body] : (body_state){.angle = 0};
        pieces[(*count)++] = make_piece(placed(source->shape, pose.position, pose.angle),
                                        dynamic ? source->body : NO_BODY);
    }
    for (int i = 0; i < plan->chain_count; i++) {
        const vector *points = plan->chains[i].points;
        for (int j = 0; j + 1 < plan->chains[i].count; j++) {
            pieces[(*count)++] = make_piece(segment(points[j], points[j + 1]), NO_BODY);
        }
    }
    return pieces;
}

static int left_to_right(const void *left, const void *right) {
    double a = ((const piece *)left)->low.x;
    double b = ((const piece *)right)->low.x;
    return (a > b) - (a < b);
}

static void deepen(double *depths, int body_index, double depth) {
    if (body_index != NO_BODY) {
        depths[body_index] = fmax(depths[body_index], depth);
    }
}

static void find_depths(piece *pieces, int count, double *depths) {
    qsort(pieces, (size_t)count, sizeof *pieces, left_to_right);
    for (const piece *a = pieces; a < pieces + count; a++) {
        for (const piece *b = a + 1; b < pieces + count && b->low.x < a->high.x; b++) {
            if (a->body != b->body && a->low.y < b->high.y && b->low.y < a->high.y) {
                double depth = overlap_depth(&a->shape, &b->shape);
                deepen(depths, a->body, depth);
                deepen(depths, b->body, depth);
            }
        }
    }
}

penetration measure_penetration(const layout *plan, const body_state *states) {
    int piece_count = 0;
    piece *pieces = gather_pieces(plan, states, &piece_count);
    double *depths = allocate(plan->body_count, sizeof *depths);
    find_depths(pieces, piece_count, depths);

    int count = 0;
    double sum = 0;
    for (int i = 0; i < plan->body_count; i++) {
        if (plan->bodies[i].type == BODY_DYNAMIC) {
            sum += depths[i];
            depths[count++] = depths[i];
        }
    }
    penetration result = {count ? sum / count : 0, percentile(depths, count, 0.99)};
    free(depths);
    free(pieces);
    return result;
}

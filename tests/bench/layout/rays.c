/* A hit is the closest if it lies on the ray and on a shape, and the way to it is clear. */
#include "tests/bench/layout/rays.h"

#include "tests/bench/layout/overlap.h"
#include "tests/bench/layout/pieces.h"

#include <stdlib.h>

/* In metres: some tens of a float's steps at a kilometre from the origin. */
#define RAY_TOLERANCE 0.002

typedef struct scenery {
    piece *pieces;
    int count;
    double widest;
} scenery;

ray ray_from(generator *random, vector start, double reach) {
    return (ray){start, add(start, scaled(heading(random_between(random, -PI, PI)), reach))};
}

static const piece *first_to_reach(const scenery *solids, double x) {
    int low = 0;
    for (int high = solids->count; low < high;) {
        int middle = (low + high) / 2;
        if (solids->pieces[middle].low.x + solids->widest < x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return solids->pieces + low;
}

/* Whether the segment reaches deeper than `depth` into any piece; a negative depth is a gap. */
static bool reaches(const scenery *solids, vector from, vector to, double depth) {
    shape path = segment(from, to);
    vector low = {fmin(from.x, to.x) - RAY_TOLERANCE, fmin(from.y, to.y) - RAY_TOLERANCE};
    vector high = {fmax(from.x, to.x) + RAY_TOLERANCE, fmax(from.y, to.y) + RAY_TOLERANCE};
    const piece *end = solids->pieces + solids->count;
    for (const piece *at = first_to_reach(solids, low.x); at < end && at->low.x < high.x; at++) {
        if (at->high.x > low.x && at->high.y > low.y && at->low.y < high.y &&
            overlap_depth(&path, &at->shape) > depth) {
            return true;
        }
    }
    return false;
}

static bool is_on_ray(ray cast, vector point) {
    shape path = segment(cast.from, cast.to);
    shape spot = segment(point, point);
    return isfinite(length(point)) && overlap_depth(&path, &spot) > -RAY_TOLERANCE;
}

static const char *check_ray(const scenery *solids, ray cast, ray_hit hit) {
    if (reaches(solids, cast.from, cast.from, -RAY_TOLERANCE)) {
        return NULL;
    }
    if (hit.found &&
        !(is_on_ray(cast, hit.point) && reaches(solids, hit.point, hit.point, -RAY_TOLERANCE))) {
        return "a ray hit what is not in its way";
    }
    vector end = hit.found ? hit.point : cast.to;
    return reaches(solids, cast.from, end, RAY_TOLERANCE) ? "a ray passed through a shape" : NULL;
}

const char *check_rays(const layout *plan, const body_state *states, const ray *rays,
                       const ray_hit *hits, int count) {
    scenery solids = {.widest = 0};
    solids.pieces = gather_pieces(plan, states, &solids.count);
    for (int i = 0; i < solids.count; i++) {
        solids.widest = fmax(solids.widest, solids.pieces[i].high.x - solids.pieces[i].low.x);
    }
    const char *fault = NULL;
    for (int i = 0; i < count && !fault; i++) {
        fault = check_ray(&solids, rays[i], hits[i]);
    }
    free(solids.pieces);
    return fault;
}

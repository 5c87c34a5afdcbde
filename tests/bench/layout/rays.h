/* Rays, and a check of an engine's answers that needs no engine. */
#ifndef BENCH_RAYS_H
#define BENCH_RAYS_H

#include "tests/bench/layout/layout.h"
#include "tests/bench/layout/random.h"

typedef struct ray {
    vector from, to;
} ray;

typedef struct ray_hit {
    bool found;
    vector point;
} ray_hit;

/* In any direction. */
ray ray_from(generator *random, vector start, double reach);

/* What is wrong, or NULL. A ray that starts in a shape is not judged, since engines differ on it
 * by design. */
const char *check_rays(const layout *plan, const body_state *states, const ray *rays,
                       const ray_hit *hits, int count);

#endif

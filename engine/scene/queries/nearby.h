/* What overlaps a shape, and what is nearest to one. */
#ifndef URTO_SCENE_QUERIES_NEARBY_H
#define URTO_SCENE_QUERIES_NEARBY_H

#include "engine/scene/queries/visitor.h"

/* In the order of their handles. Returns the full count. */
int urto_find_overlaps(const scene *s, const sieve *filter, const visitor *v,
                       urto_collider *colliders, int capacity);

/* The nearest piece within `reach`, of one collider or of any. All that overlap are at 0. */
piece_hit urto_find_nearest(const scene *s, const sieve *filter, int only_collider, vec2 point,
                            float reach);

/* The nearest, or most deeply overlapping, pieces of two colliders: a hit on each. False if either
 * has none in play. */
bool urto_find_nearest_pair(const scene *s, const int colliders[2], piece_hit hits[2]);

#endif

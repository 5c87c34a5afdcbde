/* The regions that calls return. Each is one block, which remembers its allocator. */
#ifndef URTO_COLLIDERS_OUTLINES_REGION_H
#define URTO_COLLIDERS_OUTLINES_REGION_H

#include "engine/base/checks.h"
#include "urto/outline.h"

/* Copies rings that lie end to end. Outline i takes the next `ring_counts[i]` of them. NULL, once
 * reported, for lack of memory. */
urto_region *urto_region_assemble(call *c, const vec2 *points, const int *ring_sizes,
                                  const int *ring_counts, int outline_count);

#endif

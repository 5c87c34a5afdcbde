#include "colliders/outlines/region.h"

#include "engine/base/memory.h"

#include <string.h>

/* The ring sizes, then the points, follow the outlines. */
typedef struct owned_region {
    urto_region region;
    urto_allocator allocator;
    size_t size;
    urto_outline outlines[];
} owned_region;

static size_t sum_of(const int *values, size_t count) {
    size_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += (size_t)values[i];
    return sum;
}

urto_region *urto_region_assemble(call *c, const vec2 *points, const int *ring_sizes,
                                  const int *ring_counts, int outline_count) {
    size_t rings = sum_of(ring_counts, (size_t)outline_count), corners = sum_of(ring_sizes, rings);
    size_t size = sizeof(owned_region) + (size_t)outline_count * sizeof(urto_outline) +
                  rings * sizeof(int) + corners * sizeof(vec2);
    urto_allocator allocator = call_context(c).allocator;
    owned_region *owned = urto_allocate(&allocator, size);
    if (!owned) {
        refuse_for_memory(c);
        return NULL;
    }
    *owned = (owned_region){{owned->outlines, outline_count}, allocator, size};
    int *own_sizes = (int *)(owned->outlines + outline_count);
    vec2 *own_points = (vec2 *)(own_sizes + rings);
    if (corners > 0) {
        memcpy(own_sizes, ring_sizes, rings * sizeof *own_sizes);
        memcpy(own_points, points, corners * sizeof *own_points);
    }
    for (int i = 0; i < outline_count; i++) {
        owned->outlines[i] = (urto_outline){own_points, own_sizes, ring_counts[i]};
        own_points += sum_of(own_sizes, (size_t)ring_counts[i]);
        own_sizes += ring_counts[i];
    }
    return &owned->region;
}

void urto_region_destroy(urto_region *region) {
    if (!region)
        return;
    owned_region *owned = (owned_region *)region;
    urto_allocator allocator = owned->allocator;
    urto_release(&allocator, owned, owned->size);
}

/* A rough loop that the wandering road keeps near. It is what makes a track compact at any length,
 * and leaves it a way home. It goes round a random tree of cells, whose branches may be twisted
 * into figures of eight. */
#ifndef URTO_COLLIDERS_TRACKS_GUIDE_H
#define URTO_COLLIDERS_TRACKS_GUIDE_H

#include "colliders/figures/dvec2.h"
#include "colliders/tracks/dice.h"
#include "engine/base/memory.h"

typedef struct guide_corner {
    dvec2 point;
    double distance; /* round the loop */
} guide_corner;

/* It leaves the origin along +x, and its last corner repeats its first. */
typedef struct guide {
    guide_corner *corners; /* followed by the room in which they are worked out */
    int count;
    size_t bytes;
} guide;

typedef struct guide_def {
    int cells; /* each adds four corners */
    double length;
    double twist_chance; /* for each cell but the first */
} guide_def;

bool urto_guide_create(const urto_allocator *allocator, guide *loop, int most_cells);
void urto_guide_release(const urto_allocator *allocator, guide *loop);

/* Replaces the loop. */
void urto_guide_draw(guide *loop, const guide_def *def, dice *luck);
/* Beyond its length, the loop's end. */
dvec2 urto_guide_point(const guide *loop, double distance);

#endif

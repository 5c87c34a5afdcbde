/* The work of breaking one body. Its solids are cut along the borders of cells into shards, and the
 * shards that touch within a cell make a fragment. All geometry is in the body's frame.
 *
 * Each function here is false once it has reported a failure. */
#ifndef URTO_TOOLS_FRACTURE_FRACTURE_H
#define URTO_TOOLS_FRACTURE_FRACTURE_H

#include "engine/tools/fracture/glue.h"
#include "urto/fracture.h"

/* A collider that is cut. */
typedef struct solid {
    urto_collider collider;
    const urto_region *region;
    float area, density;
} solid;

/* A connected part of one solid in one cell. */
typedef struct shard {
    const urto_outline *outline;
    bounds box;
    float area;
    int solid, cell;
    int leader; /* the first shard of its fragment; NONE when that is a crumb */
} shard;

typedef struct fracture {
    call c;
    urto_world *world;
    urto_body body;
    urto_fragment_def def;

    ARRAY_OF(solid) solids;
    bounds box; /* of the solids */
    int point_count;
    ARRAY_OF(shard) shards;          /* cell after cell */
    ARRAY_OF(urto_region *) regions; /* what the solids and shards point into */
    ARRAY_OF(urto_body) fragments;
} fracture;

bool urto_fracture_read_solids(fracture *self);
void urto_fracture_release(fracture *self);
/* Takes over what a call that makes a region gave, so NULL fails. */
bool urto_fracture_keep(fracture *self, urto_region *region);
bool urto_fracture_add_shards(fracture *self, int solid_index, int cell, const urto_region *parts);

/* The two patterns of cells. Points are in the world. */
bool urto_fracture_slice(fracture *self, vec2 from, vec2 to);
bool urto_fracture_shatter(fracture *self, vec2 point, const urto_shatter_def *def);

/* Gives each shard its leader. */
bool urto_fracture_group_shards(fracture *self);
/* All of them or none. There are none unless at least two cells have one. */
bool urto_fracture_make_fragments(fracture *self);

#endif

/* Giving a collider the pieces that a blueprint calls for. Those that are the same stay, with their
 * pairs and their sleepers; the pairs of the rest pass to their successors. */
#ifndef URTO_SCENE_SHAPES_RESHAPE_H
#define URTO_SCENE_SHAPES_RESHAPE_H

#include "engine/scene/shapes/plans.h"

/* Both are false for lack of memory, and then change nothing. */
bool urto_reshape(scene *s, int collider_index, const blueprint *shape);

typedef struct cell_patch {
    int column, row, columns, rows;
    const uint32_t *cells; /* NULL for empty ones */
} cell_patch;

bool urto_reshape_cells(scene *s, int collider_index, const cell_patch *patch);

/* ---- The steps of those, which making a collider shares. ---- */

typedef struct rebuild {
    scene *s;
    plan_list plans;
    int_array old_pieces; /* that the plans replace */
    int_array by_digest;  /* a hash table of places in that */
} rebuild;

void urto_rebuild_begin(rebuild *work, scene *s);
/* Counts a run of the collider's list among those that the plans replace. */
bool urto_rebuild_retire(rebuild *work, int first_piece, int count);
/* Once the plans are made. Nothing after it can fail. */
bool urto_rebuild_reserve(rebuild *work, int body_index, int tables_size);
void urto_rebuild_whole(rebuild *work, int collider_index, const blueprint *shape);
/* For plans of some blocks of a tile map, whose counts have been set to zero. */
void urto_rebuild_part(rebuild *work, int collider_index);
void urto_rebuild_end(rebuild *work);

/* Passes a piece's contacts to the pieces of its collider that have taken its place. */
void urto_hand_over(scene *s, int piece_index);

#endif

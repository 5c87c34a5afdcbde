/* Tile maps that are written as text. */
#ifndef VIEWER_SCENES_KIT_TILES_H
#define VIEWER_SCENES_KIT_TILES_H

#include "urto/urto.h"

/* # is full. / and \ are slopes, and the 7 and F are the same upside down. - is a one-way ledge,
 * and ^ a spring. Anything else is empty. */
uint32_t kit_tile(char sign);
/* The rows are equally long, and the first is the top one. The map's least corner is at (0, 0). */
urto_collider kit_tile_map(urto_world *world, const char *const *rows, int row_count,
                           float cell_size, bool y_down);

#endif

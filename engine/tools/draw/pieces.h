/* Drawing a collider piece by piece, so that a view of a large one costs only what it shows. */
#ifndef URTO_TOOLS_DRAW_PIECES_H
#define URTO_TOOLS_DRAW_PIECES_H

#include "engine/scene/shapes/tables.h"
#include "engine/tools/draw/pen.h"

/* What all the pieces of one collider are drawn with. */
typedef struct brush {
    const pen *p;
    int collider;
    transform frame;
    urto_color fill, outline;
} brush;

brush urto_brush_for(const pen *p, int collider_index, urto_color color);
void urto_draw_piece(const brush *b, int piece_index);

/* The kinds that have inner seams. */
void urto_draw_polygon_piece(const brush *b, const blueprint *shape, int piece_index);
void urto_draw_edge_piece(const brush *b, const blueprint *shape, int piece_index);
void urto_draw_tile_piece(const brush *b, const blueprint *map, int piece_index);

static inline bool shows_seams(const brush *b) { return b->p->def.show & URTO_DRAW_PIECES; }

#endif

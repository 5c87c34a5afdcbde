/* A whole world, for urto_world_draw and for SVG. */
#ifndef URTO_TOOLS_DRAW_WORLD_H
#define URTO_TOOLS_DRAW_WORLD_H

#include "engine/tools/draw/pen.h"

/* All that the pen's definition asks for. */
void urto_draw_everything(const pen *p);
/* Of the enabled colliders on these layers; NO_BOUNDS if there are none. */
bounds urto_bounds_of_layers(const scene *s, uint64_t layers);

#endif

/* Polygon colliders: checking a region, and cutting it up for a blueprint. */
#ifndef URTO_WORLD_COLLIDERS_POLYGONS_H
#define URTO_WORLD_COLLIDERS_POLYGONS_H

#include "engine/world/colliders/definition.h"

/* Makes a collider of the region, which is called `name` in a refusal. */
urto_collider urto_request_region(request *r, const char *name, const urto_region *region);
/* Makes a collider into a polygon of it. */
bool urto_apply_region(call *c, scene *s, int index, const char *name, const urto_region *region);

#endif

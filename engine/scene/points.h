/* Runs of points for polygons and edges, in one array, reused by size. */
#ifndef URTO_SCENE_POINTS_H
#define URTO_SCENE_POINTS_H

#include "engine/scene/scene.h"

/* Makes sure that the next urto_points_take of this size succeeds. */
bool urto_points_reserve(scene *s, int count);
point_run urto_points_take(scene *s, int count);
void urto_points_give_back(scene *s, point_run run);

#endif

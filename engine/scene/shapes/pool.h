/* Runs of memory in one array, reused by size. Places and lengths are counted in corners. */
#ifndef URTO_SCENE_SHAPES_POOL_H
#define URTO_SCENE_SHAPES_POOL_H

#include "engine/scene/scene.h"

/* The most that a run of this length adds to the pool. */
int64_t urto_pool_need(int length);
/* Makes sure that runs with this summed need can be taken. It may move the pool. */
bool urto_pool_reserve(scene *s, int64_t need);
int urto_pool_take(scene *s, int length);
void urto_pool_give_back(scene *s, int first, int length);

#endif

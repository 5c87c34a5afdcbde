/* Casts that find a hit on every collider, and casts of all the pieces of a body. */
#ifndef URTO_SCENE_QUERIES_VOLLEY_H
#define URTO_SCENE_QUERIES_VOLLEY_H

#include "engine/scene/queries/cast.h"

/* One hit a collider, nearest first. Returns the full count. Unless `body_index` is NONE, that
 * body's solid pieces take the place of the cast's visitor. */
int urto_cast_all(const cast *q, int body_index, urto_hit *hits, int capacity);

#endif

/* Adding and removing colliders. Arguments have been checked, and meetings closed. */
#ifndef URTO_SCENE_COLLIDERS_H
#define URTO_SCENE_COLLIDERS_H

#include "engine/scene/scene.h"

/* A collider's shape, in its own frame. */
typedef struct blueprint {
    urto_shape shape;
    const vec2 *points; /* what urto_collider_points gives back */
    int point_count;
    convex core; /* unless it is an edge */
    vec2 core_origin;
} blueprint;

/* NONE for lack of memory. */
int urto_colliders_add(scene *s, int body_index, const urto_collider_def *def,
                       const blueprint *plan);
/* Leaves its body's mass to the caller. */
void urto_colliders_remove(scene *s, int index);

#endif

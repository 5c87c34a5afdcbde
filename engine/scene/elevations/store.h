/* The elevations of a scene. */
#ifndef URTO_SCENE_ELEVATIONS_STORE_H
#define URTO_SCENE_ELEVATIONS_STORE_H

#include "engine/base/tracked_array.h"
#include "urto/elevation.h"

typedef struct body_level {
    float elevation;
    float headroom; /* of the floor that it is on, or 0 */
    bool is_held;   /* the user set its elevation, and no floor has taken it since */
} body_level;

typedef struct collider_level {
    urto_elevation_range range;
    urto_floor surface; /* all zeros unless it is a floor */
} collider_level;

typedef struct elevation_store {
    TRACKED_ARRAY_OF(collider_level) colliders; /* by collider, as far as it goes */
    int floor_count;
    bool floors_changed; /* since the last step */
} elevation_store;

#endif

/* The ranges of elevation that colliders fill, and the floors that carry bodies. */
#ifndef URTO_SCENE_ELEVATIONS_ELEVATIONS_H
#define URTO_SCENE_ELEVATIONS_ELEVATIONS_H

#include "engine/scene/scene.h"

#define PLAIN_LEVEL ((collider_level){.range = {-URTO_MAX_LENGTH, URTO_MAX_LENGTH}})

static inline bool is_open_range(urto_elevation_range range) {
    return range.low <= -URTO_MAX_LENGTH && range.high >= URTO_MAX_LENGTH;
}
static inline bool ranges_overlap(urto_elevation_range a, urto_elevation_range b) {
    return a.low <= b.high && b.low <= a.high;
}

static inline collider_level level_of(const scene *s, int collider_index) {
    return collider_index < s->elevations.colliders.count
               ? s->elevations.colliders.items[collider_index]
               : PLAIN_LEVEL;
}
static inline bool is_floor(const scene *s, int collider_index) {
    return s->elevations.floor_count > 0 && level_of(s, collider_index).surface.headroom > 0;
}

/* What a collider fills, in the world. */
urto_elevation_range urto_elevations_filled(const scene *s, int collider_index);

static inline bool elevations_meet(const scene *s, int first, int second) {
    return s->elevations.colliders.count == 0 ||
           ranges_overlap(urto_elevations_filled(s, first), urto_elevations_filled(s, second));
}

/* Makes room for the first `count` colliders. */
bool urto_elevations_reserve(scene *s, int count);
/* In room already reserved, unless the level is plain. */
void urto_elevations_set_collider(scene *s, int collider_index, collider_level level);
void urto_elevations_set_body(scene *s, int body_index, body_level level);

/* Puts a body on the floor beneath it, now that its centre has gone `distance`. */
void urto_floors_carry(scene *s, int body_index, float distance);
/* The same for a body that was made or teleported. */
void urto_floors_land(scene *s, int body_index);
/* Before the edits are taken in. */
void urto_floors_follow_edits(scene *s);
/* Once the pieces are at their final poses. */
void urto_floors_follow_bodies(scene *s);

#endif

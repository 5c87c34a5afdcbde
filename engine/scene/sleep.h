/* Waking and sleeping, with the trees and pairs following. */
#ifndef URTO_SCENE_SLEEP_H
#define URTO_SCENE_SLEEP_H

#include "engine/scene/scene.h"

/* Wakes the body's island, and starts its wait for sleep anew. A fixed body is left alone. */
void urto_wake(scene *s, int body_index);
/* Wakes the dynamic bodies that are in contact with a collider. */
void urto_wake_around(scene *s, int collider_index);
void urto_wake_all(scene *s);
void urto_put_to_sleep(scene *s, int island_index);
/* After a body has joined or left the awake set. */
void urto_follow_sleep_state(scene *s, int body_index);

/* Such a body sleeps on while its colliders and contacts are being made. */
static inline bool was_just_laid_to_rest(const scene *s, int body_index) {
    return body_at(s, body_index)->laid_to_rest == s->clock.steps + 1;
}

#endif

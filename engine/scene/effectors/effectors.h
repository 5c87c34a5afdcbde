/* Giving colliders effectors, and waking the bodies that a change concerns. */
#ifndef URTO_SCENE_EFFECTORS_EFFECTORS_H
#define URTO_SCENE_EFFECTORS_EFFECTORS_H

#include "engine/scene/scene.h"

/* NULL when it has none. */
static inline effector_record *effectors_of(const scene *s, int collider_index) {
    const effector_store *store = &s->effectors;
    int place = collider_index < store->places.count ? store->places.items[collider_index] : NONE;
    return place == NONE ? NULL : &store->records.items[place];
}

/* Replaces the record of `given->collider`; one of no kinds is removed. False for lack of memory.
 */
bool urto_effectors_set(scene *s, const effector_record *given);

/* When a pair has begun or stopped touching. */
void urto_effectors_note_touch(scene *s, int pair_index);
/* Once the pairs of edited pieces are measured, and before the edits are forgotten. */
void urto_effectors_take_in_edits(scene *s);

#endif

/* Adding, finding and removing movers. */
#ifndef URTO_SCENE_MOVERS_MOVERS_H
#define URTO_SCENE_MOVERS_MOVERS_H

#include "engine/scene/scene.h"

/* False for lack of memory. */
bool urto_movers_add(scene *s, int body_index, const urto_mover_def *def);
void urto_movers_remove(scene *s, int body_index);
/* Without kinematic contacts, a mover's body would meet no scenery. */
void urto_movers_keep_contacts(scene *s, int body_index);

/* NULL when it has none. */
static inline mover_record *mover_of(const scene *s, int body_index) {
    const mover_store *store = &s->movers;
    int place = body_index < store->places.count ? store->places.items[body_index] : NONE;
    return place == NONE ? NULL : &store->all.items[place];
}

static inline bool is_moving_character(const scene *s, int body_index) {
    return mover_of(s, body_index) && s->links.nodes.items[body_index].role == ROLE_KINEMATIC;
}

/* A mover only weighs on the dynamic body that it stands on. Solid, it would pin down a boat. */
static inline bool rides_on(const scene *s, int body_index, int dynamic_index) {
    const mover_record *self = mover_of(s, body_index);
    return self && self->ride.id == body_handle(s, dynamic_index).id;
}

/* For a handle that a mover kept: NONE if it is none or stale. */
int urto_live_body(const scene *s, urto_body handle);
/* What it stands on must answer to a change in its weight. */
void urto_wake_ride(scene *s, const mover_record *self);

/* A unit vector, or zero when it has no up. */
vec2 urto_mover_up_in(const scene *s, const mover_record *self);

#endif
